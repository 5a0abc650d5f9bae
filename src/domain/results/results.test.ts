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

test('a click id or a referrer is a source, and a tag in any case is one', () => {
  const leads = [
    { gclid: 'a' },
    { fbclid: 'a', referrer: 'https://l.instagram.com/' },
    { referrer: 'https://www.google.com/' },
    { utm_source: 'Feira', gclid: 'a', utm_campaign: 'Verão' },
    { utm_source: 'feira ', utm_campaign: 'verão' },
    {},
  ].map((context) => ({ context }));
  const counts = (group) =>
    results(leads, group)
      .slice(1)
      .map(({ key, leads: count }) => [key, count]);
  expect(counts('source')).toEqual([
    ['feira', 2],
    ['', 1],
    ['(fbclid)', 1],
    ['(gclid)', 1],
    ['google.com', 1],
  ]);
  expect(counts('campaign')).toEqual([
    ['', 3],
    ['verão', 2],
    ['(gclid)', 1],
  ]);
});

test("a period's days turn at midnight in São Paulo", () => {
  const leads = ['2025-06-26T02:59:00Z', '2025-06-26T03:00:00Z'].map((captured_at) => ({
    captured_at,
  }));
  expect(results(leads, 'source', { from: '2025-06-25', to: '2025-06-25' })[0].leads).toBe(1);
});
