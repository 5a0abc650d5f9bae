import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toE164, withE164 } from './phone';

const SEED = { seed: 1, numRuns: 400 };
const digits = (length) => fc.stringMatching(new RegExp(`^[0-9]{${length}}$`));

test.each([
  ['+55 11 98765-4321', '+5511987654321'],
  ['(55) 99876-5432', '+5555998765432'],
  ['011987654321', '+5511987654321'],
  ['4436221234', '+554436221234'],
  ['+351 912 345 678', '+351912345678'],
  ['98765-4321', undefined],
  ['(11) 8765-4321', undefined],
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

test('whatever is typed is kept as it is', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (phone) => {
      expect(withE164({ phone }).phone).toBe(phone);
    }),
    SEED,
  );
});
