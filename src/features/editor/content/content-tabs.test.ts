import { expect, test } from 'vitest';
import { events } from '@/domain/site/content/events';
import { nextFair } from '@/domain/site/next-fair';
import { contentTabs, subjectOf } from './content-tabs';

test('a tab with no page of its own goes on previewing the latest fair', () => {
  const [past] = events.defaults.items;
  const stored = { [events.key]: { items: [past, nextFair(past, [past])] } };
  const settings = contentTabs(stored).find(({ value }) => value === 'site_settings');
  expect(subjectOf(stored, settings, 'event').page.name).toBe('ABF Expo 2026');
});
