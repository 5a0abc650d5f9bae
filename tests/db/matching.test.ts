import { beforeAll, expect, test } from 'vitest';
import { Directory, matchPerson } from '../../src/domain/people/matching';
import { contactOf } from '../../src/domain/people/summary';
import { sharedBackend } from '../support/backend';
import { submission } from '../support/submissions';

// Each case is some leads in the order sent, as "name|phone|e-mail", and who they turn out to be:
// `AAB` says that the first two are one person, and the third another. Every name is invented.

const MOBILE = '(31) 98741-2356';
const OTHER = '(31) 99120-4477';
const LANDLINE = '(11) 3456-7012';

const phones = (...typed) => typed.map((phone) => `Rui Lima|${phone}`);
const names = (...typed) => typed.map((name) => `${name}|${MOBILE}`);
const atSwitchboard = (...typed) => typed.map((name) => `${name}|${LANDLINE}`);

const CASES = [
  // One number, however it is written.
  ['AA', phones(MOBILE, '31987412356')],
  ['AA', phones(MOBILE, '+55 31 98741-2356')],
  ['AA', phones(MOBILE, '5531987412356')],
  ['AA', phones(MOBILE, '031 98741 2356')],
  ['AA', phones(MOBILE, '0 21 31 98741-2356')],
  ['AA', phones(MOBILE, '+55 (031) 9.8741.2356')],
  ['AA', phones(MOBILE, '(31) 8741-2356')],
  ['AA', phones('553187412356', MOBILE)],
  ['AA', phones('(55) 99123-4567', '+55 55 9123-4567')],
  ['AA', phones(LANDLINE, '+55 11 3456 7012')],
  ['AA', phones('+351 912 345 678', '+351912345678')],
  ['AB', phones(MOBILE, '(21) 98741-2356')],
  ['AB', phones(MOBILE, '98741-2356')],
  ['AB', phones(LANDLINE, '(11) 93456-7012')],
  ['AB', phones('+65 8741 2356', '(65) 8741-2356')],

  // One name, however it is written.
  ['AA', names('José Antônio', 'JOSE ANTONIO')],
  ['AA', names('José Antônio', 'José Antônio'.normalize('NFD'))],
  ['AA', names('Rui  Lima ', 'Rui\u00a0Lima')],
  ['AAAA', names("Ana D'Ávila", 'Ana D´Ávila', 'Ana D’Avila', 'Ana Davila')],
  ['AA', names('Maria da Silva', 'Maria Silva')],
  ['AA', names('Ana-Paula Reis', 'Ana Paula Reis')],
  ['AA', names('Dr. Rui Lima', 'Rui Lima')],
  ['AA', names('Maria C. Lima', 'Maria Clara Lima')],
  ['AA', names('Maria Lima', 'Maria Clara Lima')],
  ['AA', names('Rui Lima', 'Rui')],
  ['AA', names('Rui Lima Jr.', 'Rui Lima Júnior')],
  ['AB', names('Maria J. Lima', 'Maria Clara Lima')],
  ['AB', names('Rui Lima', 'Lima')],
  ['AB', names('Ana Reis', 'Anabela Reis')],

  // Couples and families.
  ['AB', names('Helena Prado', 'Caio Prado')],
  [
    'ABC',
    [
      'Helena Prado||casal@example.com',
      'Caio Prado||casal@example.com',
      'Denise Moura||casal@example.com',
    ],
  ],
  ['ABAB', names('Helena Prado', 'Caio Prado', 'Helena', 'Caio')],
  ['AB', atSwitchboard('Rui Lima', 'Rui Lima Filho')],
  ['ABB', atSwitchboard('Rui Lima', 'Rui Lima Neto', 'rui lima neto')],

  // Switchboards, and a chain through a short name.
  ['ABC', atSwitchboard('Ana Reis', 'Bruno Reis', 'Ana Moura')],
  ['AAB', atSwitchboard('Maria', 'Maria Clara Lima', 'Maria José Reis')],
  ['AAB', atSwitchboard('Maria Clara Lima', 'Maria', 'Maria José Reis')],
  ['ABC', atSwitchboard('Maria Clara Lima', 'Maria José Reis', 'Maria')],
  ['ABCC', atSwitchboard('Maria Clara Lima', 'Maria José Reis', 'Maria', 'Maria')],
  ['ABB', atSwitchboard('Maria Clara Lima', 'Maria José Reis', 'Maria Reis')],
  [
    'ABB',
    [
      `Maria Lima|${LANDLINE}|lima@example.com`,
      `Maria Reis|${LANDLINE}|reis@example.com`,
      `Maria|${LANDLINE}|reis@example.com`,
    ],
  ],

  // Either contact will do, and a name alone will not.
  ['AA', [`Rui Lima|${MOBILE}|rui@example.com`, `Rui|${OTHER}| RUI@Example.com `]],
  ['AA', [`Rui Lima|${MOBILE}|rui@example.com`, `Rui Lima|${MOBILE}|lima@example.com`]],
  ['AAA', [`Rui Lima|${MOBILE}`, `Rui|${MOBILE}|rui@example.com`, 'Rui Lima||rui@example.com']],
  ['AB', [`Rui Lima|${MOBILE}|rui@example.com`, `Rui Lima|${OTHER}|lima@example.com`]],
  ['AB', ['Rui Lima', 'Rui Lima']],

  // Fillers, and leads with no name.
  ['AB', phones('(11) 99999-9999', '(11) 99999-9999')],
  ['AB', phones('0000000000', '0000000000')],
  ['AB', phones('1234', '1234')],
  ['AB', [`Maria|${MOBILE}|naotem@naotem.com`, `Maria Reis|${OTHER}|naotem@naotem.com`]],
  ['AB', [`Ana Reis|${MOBILE}|sem.email@example.com`, `Ana Reis|${OTHER}|sem.email@example.com`]],
  ['AB', [`Ana|${MOBILE}|teste@teste.com`, `Ana|${OTHER}|teste@teste.com`]],
  ['AB', ['Rui Lima||nenhum', 'Rui Lima||nenhum']],
  ['AA', [`Maria|${MOBILE}|naotem@naotem.com`, `Maria Reis|${MOBILE}|naotem@naotem.com`]],
  ['AB', names('Rui Lima', '')],
  ['AA', names('', '')],
  ['AB', [`|${LANDLINE}|um@example.com`, `|${LANDLINE}|dois@example.com`]],
].map(([people, leads]) => ({
  people,
  shown: leads.join(' ; '),
  leads: leads.map((text) => {
    const [name, phone = '', email = ''] = text.split('|');
    return { name, phone, email };
  }),
}));

