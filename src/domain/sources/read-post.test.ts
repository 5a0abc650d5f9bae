import { expect, test } from 'vitest';
import { readPost } from './read-post';

const NOW = Date.parse('2026-02-01T15:00:00Z');
const read = (fields, mapping = {}) =>
  readPost({ fields: Object.entries(fields) }, mapping, NOW).lead;

test.each([
  [{ email_loja: 'rede@example.com', Email: 'ana@example.com' }, { email: 'ana@example.com' }],
  [{ telefone_franqueador: '1130251234', email: 'ana@example.com' }, { email: 'ana@example.com' }],
  [
    { whatsapp: '551187654321@s.whatsapp.net' },
    { phone: '(11) 98765-4321', phone_e164: '+5511987654321' },
  ],
])('the contact in %o is the lead’s own', (fields, data) => {
  expect(read(fields).data).toEqual(data);
});

test.each([
  ['01/02/2026 09:00', '2026-02-01T12:00:00.000Z'],
  ['2/1/2026 9:00 AM', '2026-02-01T12:00:00.000Z'],
  ['05/01/2026', '2026-01-05T03:00:00.000Z'],
  ['01/02/2026', undefined],
  ['01/03/2031', undefined],
])('a post dated %s was filled in at %s, or else when it came', (data, at) => {
  expect(read({ email: 'ana@example.com', data }).captured_at).toBe(at);
});

test("an admin's choice takes a target from the guess, and can keep a field that looks like a credential", () => {
  const fields = {
    nome: 'Loja Centro',
    quem: 'Ana Reis',
    email: 'ana@example.com',
    senha_da_fila: '42',
  };
  expect(read(fields, { quem: 'name', senha_da_fila: '' })).toMatchObject({
    data: { name: 'Ana Reis' },
    note: 'nome: Loja Centro\nsenha_da_fila: 42',
  });
});

test('of several dates the latest counts, and one from decades ago is a line of the note', () => {
  const email = 'ana@example.com';
  const converted = {
    email,
    created_at: '2025-06-04T10:00:00Z',
    'last_conversion.created_at': '2026-02-01T14:00:00Z',
  };
  expect(read(converted).captured_at).toBe('2026-02-01T14:00:00.000Z');
  expect(read({ email, data: '10/05/1980' })).toMatchObject({
    captured_at: undefined,
    note: 'data: 10/05/1980',
  });
});

test('only credentials and headers are kept from the note', () => {
  const hidden = { apiKey: '1', access_token: '2', 'headers.cookie': '3', 'headers.host': '4' };
  expect(read({ email: 'ana@example.com', 'Trabalha em secretaria?': 'Sim', ...hidden }).note).toBe(
    'Trabalha em secretaria?: Sim',
  );
});

test('a phone with no area code is named as the cause', () => {
  expect(readPost({ fields: [['telefone', '98811-0013']] }, {}, NOW).problem).toEqual({
    cause: 'badPhone',
    value: '98811-0013',
  });
});
