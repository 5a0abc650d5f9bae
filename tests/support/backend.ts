import { createHmac, randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@supabase/supabase-js';
import { accessOf } from '../../src/domain/team/roles';
import { addMember, createUser } from '../../src/host/backend/accounts';
import { openBackend } from '../../src/host/backend/backend';
import { migrationFiles } from '../../src/host/backend/migrations';
import { loadSecrets } from '../../src/host/backend/secrets';
import { ensureFolder, fingerprint } from '../../src/host/cached-folder';
import { CACHE, ROOT } from '../../src/host/paths';

export const ADMIN = { email: 'admin@example.com', password: 'senha-de-teste' };

/** A data folder with a migrated, empty database, made once for each set of migrations. */
export async function templateDataDir() {
  const version = await fingerprint([
    ...(await migrationFiles()),
    join(ROOT, 'src/host/backend/supabase.ts'),
  ]);
  const template = join(CACHE, 'databases', version);
  await ensureFolder(template, async (dataDir) => {
    await (await openBackend({ dataDir, siteUrl: 'http://localhost', onEmail() {} })).close();
  });
  return template;
}

/** A copy of the template, which is far quicker than making a database. */
export async function freshDataDir() {
  const template = await templateDataDir();
  const dataDir = await mkdtemp(join(process.env.VITRINE_TEST_TMP ?? tmpdir(), 'vitrine-data-'));
  await cp(join(template, 'database'), join(dataDir, 'database'), { recursive: true });
  return dataDir;
}

/** A statement that puts every table back as the migrations left it, under a new epoch. */
async function resetStatement(backend) {
  const tables = await backend.query(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables
     where schemaname not in ('pg_catalog', 'information_schema', 'supabase_migrations')`,
  );
  const steps = [];
  for (const { name } of tables) {
    const [{ rows }] = await backend.query(`select json_agg(t)::text as rows from ${name} t`);
    steps.push(`delete from ${name};`);
    if (rows) {
      steps.push(`insert into ${name} overriding system value
        select * from json_populate_recordset(null::${name}, $rows$${rows}$rows$);`);
    }
    if (name === 'public.sync_state') steps.push(`update ${name} set epoch = default;`);
  }
  return `do $reset$ begin set local session_replication_role = replica; ${steps.join('\n')} end $reset$`;
}

/** `token` as it would be two hours later: well signed, and expired. */
export async function expiredToken(dataDir, token) {
  const [header, body] = token.split('.');
  const claims = JSON.parse(Buffer.from(body, 'base64url').toString());
  const aged = { ...claims, iat: claims.iat - 7200, exp: claims.exp - 7200 };
  const text = `${header}.${Buffer.from(JSON.stringify(aged)).toString('base64url')}`;
  const { jwt } = await loadSecrets(dataDir);
  return `${text}.${createHmac('sha256', jwt).update(text).digest('base64url')}`;
}

/** The embedded backend in this process, on a temporary folder. It starts with no account. */
export async function startBackend(url = 'http://localhost') {
  const dataDir = await freshDataDir();
  const [emails, problems] = [[], []];
  const backend = await openBackend({
    dataDir,
    siteUrl: url,
    onEmail: (sent) => emails.push(sent),
    onProblem: (line) => problems.push(line),
  });
  const reset = await resetStatement(backend);

  const client = (key = backend.keys.publishable) =>
    createClient(url, key, {
      global: { fetch: backend.fetch },
      auth: { persistSession: false, autoRefreshToken: false, storageKey: randomUUID() },
      // Node 20 has no WebSocket, and nothing here uses Realtime.
      realtime: { transport: class {} },
    });

  return {
    ...backend,
    url,
    /** Every e-mail sent: `{ to, subject, text, html }`. */
    emails,
    /** The lines that the server would log. */
    problems,
    /** supabase-js as a visitor, or with `keys.secret` as the service role. */
    client,
    /** Takes `{ email, password?, fullName?, confirmed? = true, role? }`. `admin: true` is that role. */
    async createUser({ admin, role = admin && 'admin', ...given }) {
      const user = { password: ADMIN.password, ...given };
      const id = await createUser(backend, { ...user, cost: 4 });
      if (role) await addMember(backend, user.email, role);
      return { id, role, ...user };
    },
    /** supabase-js signed in as `user`, its access token, and the account that a device would store. */
    async signIn({ email, password, role }) {
      const signedIn = client();
      const { data, error } = await signedIn.auth.signInWithPassword({ email, password });
      if (error) throw error;
      const { user, access_token: token, refresh_token: refreshToken } = data.session;
      const name = user.user_metadata.full_name ?? '';
      const account = { userId: user.id, email, name, accessToken: token, refreshToken };
      return { client: signedIn, token, account: { ...account, ...accessOf(role || 'admin') } };
    },
    expired: (token) => expiredToken(dataDir, token),
    /** Like replacing the database: no row, no account, a new epoch. */
    async reset() {
      emails.length = problems.length = 0;
      await backend.query(reset);
    },
    async close() {
      await backend.close();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

let shared;

/** One backend for all of a worker's files, emptied for each. Opening one takes longer than most files do. */
export async function sharedBackend() {
  shared ??= await startBackend();
  await shared.reset();
  return shared;
}
