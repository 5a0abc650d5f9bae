import { expect, test } from 'vitest';
import { events } from './content/events';
import { findEvent, withFormerSlugs } from './event-addresses';

const [FAIR] = events.defaults.items;
const renamed = (list, slug) => withFormerSlugs(list, [{ ...FAIR, slug }]);

test('an event answers to every address that it has had', () => {
  const list = renamed(renamed([FAIR], 'expo'), 'abf');
  for (const slug of ['expo-abf-2025', 'expo', 'abf']) expect(findEvent(list, slug)).toBe(list[0]);
  expect(findEvent(list, 'outra')).toBeUndefined();
  expect(findEvent(list, undefined)).toBeUndefined();
});

test('restoring a version from before the change forgets no address', () => {
  expect(findEvent(renamed(renamed([FAIR], 'expo'), FAIR.slug), 'expo')?.slug).toBe(FAIR.slug);
});

test('an address belongs to the event that has it now', () => {
  const next = { ...FAIR, id: 'next' };
  expect(findEvent([...renamed([FAIR], 'antiga'), next], FAIR.slug)).toBe(next);
});

test('saving with the same address changes nothing', () => {
  expect(withFormerSlugs([FAIR], [FAIR])).toEqual([FAIR]);
});
