import { expect, test } from 'vitest';
import { models } from '@/domain/content/models';
import { summarize } from '@/domain/leads/summary';
import { lead } from '../../../../tests/support/leads';
import { byDay, byModel, funnel } from './tallies';

test('days turn at midnight in São Paulo', () => {
  const leads = ['2025-06-26T02:59:00Z', '2025-06-26T03:00:00Z', '2025-06-01T12:00:00Z'].map(
    (captured_at) => summarize(lead({}, { captured_at })),
  );
  expect(byDay(leads, '2025-06-27', 3)).toEqual([
    ['2025-06-25', 1],
    ['2025-06-26', 1],
    ['2025-06-27', 0],
  ]);
});

test('a lead keeps its model, whatever the price has become', () => {
  const leads = ['home_franchise', 'home_franchise', 'store', 'closed', null].map((model_id) =>
    summarize(lead({ investmentAmount: 'R$ 19.997' }, { model_id })),
  );
  expect(Object.fromEntries(byModel(leads, models.defaults.items))).toEqual({
    Home: 2,
    Office: 0,
    Loja: 1,
    Prime: 0,
    '': 2,
  });
});

test('the funnel counts a lead at every stage up to its own', () => {
  const leads = [undefined, 'meeting', 'contract', 'lost'].map((stage) =>
    summarize(lead({}, { work: { stage } })),
  );
  expect(Object.fromEntries(funnel(leads))).toEqual({
    new: 4,
    contacted: 2,
    meeting: 2,
    cof: 1,
    contract: 1,
    lost: 1,
  });
});
