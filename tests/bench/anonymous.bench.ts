// How long one anonymous call can make a real lead wait, beside an ordinary batch of 100.
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { SAME_ORIGIN_KEY } from '../../src/domain/same-origin-key';
import { createUser } from '../../src/host/backend/accounts';
import { ADMIN } from '../support/backend';
import { median } from '../support/median';
import { findPostgres, startPostgres } from '../support/postgres';
import { startServer } from '../support/server';
import { standLead, submission } from '../support/submissions';

const ROUNDS = 15;
const TARGET = 2;
const ORDINARY = 'An ordinary batch of 100';
const NO_RATE_LIMIT = 'update public.sync_state set submission_limit = 100000000';

const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const noise = (length) => randomBytes(length).toString('base64').slice(0, length);
const fields = (count, value) =>
  Object.fromEntries(times(count, (at) => [`f${at.toString(36)}`, value(at)]));
const batchOf = (count, make) => JSON.stringify(times(count, make));

let people = 0;
/** A stand's lead from someone who has not written before. */
function newcomer() {
  const [lead, phone] = [standLead(), `119${60_000_000 + (people += 1)}`];
  Object.assign(lead.data, {
    email: `pessoa${people}@example.com`,
    phone,
    phone_e164: `+55${phone}`,
  });
  return lead;
}

/** Each gives the text of a batch. `submit` is for what must be stored beforehand. */
const BATCHES = {
  [ORDINARY]: () => batchOf(100, newcomer),
  '100 leads of one person': () => batchOf(100, standLead),
  '100 leads of random text, 256 KB': () =>
    batchOf(100, () => submission({ message: noise(2400) })),
  '16 leads of 16 KB': () => batchOf(16, () => submission({ message: noise(16_000) })),
  '100 leads of 88 values, with a bad time': () =>
    batchOf(100, () =>
      submission(
        fields(88, () => noise(17)),
        { captured_at: '2026-01-01 Nowhere/City' },
      ),
    ),
  '100 leads of 88 long numbers': () => batchOf(100, () => submission(fields(88, () => 1e99))),
  '100 leads of backslashes': () => batchOf(100, () => submission({ message: '\\'.repeat(1200) })),
  '100 items with a NUL at the end': () =>
    batchOf(100, () => submission({ ...fields(200, () => 1), last: '\0' })),
  '100 ratings of 16 KB leads': async (submit) => {
    const context = { device_id: 'tablet', ...fields(80, () => noise(12).repeat(15)) };
    const leads = times(100, () => submission({}, { context }));
    for (let at = 0; at < 100; at += 10) await submit(JSON.stringify(leads.slice(at, at + 10)));
    const rating = { version: 1, ...fields(80, () => noise(19)) };
    return batchOf(100, (at) => ({
      ...leads[at],
      data: undefined,
      context: { device_id: 'tablet' },
      rating,
    }));
  },
  '130,000 numbers, 8 levels deep': () => `[[[[[[[[${times(130_000, () => 1)}]]]]]]]]`,
  'A list of 130,000 numbers': () => `[[${times(130_000, () => 1)}]]`,
  'An id of 50,000 long numbers': () => `[{"id":[${times(50_000, () => '1e99')}]}]`,
  'One item of 25,000 keys': () => JSON.stringify([fields(25_000, () => 1)]),
  '45 KB of 1e131071': () => `[[${times(5000, () => '1e131071')}]]`,
  '6,000 nested brackets': () => '['.repeat(6000) + ']'.repeat(6000),
};

const account = () => ({ email: `${randomUUID()}@example.com`, password: noise(72) });

/** The embedded server has one thread, so its other paths can hold up a lead too. */
const REQUESTS = {
  'A sign-up': () => ['/auth/v1/signup', { ...account(), data: fields(300, () => 1) }],
  'A wrong password': () => [
    '/auth/v1/token?grant_type=password',
    { ...account(), email: ADMIN.email },
  ],
  'A body of 8 MB': () => ['/rest/v1/site_content', { content: 'a'.repeat(8_000_000) }],
  'A body of 250,000 brackets': () => [
    '/rest/v1/rpc/submit_forms',
    `{"batch":${'['.repeat(250_000)}${']'.repeat(250_000)}}`,
  ],
  'A read with 100 filters': () => [`/rest/v1/forms?${'form_id=like.*a*&'.repeat(100)}`],
  'An insert of 250 rows': () => ['/rest/v1/forms', times(250, () => ({ form_id: 1 }))],
  'Removing 900 pictures': () => [
    '/storage/v1/object/media',
    { prefixes: times(900, () => 'a') },
    'DELETE',
  ],
};

