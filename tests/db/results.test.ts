import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { peopleOf } from '../../src/domain/people/person';
import { summarize } from '../../src/domain/people/summary';
import { REASON_TEXTS } from '../../src/domain/pipeline/loss-reasons';
import { isInView, selectPeople } from '../../src/domain/pipeline/select-people';
import { FAIR_MEASURES, fairFigure, fairResultsOf } from '../../src/domain/results/fair';
import { originFigure, writeFigure } from '../../src/domain/results/figures';
import { MEASURES } from '../../src/domain/results/measures';
import { spanAround, untilToday } from '../../src/domain/results/periods';
import { reportOf } from '../../src/domain/results/report';
import { MILESTONES, resultsOf } from '../../src/domain/results/results';
import { GROUPS } from '../../src/domain/results/results-search';
import { STUCK, stuckOf, stuckSearch } from '../../src/domain/results/stuck';
import { dataOf } from '../support/api-client';
import { ADMIN, sharedBackend } from '../support/backend';
import { submission } from '../support/submissions';
import { anyPerson, FAIRS, storeHistories } from './any-history';

const SEED = Number(process.env.SEED ?? 1);
const TODAY = '2025-07-03';
const NOW = `${TODAY} 12:00`;
const SPANS = [
  ...['2025-05-30', '2025-06-15', TODAY].map((day) => spanAround(day, 'month')),
  ...['2025-06-01', '2025-06-11', TODAY].map((day) => spanAround(day, 'week')),
];

let backend, marketing, people;

async function callAs(user) {
  const { client } = await backend.signIn(await backend.createUser(user));
  return (name, args) => dataOf(client.rpc(name, args));
}

beforeAll(async () => {
  backend = await sharedBackend();
  const admin = await callAs({ ...ADMIN, admin: true });
  marketing = await callAs({ email: 'marketing@example.com', role: 'marketing' });
  await backend.createUser({ email: 'vendas@example.com', fullName: 'Vendas', role: 'sales' });
  const owners = (await backend.query('select id from private.owners order by name')).map(
    ({ id }) => id,
  );
  await storeHistories(
    backend,
    fc.sample(anyPerson(owners), { seed: SEED, numRuns: 120, unbiased: true }),
  );

  const leads = [];
  for (let page, after_revision = 0; page?.length !== 0;) {
    page = (await admin('pull_changes', { after_revision, removed_after: 0 })).leads;
    after_revision = Math.max(after_revision, ...page.map(({ revision }) => revision));
    leads.push(...page);
  }
  people = peopleOf(leads.filter(({ context }) => !context.test)).map(summarize);
});

/** How many people the inbox lists at this address. */
function opened(search) {
  const listed = people.filter((person) => isInView(person, undefined, { id: '', now: NOW }));
  return selectPeople(listed, search, '', NOW).length;
}

const expectOpens = (figure, count) =>
  expect(opened({ figure: writeFigure(figure) }), writeFigure(figure)).toBe(count);

const byName = (report) =>
  Object.fromEntries(report.map(({ measure, by, key, ...line }) => [[measure, by, key], line]));

describe(`with any history (seed ${SEED}), a figure opens exactly its people, and the server counts the same`, () => {
  test.each(SPANS)('from $from to $to', async (span) => {
    const { from, to } = untilToday(span, TODAY);
    const report = reportOf(people, { from, to });
    const served = await marketing('read_period', { first_day: from, last_day: to });
    expect(byName(served)).toEqual(byName(report));
    expect(JSON.stringify(served)).not.toContain('Sigiloso');
    for (const { measure, by, key, people: count } of report) {
      const among = by === 'day' ? { from: key, to: key } : { ...span, by: by || undefined, key };
      expectOpens({ measure, ...among }, count);
    }
  });

  test('which leaves no measure untried', () => {
    const totals = reportOf(people, SPANS[1]).filter(({ by, people: count }) => !by && count > 2);
    expect(totals.map(({ measure }) => measure)).toEqual(Object.keys(MEASURES));
  });

  test.each(GROUPS)('by %s', async (group_by) => {
    for (const period of [{}, SPANS[4]]) {
      const results = resultsOf(people, group_by, period);
      const args = { group_by, first_day: period.from, last_day: period.to };
      expect(await marketing('read_results', args)).toEqual(results);
      for (const row of results) {
        for (const column of ['leads', ...MILESTONES])
          expectOpens(originFigure(column, row, group_by, period), row[column]);
      }
    }
  });

  test.each(FAIRS)('for %s', async (fair) => {
    const results = fairResultsOf(people, fair);
    expect(await marketing('read_fair', { fair })).toEqual(results);
    for (const measure of FAIR_MEASURES) expectOpens(fairFigure(measure, fair), results[measure]);
  });

  test('in all, and among those who are stuck', async () => {
    expect(await marketing('count_people')).toBe(opened({}));
    const { total, owners } = stuckOf(people, NOW);
    expect(Math.min(...Object.values(total.counts))).toBeGreaterThan(0);
    for (const { key, counts } of [total, ...owners]) {
      for (const standing of STUCK)
        expect(opened(stuckSearch(standing, key))).toBe(counts[standing]);
    }
  });
});

test('the server knows each reason that the panel offers', async () => {
  const rows = await backend.query(
    'select text, private.loss_reason(text) as reason from unnest($1::text[]) as text',
    [[...REASON_TEXTS.keys()]],
  );
  expect(rows.map(({ text, reason }) => [text, reason])).toEqual([...REASON_TEXTS]);
});

test.each([
  ['read_period', { first_day: '2025-02-30', last_day: '2025-03-01' }, 'must be days'],
  ['read_period', { first_day: '2025-03-01', last_day: null }, 'must be days'],
  ['read_period', { first_day: '2025-03-02', last_day: '2025-03-01' }, 'at most 365 days after'],
  ['read_period', { first_day: '2020-01-01', last_day: '2025-03-01' }, 'at most 365 days after'],
  ['read_results', { group_by: 'source', first_day: 'ontem' }, 'must be days'],
])('%s refuses %o', async (name, args, reason) => {
  await expect(marketing(name, args)).rejects.toMatchObject({
    message: expect.stringContaining(reason),
  });
});

test("a new lead gives marketing's pull nothing to count", async () => {
  const pull = (known_team) =>
    marketing('pull_changes', { after_revision: 0, removed_after: 0, known_team });
  const { team } = await pull('');
  await marketing('submit_forms', { batch: JSON.stringify([submission()]) });
  expect((await pull(team.version)).team).toBeNull();
});
