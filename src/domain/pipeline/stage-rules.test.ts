import { expect, test } from 'vitest';
import { lead } from '../../../tests/support/leads';
import { doubtAbout, earliestSigning, signsTooEarly } from './stage-rules';

const withWork = (work) => lead({}, { work });

test('signing is allowed from the tenth day after the COF', () => {
  const delivered = withWork({ cofDate: '2025-06-25' });
  expect(earliestSigning(delivered)).toBe('2025-07-05');
  expect(signsTooEarly(delivered, '2025-07-04')).toBe(true);
  expect(signsTooEarly(delivered, '2025-07-05')).toBe(false);
});

test('a contract with no COF, or dated early, stays too early', () => {
  expect(signsTooEarly(lead(), '2025-07-05')).toBe(true);
  const early = withWork({ cofDate: '2025-06-25', contractDate: '2025-06-30' });
  expect(signsTooEarly(early, '2026-01-01')).toBe(true);
});

test.each([
  ['cofDate', '2025-04-27', 'beforeArrival'],
  ['cofDate', '2025-06-25', undefined],
  ['cofDate', '2025-07-02', undefined],
  ['contractDate', '2025-07-02', 'future'],
])('for someone who arrived on 25 June, a %s of %s is doubted as %s', (field, day, doubt) => {
  expect(doubtAbout(field, day, { arrived: '2025-06-25', today: '2025-07-01' })).toBe(doubt);
});
