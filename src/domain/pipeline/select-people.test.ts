import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { booking, lead, personOf, summaryOf } from '../../../tests/support/leads';
import { describeData } from '../people/labels';
import { summarize } from '../people/summary';
import { NONE, readInboxSearch } from './inbox-search';
import { isInView, selectPeople } from './select-people';
import { sortPeople } from './sort-people';

const NOW = '2025-07-01 12:00';
const select = (people, filters, query) => selectPeople(people, filters, query, NOW);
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
    expect(names(select(leads, {}, query))).toEqual(['Teste Conceição']);
  });

  test.each(['teste.2024@example.com', '2024', '0432', '(44) 3622'])(
    '%j finds the second',
    (query) => {
      expect(names(select(leads, {}, query))).toEqual(['Teste Dois']);
    },
  );

  test.each(["d'Oeste", 'd’oeste', 'D´OESTE', 'doeste'])(
    '%j finds a city with an apostrophe',
    (query) => {
      const found = [
        lead({ city: 'Santa Bárbara d’Oeste' }),
        lead({ city: "Estrela d'Oeste" }),
      ].map(summaryOf);
      expect(select([...leads, ...found], {}, query)).toEqual(found);
    },
  );

  test('every word must match, and punctuation is no pattern', () => {
    expect(select(leads, {}, 'dois paulo')).toEqual([]);
    expect(select(leads, {}, '.*')).toEqual([]);
    expect(select(leads, {}, '(')).toEqual(leads);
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
    expect(names(select(leads, filters, ''))).toEqual(expected);
  });

  test('an address keeps what makes sense and drops the rest', () => {
    const raw = { q: 4321, view: 'nope', from: '2025-02-30', to: '2025-06-25', state: ['SP'] };
    expect(readInboxSearch(raw)).toEqual({ q: '4321', to: '2025-06-25' });
  });
});

const at = (stage, nextAction) => lead({}, { work: { stage, nextAction } });

test.each([
  [lead(), 'all uncontacted board'],
  [at('cof', '2025-07-01'), 'all due board agenda'],
  [at('cof', '2025-06-30'), 'all due board agenda'],
  [at('cof', '2025-07-02'), 'all board agenda'],
  [at('lost', '2025-07-01'), 'all board'],
  [booking('A', 'quinta-25', '13h-15h'), 'all uncontacted board agenda'],
  [lead({}, { suspected_spam: true, work: { nextAction: '2025-07-01' } }), 'all spam'],
  [lead({}, { suspected_spam: true, work: { spam: false } }), 'all uncontacted board'],
  [lead({}, { suspected_spam: true, work: { trashed: true } }), 'trash'],
])(
  'the address of each view, those that became filters too, opens who it should: case %#',
  (row, expected) => {
    const found = ['all', 'uncontacted', 'due', 'board', 'agenda', 'spam', 'trash'].filter(
      (view) => {
        const search = readInboxSearch({ view });
        return select([summaryOf(row)], search, '').some((person) =>
          isInView(person, search.view, { id: 'me', now: NOW }),
        );
      },
    );
    expect(found.join(' ')).toBe(expected);
  },
);

test.each([
  [{}, 'untried'],
  [{ firstContactAt: '2025-06-30T12:00:00Z' }, 'unplanned'],
  [{ firstContactAt: '2025-06-30T12:00:00Z', nextAction: '2025-07-02' }, ''],
  [{ stage: 'meeting', nextAction: '2025-07-01', nextActionTime: '11:00' }, 'overdue'],
  [{ stage: 'meeting', nextAction: '2025-07-01' }, 'today'],
  [{ stage: 'meeting', meetingDate: '2025-07-01', meetingTime: '15:00' }, 'today'],
  [{ stage: 'contract' }, ''],
])('someone with %j stands in one way: "%s"', (work, expected) => {
  const people = [summaryOf(lead({}, { work }))];
  const found = ['untried', 'overdue', 'today', 'unplanned'].filter(
    (standing) => select(people, { standing }, '').length > 0,
  );
  expect(found.join()).toBe(expected);
});

