import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { booking, lead, personOf, summaryOf } from '../../../tests/support/leads';
import { describeData } from '../people/labels';
import { summarize } from '../people/summary';
import { NONE, readInboxSearch } from './inbox-search';
import { isInView, selectPeople, sortPeople } from './select-people';

const names = (leads) => leads.map(({ name }) => name);

describe('search', () => {
  const leads = [
    lead({ name: 'Teste Conceição', city: 'São Paulo', phone: '+55 (11) 98765-4321' }),
    lead({ name: 'Teste Dois', email: 'Teste.2024@Example.com', phone: '4436220432' }),
  ].map(summaryOf);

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
    expect(names(selectPeople(leads, {}, query))).toEqual(['Teste Conceição']);
  });

  test.each(['teste.2024@example.com', '2024', '0432', '(44) 3622'])(
    '%j finds the second',
    (query) => {
      expect(names(selectPeople(leads, {}, query))).toEqual(['Teste Dois']);
    },
  );

  test.each(["d'Oeste", 'd’oeste', 'D´OESTE', 'doeste'])(
    '%j finds a city with an apostrophe',
    (query) => {
      const found = [
        lead({ city: 'Santa Bárbara d’Oeste' }),
        lead({ city: "Estrela d'Oeste" }),
      ].map(summaryOf);
      expect(selectPeople([...leads, ...found], {}, query)).toEqual(found);
    },
  );

  test('every word must match, and punctuation is no pattern', () => {
    expect(selectPeople(leads, {}, 'dois paulo')).toEqual([]);
    expect(selectPeople(leads, {}, '.*')).toEqual([]);
    expect(selectPeople(leads, {}, '(')).toEqual(leads);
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
  const leads = [match, lead({ name: 'Other' })].map(summaryOf);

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
    expect(names(selectPeople(leads, filters, ''))).toEqual(expected);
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
    isInView(summaryOf(row), view, { id: 'me', now: '2025-07-01 12:00' }),
  );
  expect(found.map((view) => view ?? 'all')).toEqual(expected);
});

test.each(['socio', 'estande', 'verao', 'balcao', 'certo@', 'errado@'])(
  '%j is found in a note, a campaign, a tablet or a correction',
  (query) => {
    const work = { 'contact:email': 'certo@example.com' };
    const activities = [
      { id: '1', kind: 'note', data: { text: 'Vem com o sócio' } },
      { id: '2', kind: 'rating', data: { note: 'Voltou ao estande' } },
    ];
    const context = { utm_campaign: 'Verão', device_name: 'Balcão 1' };
    const leads = [
      lead({ name: 'Found', email: 'errado@example.com' }, { work, context, activities }),
      lead(),
    ];
    expect(names(selectPeople(leads.map(summaryOf), {}, query))).toEqual(['Found']);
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
  ].map(summaryOf);
  expect(names(sortPeople(leads, sort)).join()).toBe(expected);
});

test("a person is found by any of their leads' contacts and fairs", () => {
  const again = lead({ name: 'Rui', phone: '21987650002' }, { event_id: 'expo' });
  const people = [summarize(personOf(lead({ name: 'Rui Lima' }), again)), summaryOf(lead())];
  expect(names(selectPeople(people, { event: 'expo' }, ''))).toEqual(['Rui Lima']);
  expect(names(selectPeople(people, {}, '98765-0002'))).toEqual(['Rui Lima']);
});

test('a mobile is found with or without its ninth digit', () => {
  const people = ['(31) 98741-2356', '(31) 8741-2356'].map((phone) => summaryOf(lead({ phone })));
  for (const query of ['(31) 98741-2356', '(31) 8741-2356'])
    expect(selectPeople(people, {}, query)).toEqual(people);
});

test('any JSON that a script stores can be listed, searched and shown', () => {
  const keys = fc.constantFrom('name', 'phone', 'stage', 'preferred_day', 'toString', 'nextAction');
  const object = fc.dictionary(keys, fc.jsonValue());
  fc.assert(
    fc.property(object, object, (data, work) => {
      const summary = summaryOf(lead(data, { work, form_id: 'scheduling' }));
      expect(selectPeople([summary], {}, summary.words)).toEqual([summary]);
      for (const { label, value } of describeData(data, 'pt')) {
        expect([typeof label, typeof value]).toEqual(['string', 'string']);
      }
    }),
    { seed: 1 },
  );
});
