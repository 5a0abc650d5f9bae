import assert from 'node:assert/strict';
import { startRelease2 } from '../db/release-2';
import { median } from '../support/median';
import { findPostgres, startPostgres } from '../support/postgres';
import { submission } from '../support/submissions';

const LEADS = 50_000;
const NAMES = ['Maria', 'José', 'Ana', 'João', 'Paulo', 'Carla', 'Rui'];
const STAGES = ['contacted', 'meeting', 'cof', 'contract', 'lost'];
const AT = '2026-03-02T12:00:00.000Z';

/** Three leads in twenty are by someone who wrote some 250 leads before. */
const personOf = (at) => (at >= 300 && at % 20 < 3 ? at - 250 : at);

const leads = Array.from({ length: LEADS }, (_, at) => {
  const person = personOf(at);
  const data = {
    name: `${NAMES[person % NAMES.length]} Exemplo ${person}`,
    phone: `119${60_000_000 + person * 7}`,
    email: `pessoa${person}@example.com`,
  };
  return submission(data, { context: { page_url: '/', utm_source: `fonte-${at % 9}` } });
});
const people = new Set(leads.map((_, at) => personOf(at))).size;
const worked = leads.filter((_, at) => at % 4 < 2);

const workOn = (at, seller) => ({
  ...seller.owns,
  stage: STAGES[at % STAGES.length],
  firstContactAt: AT,
  nextAction: new Date(Date.parse(AT) + (at % 300) * 86_400_000).toISOString().slice(0, 10),
  'note:1': { text: `Nota ${at}`, author: seller.owns.owner, at: AT },
  'call:1': { channel: 'phone', outcome: 'talked', author: seller.owns.owner, at: AT },
});

async function timed(run) {
  const started = performance.now();
  await run();
  return Math.round(performance.now() - started);
}

async function measureReads({ admin, query }) {
  await query('vacuum analyze form_submissions');
  const results = [];
  for (const group of ['source', 'campaign', 'event', 'model', 'owner'])
    results.push(await timed(() => admin.client.query('select read_results($1)', [group])));
  async function pullAll() {
    for (let after = 0; ;) {
      const sql = 'select pull_changes(after_revision => $1, removed_after => 0) as page';
      const [{ page }] = (await admin.client.query(sql, [after])).rows;
      if (page.leads.length === 0) return;
      after = Math.max(...page.leads.map(({ revision }) => revision));
    }
  }
  return {
    "an admin's first pull (ms)": await timed(pullAll),
    'read_results (ms)': median(results),
  };
}

async function measure(postgres) {
  const project = await startRelease2(postgres, 'upgrade');
  const { admin, ana, beto, query } = project;
  for (let at = 0; at < LEADS; at += 100) {
    await project.submit(...leads.slice(at, at + 100));
    if (at === 1000) await query('analyze');
  }
  const works = worked.map((lead, at) => [lead, { work: workOn(at, at % 3 ? ana : beto) }]);
  for (let at = 0; at < works.length; at += 100) await admin.push(...works.slice(at, at + 100));
  const before = await measureReads(project);
  const time = await timed(() => project.upgrade());

  const [counts] = await query(`select
    (select count(*)::int from form_submissions) as leads,
    (select count(*)::int from form_submissions where person_id is null) as people,
    (select count(*)::int from activities where kind = 'note') as notes,
    (select count(*)::int from activities where kind = 'call') as calls,
    (select count(*)::int from activities where kind = 'stage') as stages`);
  const each = worked.length;
  assert.deepEqual(counts, { leads: LEADS, people, notes: each, calls: each, stages: each });
  // Each date is on its person's record, or on one of the two that a join kept.
  const dates = await query(`
    select lead.id, array[person.work ->> 'nextAction'] || array(
      select unnest(array[data #>> '{former,nextAction}', data #>> '{brought,nextAction}'])
      from activities where person_id = person.id and kind = 'join'
    ) as days
    from form_submissions as lead join form_submissions as person on person.id = coalesce(lead.person_id, lead.id)`);
  const daysOf = new Map(dates.map(({ id, days }) => [id, days]));
  for (const [{ id }, { work }] of works) assert(daysOf.get(id).includes(work.nextAction));

  console.log(`${LEADS} leads became ${people} people in ${(time / 1000).toFixed(1)} s.`);
  console.table({ 'Release 2': before, Today: await measureReads(project) });
}

if (findPostgres()) {
  const postgres = await startPostgres();
  await measure(postgres).finally(() => postgres.close());
} else console.log('Skipped: PostgreSQL is not installed.');
