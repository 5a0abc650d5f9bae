import { expect, test } from 'vitest';
import { lead, summaryOf } from '../../../tests/support/leads';
import { byDay, funnel } from './tallies';
import { totalsOf } from './totals';

test('days turn at midnight in São Paulo', () => {
  const leads = ['2025-06-26T02:59:00Z', '2025-06-26T03:00:00Z', '2025-06-01T12:00:00Z'].map(
    (captured_at) => summaryOf(lead({}, { captured_at })),
  );
  expect(byDay(totalsOf(leads), '2025-06-27', 3)).toEqual([
    ['2025-06-25', 1],
    ['2025-06-26', 1],
    ['2025-06-27', 0],
  ]);
});

test('the funnel counts a lead at every stage up to its own', () => {
  const leads = [undefined, 'meeting', 'contract', 'lost'].map((stage) =>
    summaryOf(lead({}, { work: { stage } })),
  );
  expect(Object.fromEntries(funnel(totalsOf(leads)))).toEqual({
    new: 4,
    contacted: 2,
    meeting: 2,
    cof: 1,
    contract: 1,
    lost: 1,
  });
});

test('a lost lead counts at the stages that it had reached', () => {
  const afterMeeting = { stage: 'lost', lostFrom: 'meeting' };
  const byRelease1 = { stage: 'lost', cofDate: '2025-06-25' };
  const leads = [afterMeeting, byRelease1].map((work) => summaryOf(lead({}, { work })));
  expect(funnel(totalsOf(leads)).map(([, count]) => count)).toEqual([2, 2, 2, 1, 0, 2]);
});
