import { expect, test } from 'vitest';
import { claims } from './content/claims';
import { formatMonths, shortMoney, withFigures } from './figures';

const plain = (text) => text.replaceAll('\u00A0', ' ');

test.each([
  [1_500_000, 'R$ 1,5 mi'],
  [500_000, 'R$ 500 mil'],
  [14_997, 'R$ 14.997'],
  [1_234_000, 'R$ 1.234.000'],
  [0, 'R$ 0'],
])('%d is shortened to %s, losing no digit', (reais, text) => {
  expect(plain(shortMoney(reais))).toBe(text);
});

test('a range with equal ends is one figure', () => {
  expect([formatMonths(1), formatMonths(3, 3), formatMonths(1, 2)]).toEqual([
    '1 mês',
    '3 meses',
    '1 a 2 meses',
  ]);
});

test("a text takes the network's current figures, however the marks are typed", () => {
  const figures = { ...claims.defaults, investmentMin: 14_997, paybackMax: 24 };
  expect(plain(withFigures('{investimento}, { Retorno } e {outro}', figures))).toBe(
    'R$ 14.997 a R$ 50.000, 6 a 24 meses e {outro}',
  );
});
