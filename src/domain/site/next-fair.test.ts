import { expect, test } from 'vitest';
import { events } from './content/events';
import { nextFair } from './next-fair';

const { items } = events.defaults;

// The sample fair began on Wednesday, 25 June 2025.
test.each([
  ['2025-07-01', '2026-06-24'],
  ['2026-06-24', '2027-06-23'],
  ['2026-12-30', '2027-06-23'],
  ['2035-01-01', '2035-06-27'],
])('on %s, its copy begins on the Wednesday %s', (today, date) => {
  const { name, slug, bannerText, days } = nextFair(items[0], items, today);
  expect(days[0].date).toBe(date);
  for (const text of [name, slug, bannerText]) expect(text).toContain(date.slice(0, 4));
});