/** Sends leads one after another for as long as `rival` runs, and gives the slowest one's time. */
async function slowestLead(submit, rival) {
  const state = { running: true, slowest: 0 };
  const ended = rival().finally(() => (state.running = false));
  do {
    const [batch, started] = [batchOf(1, newcomer), performance.now()];
    const [receipt] = await submit(batch);
    if (receipt?.status !== 'received') throw new Error('A real lead was refused');
    state.slowest = Math.max(state.slowest, performance.now() - started);
  } while (state.running);
  await ended;
  return state.slowest;
}

/** Each rival prepares a call and gives the function that makes it. Rounds interleave them all. */
async function report(title, submit, rivals) {
  const all = { alone: () => async () => undefined, ...rivals };
  const waits = Object.fromEntries(Object.keys(all).map((name) => [name, []]));
  for (let round = 0; round <= ROUNDS; round += 1) {
    for (const [name, prepare] of Object.entries(all)) {
      const wait = await slowestLead(submit, await prepare());
      // The first round only warms up.
      if (round > 0) waits[name].push(wait);
    }
  }
  const delay = (name) => Math.max(0, median(waits[name]) - median(waits.alone));
  const rows = Object.keys(rivals).map((name) => ({
    call: name,
    'delay (ms)': Number(delay(name).toFixed(1)),
    [`ratio (target ${TARGET})`]: Number((delay(name) / delay(ORDINARY)).toFixed(2)),
  }));
  console.log(`${title}: a lead alone takes ${median(waits.alone).toFixed(1)} ms`);
  console.table(rows);
}

const rivalsOf = (makers, prepare) =>
  Object.fromEntries(Object.entries(makers).map(([name, make]) => [name, () => prepare(make)]));

async function onPostgres() {
  const postgres = await startPostgres();
  const connect = await postgres.createDatabase('bench', { defaultGrants: false });
  await (await connect()).query(NO_RATE_LIMIT);
  const visitor = async () => {
    const client = await connect();
    await client.query('set role anon');
    return (batch) =>
      client.query('select public.submit_forms($1) as reply', [batch]).then(
        ({ rows }) => rows[0].reply,
        () => [],
      );
  };
  const [lead, rival] = [await visitor(), await visitor()];
  const rivals = rivalsOf(BATCHES, async (make) => {
    const batch = await make(rival);
    return () => rival(batch);
  });
  await report('PostgreSQL', lead, rivals);
  await postgres.close();
}

async function onEmbedded() {
  const { url, backend, close } = await startServer();
  await backend.query(NO_RATE_LIMIT);
  await createUser(backend, ADMIN);
  const prepared = (path, sent, method = sent ? 'POST' : 'GET') => {
    const body = sent && Buffer.from(typeof sent === 'string' ? sent : JSON.stringify(sent));
    const headers = { apikey: SAME_ORIGIN_KEY, 'content-type': 'application/json' };
    return async () => (await fetch(url + path, { method, headers, body })).json();
  };
  const submitting = (batch) => prepared('/rest/v1/rpc/submit_forms', { batch });
  const submit = (batch) => submitting(batch)();
  await report('Embedded', submit, {
    ...rivalsOf(BATCHES, async (make) => submitting(await make(submit))),
    ...rivalsOf(REQUESTS, (make) => prepared(...make())),
    // Pages name their own address, so each new host name has one rendered again.
    'The home page under a new host name': () => async () => {
      const headers = { host: `${randomUUID()}.localhost`, 'accept-encoding': 'br' };
      const [response] = await once(get(url, { headers }), 'response');
      await response.toArray();
    },
  });
  await close();
}

if (findPostgres()) await onPostgres();
else console.log('PostgreSQL is not installed, so only the embedded backend is measured.');
await onEmbedded();
