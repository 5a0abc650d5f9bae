import { expect, test } from 'vitest';
import { costsOf } from './costs';

const JUNE = { from: '2025-06-01', to: '2025-06-30' };
const FAIRS = [{ id: 'feira', days: [{ date: '2025-06-25' }, { date: '2025-06-26' }] }];

const source = (key, amount, month = '2025-06') => ({
  month,
  kind: 'source',
  key,
  source: key,
  amount,
});
const campaign = (key, paidIn, amount, month = '2025-06') => ({
  month,
  kind: 'campaign',
  key,
  source: paidIn,
  amount,
});
const fair = { month: '2025-06', kind: 'event', key: 'feira', source: '(stand)', amount: 8000 };
const came = (by, rest) => ({
  month: '2025-06',
  source: by,
  campaign: '',
  event: '',
  leads: 1,
  ...rest,
});

function costs(kind, spend, { arrivals = [], period = JUNE, today = '2025-07-10' } = {}) {
  const { rows, total } = costsOf({ spend, arrivals, period, today, fairs: FAIRS }, kind);
  return { total, ...Object.fromEntries(rows) };
}

test("a source's amount includes its campaigns and fairs, and the total is the same in every grouping", () => {
  const spend = [
    source('Meta Ads', 1000),
    campaign('a', 'Meta Ads', 300),
    campaign('b', 'Instagram', 200),
    source('Google Ads', 100),
    campaign('c', 'Google Ads', 400),
    campaign('d', 'TikTok Ads', 50),
    source('(stand)', 8000),
    fair,
  ];
  expect(costs('source', spend)).toMatchObject({
    'Meta Ads': { amount: 1000 },
    'Google Ads': { amount: 400 },
    'TikTok Ads': { amount: 50 },
  });
  expect(costs('campaign', spend).b.amount).toBe(200);
  for (const kind of ['source', 'campaign', 'event'])
    expect(costs(kind, spend).total.amount).toBe(9450);
});

test.each([
  ['a whole month', JUNE, 3000, false],
  ['all time', {}, 3500, false],
  ['this month, which is not over', { from: '2025-07-01', to: '2025-07-31' }, 500, false],
  [
    'a week in two months, the second by its days so far',
    { from: '2025-06-30', to: '2025-07-06' },
    400,
    true,
  ],
  ['a month with none', { from: '2025-05-01', to: '2025-05-31' }, undefined, false],
])('the spend of %s', (_, period, amount, isShare) => {
  const spend = [source('Google Ads', 3000), source('Google Ads', 500, '2025-07')];
  expect(costs('source', spend, { period }).total).toMatchObject({ amount, isShare });
});

test("a fair's cost falls on its own days", () => {
  const during = costs('event', [fair], { period: { from: '2025-06-23', to: '2025-06-29' } });
  expect(during.feira).toMatchObject({ amount: 8000, isShare: false });
  expect(costs('event', [fair], { period: { ...JUNE, to: '2025-06-22' } }).feira).toBeUndefined();
});

test('paid leads with no spend are missing it, unlike organic ones or a stated zero', () => {
  const spend = [
    source('Google Ads', 900),
    source('TikTok Ads', 0),
    source('Portal', 70, '2025-04'),
  ];
  const arrivals = [
    ...['Google Ads', 'Meta Ads', 'TikTok Ads', 'Portal', 'Instagram'].map((by) => came(by)),
    came('Google Ads', { month: '2025-07' }),
    came('Instagram', { month: '2025-05' }),
  ];
  expect(costs('source', spend, { arrivals, period: { from: '2025-05-01' } })).toEqual({
    'Google Ads': { amount: 900, isShare: false, missing: ['2025-07'] },
    'TikTok Ads': { amount: 0, isShare: false, missing: [] },
    'Meta Ads': { isShare: false, missing: ['2025-06'] },
    Portal: { isShare: false, missing: ['2025-06'] },
    total: { amount: 900, isShare: false, missing: ['2025-05', '2025-06', '2025-07'] },
  });
});

test("one campaign's spend does not cover its source's other leads", () => {
  const arrivals = ['A', 'b'].map((name) => came('Meta Ads', { campaign: name }));
  const spend = [campaign('a', 'Meta Ads', 300)];
  expect(costs('source', spend, { arrivals })['Meta Ads'].missing).toEqual(['2025-06']);
  expect(costs('campaign', spend, { arrivals })).toMatchObject({
    a: { missing: [] },
    b: { missing: ['2025-06'] },
  });
  expect(
    costs('campaign', [...spend, source('Meta Ads', 500)], { arrivals }).total.missing,
  ).toEqual([]);
});

test("a source's spend follows its row in any spelling, and says which campaigns lack theirs", () => {
  const arrivals = [came('portal x', { campaign: 'a' }), came('Portal X', { campaign: 'b' })];
  const spend = [campaign('a', 'portal-x', 300), source('portal-x', 9, '2025-05')];
  const counting = {
    spend,
    arrivals,
    period: JUNE,
    today: '2025-07-10',
    fairs: [],
    sources: ['Portál X'],
  };
  expect([...costsOf(counting, 'source').rows]).toMatchObject([
    ['Portál X', { amount: 300, unpaid: [{ campaign: 'b' }] }],
  ]);
});
