import { expect, test } from 'vitest';
import { lead } from '../../../tests/support/leads';
import { summarize } from '../people/summary';
import { stageChange } from '../pipeline/stage-rules';
import { byDay, funnel } from './tallies';
import { totalsOf } from './totals';

test('days turn at midnight in São Paulo', () => {
  const leads = ['2025-06-26T02:59:00Z', '2025-06-26T03:00:00Z', '2025-06-01T12:00:00Z'].map(
    (captured_at) => summarize(lead({}, { captured_at })),
  );
  expect(byDay(totalsOf(leads), '2025-06-27', 3)).toEqual([
    ['2025-06-25', 1],
    ['2025-06-26', 1],
    ['2025-06-27', 0],
  ]);
});

test('the funnel counts a lead at every stage up to its own', () => {
  const leads = [undefined, 'meeting', 'contract', 'lost'].map((stage) =>
    summarize(lead({}, { work: { stage } })),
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
  const atMeeting = lead({}, { work: { stage: 'meeting' } });
  const byRelease1 = { stage: 'lost', cofDate: '2025-06-25' };
  const leads = [stageChange(atMeeting, 'lost', '2025-07-01', 'Desistiu'), byRelease1].map((work) =>
    summarize(lead({}, { work })),
  );
  expect(funnel(totalsOf(leads)).map(([, count]) => count)).toEqual([2, 2, 2, 1, 0, 2]);
});
