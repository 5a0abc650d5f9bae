import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toE164, withE164 } from './phone';
import { phoneDigits } from './phone-digits';

const SEED = { seed: 1, numRuns: 400 };
const digits = (length) => fc.stringMatching(new RegExp(`^[0-9]{${length}}$`));

test.each([
  ['+55 11 98765-4321', '+5511987654321'],
  ['(55) 99876-5432', '+5555998765432'],
  ['011987654321', '+5511987654321'],
  ['4436221234', '+554436221234'],
  ['+351 912 345 678', '+351912345678'],
  ['98765-4321', undefined],
  ['(31) 8741-2356', '+5531987412356'],
  ['8741-2356', undefined],
  ['+55 8741-2356', undefined],
  ['(11) 98765-432', undefined],
  ['(10) 98765-4321', undefined],
  ['não tenho', undefined],
])('%s becomes %s', (typed, expected) => {
  expect(toE164(typed)).toBe(expected);
});

test('every ordinary way to write a number gives the same result', () => {
  const area = fc.constantFrom('11', '21', '44', '55', '61', '85', '92', '99');
  const start = fc.oneof(
    digits(4).map((rest) => `9${rest}`),
    digits(3).map((rest) => `3${rest}`),
  );
  const prefix = fc.constantFrom('', '0', '55', '+55', '+55 ', '0 21 ', '015', ' ');
  const gap = fc.constantFrom('', ' ', '-', '.', '\u00A0');
  fc.assert(
    fc.property(
      prefix,
      area,
      fc.boolean(),
      start,
      gap,
      digits(4),
      (before, ddd, brackets, first, between, last) => {
        const typed = `${before}${brackets ? `(${ddd}) ` : ddd}${first}${between}${last}`;
        expect(toE164(typed)).toBe(`+55${ddd}${first}${last}`);
      },
    ),
    SEED,
  );
});

test('a mobile of eight digits gains its 9, however it is written', () => {
  for (const prefix of ['', '0', '55', '+55 ', '+55 0', '0 21 ', '015', '0 55 '])
    for (const area of ['11', '31', '55', '62', '99'])
      for (const number of ['6741-2356', '7741-2356', '8741-2356', '9135-7024']) {
        const [typed, whole] = [prefix + area + number, `55${area}9${number.replace('-', '')}`];
        expect.soft([toE164(typed), phoneDigits(typed)], typed).toEqual([`+${whole}`, whole]);
      }
});

test('whatever is typed is kept as it is', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (phone) => {
      expect(withE164({ phone }).phone).toBe(phone);
    }),
    SEED,
  );
});
