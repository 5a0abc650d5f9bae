import { expect, test } from 'vitest';
import { en, pt } from './language';

test('only one is singular, and counts are written as each language writes them', () => {
  const counts = [0, 1, 2501, 1_000_000];
  expect(counts.map((count) => pt(count, '# lead', '# leads'))).toEqual([
    '0 leads',
    '1 lead',
    '2.501 leads',
    '1.000.000 leads',
  ]);
  expect(counts.map((count) => en(count, '# lead', '# leads'))).toEqual([
    '0 leads',
    '1 lead',
    '2,501 leads',
    '1,000,000 leads',
  ]);
});
