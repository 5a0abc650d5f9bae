import { expect, test } from 'vitest';
import { findBySlug, withFormerSlugs } from './addresses';
import { events } from './content/events';

const [FAIR] = events.defaults.items;
const renamed = (list, slug) => withFormerSlugs(list, [{ ...FAIR, slug }]);

test('an event answers to every address that it has had', () => {
  const list = renamed(renamed([FAIR], 'expo'), 'abf');
  for (const slug of ['expo-abf-2025', 'expo', 'abf']) expect(findBySlug(list, slug)).toBe(list[0]);
  expect(findBySlug(list, 'outra')).toBeUndefined();
  expect(findBySlug(list, undefined)).toBeUndefined();
});

test('restoring a version from before the change forgets no address', () => {
  expect(findBySlug(renamed(renamed([FAIR], 'expo'), FAIR.slug), 'expo')?.slug).toBe(FAIR.slug);
});

test('an address belongs to the event that has it now', () => {
  const next = { ...FAIR, id: 'next' };
  expect(findBySlug([...renamed([FAIR], 'antiga'), next], FAIR.slug)).toBe(next);
});

test('saving with the same address changes nothing', () => {
  expect(withFormerSlugs([FAIR], [FAIR])).toEqual([FAIR]);
});
