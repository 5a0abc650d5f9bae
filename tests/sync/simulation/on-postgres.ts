import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from '../../support/postgres';
import { startApi } from '../../support/postgres-api';

// The API prints each call that the database refuses, as it does to a seller who has been removed.
const { error: printError } = console;
console.error = (error, ...rest) => /^PT40[13]$/.test(error?.code) || printError(error, ...rest);

/** Supabase's API on a PostgreSQL server, which runs the migrations' functions many times faster than PGlite. */
export async function backendOnPostgres() {
  const postgres = await startPostgres();
  const client = await (await postgres.createDatabase('simulation', { defaultGrants: true }))();
  // Planning a statement costs more than running it, on tables this small.
  await client.query('set plan_cache_mode = force_generic_plan; set synchronous_commit = off');
  const keys = { publishable: 'sb_publishable_for-the-simulation-0123456789' };
  const uploads = await mkdtemp(join(tmpdir(), 'vitrine-uploads-'));
  const api = await startApi(postgres.url('simulation', 'postgres'), uploads, {
    auth: { publishable_key: keys.publishable },
  });
  return {
    url: 'http://localhost',
    keys,
    fetch: api.fetch,
    query: async (sql, parameters) => (await client.query(sql, parameters)).rows,
    async close() {
      await api.close();
      await postgres.close();
      await rm(uploads, { recursive: true });
    },
  };
}
