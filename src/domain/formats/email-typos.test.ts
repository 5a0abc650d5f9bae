import { expect, test } from 'vitest';
import { likelyEmail } from './email-typos';

test.each([
  ['gmial.com', 'gmail.com'],
  ['GMAIL.CON', 'gmail.com'],
  ['gmail.com.br', 'gmail.com'],
  ['hotmial.com.br', 'hotmail.com.br'],
  ['outlok.com', 'outlook.com'],
  ['uol.com.bt', 'uol.com.br'],
])('%s was probably meant to be %s', (typed, meant) => {
  expect(likelyEmail(`Ana.Silva@${typed}`)).toBe(`Ana.Silva@${meant}`);
});

test.each(['Gmail.com', 'hotmail.com.br', 'ymail.com', 'ig.com.br', 'uai.com.br', 'example.com'])(
  '%s gets no suggestion',
  (domain) => expect(likelyEmail(`ana@${domain}`)).toBeUndefined(),
);
