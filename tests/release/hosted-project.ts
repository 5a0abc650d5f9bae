// A hosted Supabase project, from the parts of one that can run on one machine.
import { join } from 'node:path';
import { withLog } from '../../src/host/backend/library-log';
import { withApi } from '../../src/host/server/api';
import { listen } from '../../src/host/server/listen';
import { findPostgres, startPostgres } from '../support/postgres';
import { startApi } from '../support/postgres-api';

export const KEYS = {
  publishable: 'sb_publishable_for-the-rehearsal-0123456789',
  secret: 'sb_secret_for-the-rehearsal-0123456789',
};

const quiet = () => undefined;

/** PostgreSQL with no migration applied. PostgREST and GoTrue are not to be had, so `@supabase/lite` is its API. */
export async function startProject(folder) {
  if (!findPostgres()) throw new Error('The rehearsal needs PostgreSQL: install its server.');
  const [postgres, listener] = [await startPostgres(), await listen('127.0.0.1', 0)];
  const connect = await postgres.createDatabase('project', { migrations: [] });
  const owner = await connect();
  // A hosted project allows this setting, for restoring.
  await owner.query('grant set on parameter session_replication_role to project_owner');
  await owner.query('set role project_owner');

  const settings = {
    api: { max_rows: 1000, external_url: listener.url },
    auth: {
      publishable_key: KEYS.publishable,
      secret_key: KEYS.secret,
      email: { enable_confirmations: true },
    },
  };
  let api;
  /** The API reads the schema when it starts. */
  async function restartApi() {
    await api?.close();
    api = await withLog(quiet, () =>
      startApi(postgres.url('project', 'postgres'), join(folder, 'uploads'), settings),
    );
    const backend = {
      keys: KEYS,
      fetch: (url, init) => withLog(quiet, () => api.fetch(url, init)),
    };
    listener.serve(withApi(backend, (_request, response) => response.writeHead(404).end()));
  }

  return {
    url: listener.url,
    /** The connection string, for a role that is not a superuser. */
    databaseUrl: `${postgres.url('project')}?sslmode=disable`,
    /** The SQL editor, as that role. */
    query: async (sql, parameters) => (await owner.query(sql, parameters)).rows,
    restartApi,
    async close() {
      await listener.close();
      await api?.close();
      await postgres.close();
    },
  };
}
