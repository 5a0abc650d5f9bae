import { expect, test } from 'vitest';
import { isSafeLink, mailLink, whatsappLink } from './links';

test.each(['/', '/modelo-home#contato', 'https://example.com/a?b=c', 'HTTP://example.com'])(
  '%s is a safe link',
  (link) => {
    expect(isSafeLink(link)).toBe(true);
  },
);

test.each([
  'javascript:alert(1)',
  'data:text/html,a',
  '//example.com',
  '/\\example.com',
  '/\t/example.com',
  'https://',
  'https://user:secret@example.com',
  'example.com',
])('%j is not', (link) => {
  expect(isSafeLink(link)).toBe(false);
});

test.each([
  ['(11) 98765-4321', '5511987654321'],
  ['(55) 99876-5432', '5555998765432'],
  ['55 44 3622-1234', '554436221234'],
  ['011 98765-4321', '5511987654321'],
  ['+1 202 555 0100', '12025550100'],
])('a chat with %s is at wa.me/%s', (phone, digits) => {
  expect(whatsappLink(phone, 'a&b')).toBe(`https://wa.me/${digits}?text=a%26b`);
});

test('half of an emoji, which a stored text may hold, still makes a link', () => {
  expect(whatsappLink('', 'A\uD83D')).toBe('https://wa.me/?text=A%EF%BF%BD');
  expect(mailLink('a\uD83D@example.com')).toBe('mailto:a%EF%BF%BD@example.com');
});
