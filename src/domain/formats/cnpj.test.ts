import { expect, test } from 'vitest';
import { formatCnpj, isCnpj } from './cnpj';

// The lettered one is the Receita Federal's own example.
test.each([
  ['11222333000181', '11.222.333/0001-81'],
  ['11 222 333/0001–81', '11.222.333/0001-81'],
  ['12abc34501de35', '12.ABC.345/01DE-35'],
])('%s is %s', (typed, written) => {
  expect(formatCnpj(typed)).toBe(written);
  expect(isCnpj(written)).toBe(true);
});

test.each(['11.222.333/0001-82', '12.ABC.345/01DF-35', '00.000.000/0000-00', '123.456.789-09'])(
  '%s is refused',
  (text) => expect(isCnpj(text)).toBe(false),
);
