import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { booking, lead } from '../../../tests/support/leads';
import { describeData } from '../people/labels';
import { onePerPerson, relatedLeads, repeatContacts } from '../people/repeat-contacts';
import { summarize } from '../people/summary';
import { NONE, readInboxSearch } from './inbox-search';
import { isInView, selectLeads, sortLeads } from './select-leads';

const names = (leads) => leads.map(({ name }) => name);

describe('search', () => {
  const leads = [
    lead({ name: 'Teste Conceição', city: 'São Paulo', phone: '+55 (11) 98765-4321' }),
    lead({ name: 'Teste Dois', email: 'Teste.2024@Example.com', phone: '4436220432' }),
  ].map(summarize);

  test.each([
    'conceicao',
    'CONCEIÇÃO',
    'Conceic\u0327a\u0303o',
    '  paulo,\u00A0conce ',
    '11987654321',
    '(11) 98765-4321',
    '+55 11 9 8765 4321',
    '\u202A+55 11 98765\u20114321\u202C',
    '011 9876',
    '0 21 11 98765-4321',
    'teste 8765.4321',
  ])('%j finds the first', (query) => {
    expect(names(selectLeads(leads, {}, query))).toEqual(['Teste Conceição']);
  });

  test.each(['teste.2024@example.com', '2024', '0432', '(44) 3622'])(
    '%j finds the second',
    (query) => {
      expect(names(selectLeads(leads, {}, query))).toEqual(['Teste Dois']);
    },
  );

  test.each(["d'Oeste", 'd’oeste', 'D´OESTE', 'doeste'])(
    '%j finds a city with an apostrophe',
    (query) => {
      const found = [
        lead({ city: 'Santa Bárbara d’Oeste' }),
        lead({ city: "Estrela d'Oeste" }),
      ].map(summarize);
      expect(selectLeads([...leads, ...found], {}, query)).toEqual(found);
    },
  );

  test('every word must match, and punctuation is no pattern', () => {
    expect(selectLeads(leads, {}, 'dois paulo')).toEqual([]);
    expect(selectLeads(leads, {}, '.*')).toEqual([]);
    expect(selectLeads(leads, {}, '(')).toEqual(leads);
  });
});

describe('filters', () => {
  const match = lead(
    { name: 'Match', state: 'pr', investmentAmount: 'R$ 19.997' },
    {
      event_id: 'expo',
      rating: { version: 1, temperature: 'cold' },
      work: { stage: 'meeting', owner: 'Consultor Teste', temperature: 'hot' },
      // Still the 26th in São Paulo.
      captured_at: '2025-06-27T02:30:00Z',
    },
  );
  const leads = [match, lead({ name: 'Other' })].map(summarize);

  test.each([
    [{ stage: 'meeting' }, ['Match']],
    [{ stage: 'new' }, ['Other']],
    [{ owner: 'Consultor Teste' }, ['Match']],
    [{ owner: NONE }, ['Other']],
    [{ temperature: 'hot' }, ['Match']],
    [{ temperature: 'cold' }, []],
    [{ event: 'expo' }, ['Match']],
    [{ state: 'PR' }, ['Match']],
    [{ investment: 'R$ 19.997' }, ['Match']],
    [{ from: '2025-06-26', to: '2025-06-26' }, ['Match']],
    [{ to: '2025-06-25' }, ['Other']],
    [{ state: 'PR', stage: 'new' }, []],
  ])('%j', (filters, expected) => {
    expect(names(selectLeads(leads, filters, ''))).toEqual(expected);
  });

  test('an address keeps what makes sense and drops the rest', () => {
    const raw = { q: 4321, view: 'nope', from: '2025-02-30', to: '2025-06-25', state: ['SP'] };
    expect(readInboxSearch(raw)).toEqual({ q: '4321', to: '2025-06-25' });
  });
});

test.each([
  [lead(), ['all', 'uncontacted']],
  [lead({}, { work: { stage: 'cof', nextAction: '2025-07-01' } }), ['all', 'due', 'agenda']],
  [lead({}, { work: { stage: 'cof', nextAction: '2025-06-30' } }), ['all', 'due', 'agenda']],
  [lead({}, { work: { stage: 'cof', nextAction: '2025-07-02' } }), ['all', 'agenda']],
  [lead({}, { work: { stage: 'lost', nextAction: '2025-07-01' } }), ['all']],
  [booking('A', 'quinta-25', '13h-15h'), ['all', 'uncontacted', 'agenda']],
  [lead({}, { suspected_spam: true }), ['all', 'spam']],
  [lead({}, { suspected_spam: true, work: { spam: false } }), ['all', 'uncontacted']],
  [lead({}, { suspected_spam: true, work: { trashed: true } }), ['trash']],
])('each view holds what it should: case %#', (row, expected) => {
  const views = [undefined, 'uncontacted', 'due', 'agenda', 'spam', 'trash'];
  const found = views.filter((view) =>
    isInView(summarize(row), view, { id: 'me', now: '2025-07-01 12:00' }),
  );
  expect(found.map((view) => view ?? 'all')).toEqual(expected);
});

