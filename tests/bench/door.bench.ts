// What storing a lead costs, beside release 2's migrations in the same run. The two take turns, call by call.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { getAuthSchemaSql, getStorageSchemaSql, SUPABASE_AUTH_HELPERS_SQL } from '@supabase/lite';
import { createPgliteConnection } from '@supabase/lite/pglite';
import { API_ROLES_SQL } from '../../src/host/backend/migrations';
import { splitMigrations } from '../db/release-2';
import { median } from '../support/median';
import { findPostgres, startPostgres } from '../support/postgres';
import { standLead } from '../support/submissions';

const TARGET = 1.2;
/** Leads in a call, and calls. */
const SIZES = [
  [100, 21],
  [1, 301],
];
const { released, later } = await splitMigrations();

async function openPglite(migrations) {
  const { driver } = await createPgliteConnection({});
  const platform = [getAuthSchemaSql(), SUPABASE_AUTH_HELPERS_SQL, getStorageSchemaSql()];
  for (const sql of [API_ROLES_SQL, ...platform]) await driver.exec(sql);
  for (const file of migrations) await driver.exec(readFileSync(file, 'utf8'));
  return driver;
}

let count = 0;
/** Every seventh is by someone who has written before. */
function nextLead() {
  count += 1;
  const person = count % 7 === 0 && count > 200 ? count - 200 : count;
  const lead = standLead();
  const phone = `119${60_000_000 + person * 7}`;
  Object.assign(lead.data, {
    name: `Visitante da Silva ${person}`,
    email: `pessoa${person}@example.com`,
    phone,
    phone_e164: `+55${phone}`,
  });
  return lead;
}

/** The median cost of a lead in each database, in milliseconds. */
async function costs(databases, size, calls) {
  const times = databases.map(() => []);
  for (let call = 0; call < calls; call += 1) {
    const batch = JSON.stringify(Array.from({ length: size }, nextLead));
    for (const at of call % 2 ? [0, 1] : [1, 0]) {
      const started = performance.now();
      await databases[at].query('select public.submit_forms($1)', [batch]);
      times[at].push((performance.now() - started) / size);
    }
  }
  return times.map(median);
}

const table = {};
let missed = false;
async function measure(name, open) {
  const databases = [await open(released), await open([...released, ...later])];
  const inBoth = (sql, values) => Promise.all(databases.map((held) => held.query(sql, values)));
  await inBoth('update public.sync_state set submission_limit = 1000000');
  for (const email of ['a', 'b', 'c', 'd', 'e'].map((seller) => `${seller}@example.com`)) {
    const account = 'insert into auth.users (id, email, email_confirmed_at) values ($1, $2, now())';
    await inBoth(account, [randomUUID(), email]);
    await inBoth(`insert into public.admins (email, role) values ($1, 'sales')`, [email]);
  }
  await costs(databases, 100, 10);
  await inBoth('analyze');
  for (const rule of ['off', 'turn']) {
    await inBoth('update public.sync_state set assignment = $1', [rule]);
    for (const [size, calls] of SIZES) {
      const [before, now] = await costs(databases, size, calls);
      table[`${name}, rule ${rule}, ${size} a call`] = {
        'release 2 (ms a lead)': Number(before.toFixed(2)),
        'today (ms a lead)': Number(now.toFixed(2)),
        [`ratio (target ${TARGET})`]: Number((now / before).toFixed(2)),
      };
      missed ||= now / before > TARGET;
    }
  }
  return databases;
}

if (findPostgres()) {
  const postgres = await startPostgres();
  await measure('PostgreSQL', async (migrations) =>
    (await postgres.createDatabase(`door_${migrations.length}`, { migrations }))(),
  ).finally(() => postgres.close());
}
for (const database of await measure('PGlite', openPglite)) await database.close();
console.table(table);
// Set last, because PGlite resets the exit code.
process.exitCode = missed ? 1 : 0;