/** Gives each person a letter, in the order that they first appear. */
const lettersOf = (ids) => ids.map((id) => 'ABCD'[[...new Set(ids)].indexOf(id)]).join('');

/** `find` gives the person whom a lead joins, among those so far. */
function previewed(leads, find) {
  const people = [];
  return lettersOf(
    leads.map(contactOf).map((lead) => {
      const person = find(lead, people);
      if (person) person.later.push(lead);
      else people.push({ ...lead, later: [] });
      return person ?? people.at(-1);
    }),
  );
}

function inDirectory(lead, people) {
  const directory = new Directory();
  for (const person of people) directory.add(person);
  return directory.match(lead);
}

let backend;
beforeAll(async () => void (backend = await sharedBackend()));

async function stored(leads) {
  await backend.query('delete from form_submissions');
  const people = [];
  for (const data of leads) {
    const item = { ...submission(), data };
    await backend.query('select submit_forms($1)', [JSON.stringify([item])]);
    const [{ person }] = await backend.query(
      'select coalesce(person_id, id) as person from form_submissions where id = $1',
      [item.id],
    );
    people.push(person);
  }
  return lettersOf(people);
}

test.each(CASES)('$people: $shown', async ({ people, leads }) => {
  expect({
    database: await stored(leads),
    form: previewed(leads, matchPerson),
    list: previewed(leads, inDirectory),
  }).toEqual({ database: people, form: people, list: people });
});

test('a person takes 100 leads, and the next starts another', async () => {
  const leads = Array(101).fill({ name: 'Rui Lima', phone: MOBILE });
  const people = `${'A'.repeat(100)}B`;
  expect([await stored(leads), previewed(leads, matchPerson)]).toEqual([people, people]);
});
