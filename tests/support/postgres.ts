import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { getAuthSchemaSql, getStorageSchemaSql, SUPABASE_AUTH_HELPERS_SQL } from '@supabase/lite';
import pg from 'pg';
import { API_ROLES_SQL, migrationFiles } from '../../src/host/backend/migrations';
import { listen } from '../../src/host/server/listen';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65_534;

/** The folder of PostgreSQL's server programs, if they are installed. */
export function findPostgres() {
  const debian = existsSync(DEBIAN)
    ? readdirSync(DEBIAN).map((major) => join(DEBIAN, major, 'bin'))
    : [];
  return [...(process.env.PATH ?? '').split(delimiter), ...debian].find((folder) =>
    existsSync(join(folder, 'initdb')),
  );
}

/** What some hosted projects grant on everything new. */
export const DEFAULT_GRANTS = ['tables', 'sequences', 'functions']
  .map(
    (kind) =>
      `alter default privileges in schema public grant all on ${kind} to anon, authenticated, service_role;`,
  )
  .join('');

/** A connection set up as PostgREST does for one caller. */
export async function connectAs(connect, role, claims = {}) {
  const client = await connect();
  await client.query(
    `select set_config('role', $1, false), set_config('request.jwt.claims', $2, false),
            set_config('request.jwt.claim.sub', $3, false)`,
    [role, JSON.stringify({ role, ...claims }), claims.sub ?? ''],
  );
  return client;
}

/** A PostgreSQL server of the test's own, on loopback and a temporary folder. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'vitrine-postgres-'));
  // PostgreSQL does not run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const program = (name) => join(findPostgres(), name);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(
    program('initdb'),
    ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );

  const probe = await listen('127.0.0.1', 0);
  const { port } = new URL(probe.url);
  await probe.close();
  const server = spawn(
    program('postgres'),
    ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', '', '-F'],
    options,
  );
  await new Promise((resolve, reject) => {
    let log = '';
    server.stderr.on('data', (chunk) => (log += chunk).includes('ready to accept') && resolve());
    server.on('exit', () => reject(new Error(log)));
  });

  const clients = [];
  async function connect(database) {
    const client = new pg.Client({ host: '127.0.0.1', port, user: 'postgres', database });
    await client.connect();
    clients.push(client);
    return client;
  }
  const maintenance = await connect('postgres');
  // Like the role that migrates a hosted project, it is not a superuser.
  await maintenance.query(`${API_ROLES_SQL}; create role project_owner login bypassrls`);

  return {
    url: (database, role = 'project_owner') => `postgresql://${role}@127.0.0.1:${port}/${database}`,
    /** Migrates a new database, and gives the function that opens a connection to it. */
    async createDatabase(name, { defaultGrants, migrations }) {
      await maintenance.query(`create database ${name} owner project_owner`);
      const owner = await connect(name);
      await owner.query('set role project_owner');
      for (const sql of [getAuthSchemaSql(), SUPABASE_AUTH_HELPERS_SQL, getStorageSchemaSql()]) {
        await owner.query(sql);
      }
      await owner.query(
        'grant usage on schema public, auth, storage to anon, authenticated, service_role',
      );
      if (defaultGrants) await owner.query(DEFAULT_GRANTS);
      for (const file of migrations ?? (await migrationFiles()))
        await owner.query(readFileSync(file, 'utf8'));
      return () => connect(name);
    },
    async close() {
      await Promise.all(clients.map((client) => client.end()));
      server.kill('SIGINT');
      await once(server, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
