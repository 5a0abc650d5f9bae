import { expect, test } from 'vitest';
import { lead } from '../../../tests/support/leads';
import { keeperOf, signersOf } from '../cof/signers';
import { CONTACT_PREFIX } from '../pipeline/work-fields';
import { doubtfulContact } from './link-contacts';

const OWN = { name: 'Ana Teste', phone: '11987654321', email: 'ana@example.com' };
const OTHER = { ...OWN, email: 'outra@example.com' };
const person = (first, later, email?, activities = []) => ({
  ...lead(first, { work: email ? { [`${CONTACT_PREFIX}email`]: email } : {} }),
  later,
  activities,
});

test.for([
  ['one lead gave it', person(OWN, []), false],
  ['every lead gave it', person(OWN, [lead(OWN)]), false],
  ['only spam differs', person(OWN, [lead(OTHER, { suspected_spam: true })]), false],
  ['a member typed it', person(OWN, [lead(OTHER)], 'nova@example.com'), false],
  ['a later lead gave another', person(OWN, [lead(OTHER)]), true],
  ['a later lead gave none', person(OTHER, [lead({ ...OWN, email: '' })]), true],
  ["a member adopted a later lead's", person(OWN, [lead(OTHER)], OTHER.email), true],
])('whether an e-mail is in doubt where %s', ([, who, isInDoubt]) => {
  expect(doubtfulContact(who, 'email') !== undefined).toBe(isInDoubt);
  expect(doubtfulContact(who, 'phone')).toBeUndefined();
});

test('a receipt is told from the record by its name and address, and follows that address in a split', () => {
  const receipt = (data) => ({
    kind: 'cof',
    at: '2025-07-01T12:00:00Z',
    data: { step: 'received', ...data },
  });
  const later = lead(OTHER);
  const ana = person(OWN, [later], undefined, [
    receipt({ name: 'Ana da Silva Teste', email: OWN.email }),
    receipt({ name: 'Rui Exemplo', email: OTHER.email }),
  ]);
  const signers = signersOf(ana);
  expect(signers).toMatchObject([
    { isOtherName: false, isOtherEmail: false },
    { isOtherName: true, isOtherEmail: true },
  ]);
  expect(signers.map((signer) => keeperOf(ana, [later.id], signer).id)).toEqual([ana.id, later.id]);
});
