import { expect, test } from 'vitest';
import { lead, summaryOf } from '../../../tests/support/leads';
import { resultsOf } from './results';

const results = (leads, group, period = {}) =>
  resultsOf(
    leads.map((rest) => summaryOf(lead({}, rest))),
    group,
    period,
  );

test('a lead counts at every stage that it reached, and the wait is the median of those contacted', () => {
  const after = (minutes) =>
    new Date(Date.parse(lead().captured_at) + minutes * 60_000).toISOString();
  const work = [
    { stage: 'contract', firstContactAt: after(2) },
    { stage: 'lost', lostFrom: 'cof', firstContactAt: after(4) },
    { stage: 'meeting', firstContactAt: after(10) },
    { stage: 'contacted', firstContactAt: after(9000) },
    {},
    { stage: 'contract', trashed: true },
    { stage: 'contract', spam: true },
  ];
  expect(
    results(
      work.map((each) => ({ work: each })),
      'model',
    )[0],
  ).toEqual({
    key: null,
    leads: 5,
    meeting: 3,
    cof: 2,
    contract: 1,
    minutes: 7,
  });
});

test('a campaign is one row in any case, and keeps the capitals that it was written with', () => {
  const leads = [{ wbraid: 'a' }, { utm_campaign: 'verão ' }, { utm_campaign: 'Verão' }, {}];
  const [, ...rows] = results(
    leads.map((context) => ({ context })),
    'campaign',
  );
  expect(rows.map(({ key, name, leads: count }) => [key, name, count])).toEqual([
    ['verão', 'Verão', 2],
    ['', undefined, 1],
    ['(gclid)', undefined, 1],
  ]);
});

test("a period's days turn at midnight in São Paulo", () => {
  const leads = ['2025-06-26T02:59:00Z', '2025-06-26T03:00:00Z'].map((captured_at) => ({
    captured_at,
  }));
  expect(results(leads, 'source', { from: '2025-06-25', to: '2025-06-25' })[0].leads).toBe(1);
});
