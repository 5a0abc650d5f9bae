import { expect, test } from 'vitest';
import { LEAD } from '../../../tests/support/answers';
import { submission } from '../../../tests/support/submissions';
import { packLead, unpackLead } from './hand-over';

const lead = submission(LEAD, { context: { marketing_opt_in: true, model: 'store' } });
const codeWith = (change) => JSON.stringify({ ...JSON.parse(packLead(lead)), ...change });

test('a lead comes back from its code, marked as handed over', () => {
  expect(unpackLead(packLead(lead))).toEqual({
    ...lead,
    context: { ...lead.context, handed_over: true },
  });
});

test('a code cannot choose an owner, a rating, a tablet or a field of its own', () => {
  const context = { ...lead.context, consultant_id: 'x', device_id: 'x', test: true };
  const forged = codeWith({ context, rating: { version: 9 }, data: { ...LEAD, extra: 'x' } });
  expect(unpackLead(forged)).toEqual(unpackLead(packLead(lead)));
});

test.each([
  ['a link', 'https://example.com/'],
  ['other JSON', 'null'],
  ['a later format', codeWith({ vitrine: 2 })],
  ['an id that is no UUID', codeWith({ id: '1' })],
  ['no way to reach anyone', codeWith({ data: { name: 'Visitante Teste' } })],
  ['a nested answer', codeWith({ data: { phone: {} } })],
  ['too much', codeWith({ data: { ...LEAD, message: 'a'.repeat(1200) } })],
])('%s is refused', (_what, text) => expect(unpackLead(text)).toBeUndefined());