test('one person is a shared phone or e-mail, however typed, but no blank or placeholder', () => {
  const leads = [
    lead({ phone: '(11) 98765-4321', email: 'a@example.com' }),
    lead({ name: 'Phone', phone: '011987654321' }),
    lead({ name: 'E-mail', email: ' A@Example.com', phone: '11 99999-9999' }),
    lead({ name: 'Stranger', phone: '11 99999-9999' }),
    lead({ name: 'Blank' }),
  ].map(summarize);
  expect(names(relatedLeads(leads, leads[0]))).toEqual(['Phone', 'E-mail']);
  expect(relatedLeads(leads, leads[3])).toEqual([]);
  expect(relatedLeads(leads, leads[4])).toEqual([]);
});

test('a lead that shares nothing with the first, but something with the second, is related too', () => {
  const leads = [
    lead({ phone: '11987654321', email: 'a@example.com' }),
    lead({ name: 'Third', phone: '21987654321', email: 'b@example.com' }),
    lead({ name: 'Second', phone: '11987654321', email: 'b@example.com' }),
  ].map(summarize);
  expect(names(relatedLeads(leads, leads[0]))).toEqual(['Third', 'Second']);
});

test.each(['socio', 'estande', 'verao', 'balcao', 'certo@', 'errado@'])(
  '%j is found in a note, a campaign, a tablet or a correction',
  (query) => {
    const work = {
      'note:1': { text: 'Vem com o sócio', author: 'Eu', at: '2025-06-25T15:00:00Z' },
      'contact:email': 'certo@example.com',
    };
    const context = { utm_campaign: 'Verão', device_name: 'Balcão 1' };
    const leads = [
      lead(
        { name: 'Found', email: 'errado@example.com' },
        { work, context, rating: { version: 1, note: 'Voltou ao estande' } },
      ),
      lead(),
    ];
    expect(names(selectLeads(leads.map(summarize), {}, query))).toEqual(['Found']);
  },
);

test.each([
  ['oldest', 'Élan,,zeta'],
  ['name', 'Élan,zeta,'],
  ['next', ',Élan,zeta'],
  ['stage', 'zeta,Élan,'],
])('sorted by %s', (sort, expected) => {
  const leads = [
    lead({ name: 'zeta' }, { captured_at: '2025-03-03T12:00:00Z' }),
    lead(
      { name: '' },
      {
        captured_at: '2025-03-02T12:00:00Z',
        work: { stage: 'cof', nextAction: '2025-04-01', nextActionTime: '09:00' },
      },
    ),
    lead(
      { name: 'Élan' },
      { captured_at: '2025-03-01T12:00:00Z', work: { stage: 'meeting', nextAction: '2025-04-01' } },
    ),
  ].map(summarize);
  expect(names(sortLeads(leads, sort)).join()).toBe(expected);
});

test("a person's row is where their latest contact is, and shows the deal under way", () => {
  const first = lead({ name: 'First' }, { work: { stage: 'cof' } });
  const leads = [
    lead({ name: 'Again' }, { person_id: first.id }),
    lead({ name: 'Other' }),
    first,
  ].map(summarize);
  expect(names(onePerPerson(leads, repeatContacts(leads), true))).toEqual(['First', 'Other']);
});

test('any JSON that a script stores can be listed, searched and shown', () => {
  const keys = fc.constantFrom('name', 'phone', 'stage', 'preferred_day', 'toString', 'nextAction');
  const object = fc.dictionary(keys, fc.jsonValue());
  fc.assert(
    fc.property(object, object, (data, work) => {
      const summary = summarize(lead(data, { work, form_id: 'scheduling' }));
      expect(selectLeads([summary], { stage: 'new' }, summary.words)).toEqual([summary]);
      for (const { label, value } of describeData(data, 'pt')) {
        expect([typeof label, typeof value]).toEqual(['string', 'string']);
      }
    }),
    { seed: 1 },
  );
});
