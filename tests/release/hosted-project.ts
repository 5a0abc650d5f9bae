// A hosted Supabase project, from the parts of one that can run on one machine.
import { join } from 'node:path';
import { withLog } from '../../src/host/backend/library-log';
import { withApi } from '../../src/host/server/api';
import { listen } from '../../src/host/server/listen';
import { findPostgres, startPostgres } from '../support/postgres';
import { startApi } from '../support/postgres-api';
import { startFunction } from './tools';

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
  const functions = new Map();
  /** The gateway passes a function the path from its own name on. */
  async function gateway(url, init) {
    const [, path, name] = /\/functions\/v1\/((\w+).*)/.exec(url) ?? [];
    if (!name) return withLog(quiet, () => api.fetch(url, init));
    if (!functions.has(name))
      return Response.json({ message: 'Requested function was not found' }, { status: 404 });
    const { method, body } = init;
    const reply = await fetch(functions.get(name).url + path, {
      method,
      body,
      headers: { 'accept-encoding': 'identity' },
      redirect: 'manual',
    });
    const headers = [...reply.headers].filter(([header]) => header !== 'transfer-encoding');
    return new Response(reply.body, { status: reply.status, headers });
  }
  /** The API reads the schema when it starts. */
  async function restartApi() {
    await api?.close();
    api = await withLog(quiet, () =>
      startApi(postgres.url('project', 'postgres'), join(folder, 'uploads'), settings),
    );
    const backend = { keys: KEYS, fetch: gateway };
    listener.serve(withApi(backend, (_request, response) => response.writeHead(404).end()));
  }

  return {
    url: listener.url,
    /** The connection string, for a role that is not a superuser. */
    databaseUrl: `${postgres.url('project')}?sslmode=disable`,
    /** The SQL editor, as that role. */
    query: async (sql, parameters) => (await owner.query(sql, parameters)).rows,
    restartApi,
    /** Starts an Edge Function under Deno, with the settings that a project gives it. */
    async deploy(name, more) {
      const keys = JSON.stringify({ default: KEYS.secret });
      const given = { SUPABASE_URL: listener.url, SUPABASE_SECRET_KEYS: keys, ...more };
      return functions.set(name, await startFunction(name, given)).get(name);
    },
    async close() {
      for (const { stop } of functions.values()) await stop();
      await listener.close();
      await api?.close();
      await postgres.close();
    },
  };
}
