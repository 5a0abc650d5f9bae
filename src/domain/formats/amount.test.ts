import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAmount } from './amount';
import { formatMoney } from './money';

const SEEDED = { seed: 14_997, numRuns: 500 };

test.each([
  ['14.997', 14_997],
  ['R$ 14.997,00', 14_997],
  ['14997', 14_997],
  [' r$14.997,5 ', 14_997.5],
  ['14997.50', 14_997.5],
  ['14,997.00', 14_997],
  ['1 000 000', 1_000_000],
  ['14.997 reais', 14_997],
  ['15 mil', 15_000],
  ['R$ 15k', 15_000],
  ['1,5 milhão de reais', 1_500_000],
  ['0', 0],
])('reads %j', (typed, amount) => {
  expect(parseAmount(typed)).toBe(amount);
});

test.each([
  '',
  'R$',
  '-100',
  '1e3',
  '0,997',
  '14.99.7',
  '14.9970',
  '1.000.00',
  '1.000,000',
  '1,250 milhão',
  '10 a 20',
  'US$ 100',
])('refuses %j instead of guessing', (typed) => {
  expect(parseAmount(typed)).toBeUndefined();
});

test('any amount comes back the same from each usual way of writing it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e11 }), (cents) => {
      const amount = cents / 100;
      const spellings = [
        formatMoney(amount),
        String(amount),
        amount.toFixed(2).replace('.', ','),
        amount.toLocaleString('pt-BR'),
        amount.toLocaleString('en-GB', { minimumFractionDigits: 2 }),
      ];
      expect(spellings.map(parseAmount)).toEqual(spellings.map(() => amount));
    }),
    SEEDED,
  );
});

test('no digit of an accepted amount is dropped or added', () => {
  const significant = (text) => text.replace(/\D/g, '').replace(/^0+|0+$/g, '');
  fc.assert(
    fc.property(fc.stringMatching(/^[0-9., ]{1,12}$/), (typed) => {
      const amount = parseAmount(typed);
      if (amount !== undefined) expect(significant(amount.toFixed(2))).toBe(significant(typed));
    }),
    SEEDED,
  );
});
