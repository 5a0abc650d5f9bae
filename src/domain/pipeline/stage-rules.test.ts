import { expect, test } from 'vitest';
import { lead } from '../../../tests/support/leads';
import { doubtAbout, earliestSigning, earlyCommitments, signsTooEarly } from './stage-rules';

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
  [{ preContractDate: '2025-07-04' }, ['preContractDate']],
  [{ preContractDate: '2025-07-05' }, []],
  [{ preContractDate: '2025-07-05', cofDate: null }, ['preContractDate']],
  [
    { preContractDate: '2025-07-04', contractDate: '2025-08-01', stage: 'contract' },
    ['preContractDate'],
  ],
  [{ contractDate: '2025-07-04', stage: 'contract' }, ['contractDate']],
  [{ contractDate: '2025-07-04', stage: 'lost' }, []],
])('after a COF on 25 June, %j leaves these too early: %j', (work, early) => {
  const person = withWork({ cofDate: '2025-06-25', ...work });
  expect(earlyCommitments(person, '2026-01-01')).toEqual(early);
});

test.each([
  ['preContractDate', '2025-04-27', 'beforeArrival'],
  ['preContractDate', '2025-06-25', undefined],
  ['preContractDate', '2025-07-02', 'future'],
  ['contractDate', '2025-07-02', 'future'],
])('for someone who arrived on 25 June, a %s of %s is doubted as %s', (field, day, doubt) => {
  expect(doubtAbout(field, day, { arrived: '2025-06-25', today: '2025-07-01' })).toBe(doubt);
});