test("the model that the team set is found in place of the form's", () => {
  const people = [summaryOf(lead({}, { model_id: 'office', work: { model: 'prime' } }))];
  expect(['office', 'prime'].map((model) => select(people, { model }, '').length)).toEqual([0, 1]);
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
    expect(names(select(leads.map(summaryOf), {}, query))).toEqual(['Found']);
  },
);

test.each([
  ['oldest', false, 'Élan,,zeta'],
  ['name', false, 'Élan,zeta,'],
  ['name', true, 'zeta,Élan,'],
  ['next', false, ',Élan,zeta'],
  ['next', true, 'Élan,,zeta'],
  ['stage', false, 'zeta,Élan,'],
  ['value', false, 'Élan,zeta,'],
])('sorted by %s, reversed %s, with the blanks last', (sort, reverse, expected) => {
  const leads = [
    lead({ name: 'zeta' }, { captured_at: '2025-03-03T12:00:00Z', model_id: 'home' }),
    lead(
      { name: '' },
      {
        captured_at: '2025-03-02T12:00:00Z',
        work: { stage: 'cof', nextAction: '2025-04-01', nextActionTime: '09:00' },
      },
    ),
    lead(
      { name: 'Élan' },
      {
        captured_at: '2025-03-01T12:00:00Z',
        work: { stage: 'meeting', nextAction: '2025-04-01', dealValue: 100_000 },
      },
    ),
  ].map(summaryOf);
  const reading = { now: NOW, models: [{ id: 'home', investment: 15_000 }] };
  expect(names(sortPeople(leads, { sort, reverse }, reading)).join()).toBe(expected);
});

test("a person is found by any of their leads' contacts and fairs", () => {
  const again = lead({ name: 'Rui', phone: '21987650002' }, { event_id: 'expo' });
  const people = [summarize(personOf(lead({ name: 'Rui Lima' }), again)), summaryOf(lead())];
  expect(names(select(people, { event: 'expo' }, ''))).toEqual(['Rui Lima']);
  expect(names(select(people, {}, '98765-0002'))).toEqual(['Rui Lima']);
});

test('a mobile is found with or without its ninth digit', () => {
  const people = ['(31) 98741-2356', '(31) 8741-2356'].map((phone) => summaryOf(lead({ phone })));
  for (const query of ['(31) 98741-2356', '(31) 8741-2356'])
    expect(select(people, {}, query)).toEqual(people);
});

test('any JSON that a script stores can be listed, searched and shown', () => {
  const keys = fc.constantFrom('name', 'phone', 'stage', 'preferred_day', 'toString', 'nextAction');
  const object = fc.dictionary(keys, fc.jsonValue());
  fc.assert(
    fc.property(object, object, (data, work) => {
      const summary = summaryOf(lead(data, { work, form_id: 'scheduling' }));
      expect(select([summary], {}, summary.words)).toEqual([summary]);
      for (const { label, value } of describeData(data, 'pt')) {
        expect([typeof label, typeof value]).toEqual(['string', 'string']);
      }
    }),
    { seed: 1 },
  );
});

test('a link that gives a source by another of its names finds the same people', () => {
  const fromAds = summaryOf(lead({}, { context: { gclid: 'a1' } }));
  const people = [fromAds, summaryOf(lead())];
  expect(selectPeople(people, { source: '(gclid)' }, '', '2025-07-01 12:00')).toEqual([fromAds]);
});

test('a source that is not in the table is found in any of its spellings', () => {
  const from = (context) => summaryOf(lead({}, { context }));
  const people = [
    from({ utm_source: 'portal-x' }),
    from({ source_name: 'Portal X' }),
    from({ utm_source: 'portal-y' }),
  ];
  expect(selectPeople(people, { source: 'Portal X' }, '', '2025-07-01 12:00')).toHaveLength(2);
});
