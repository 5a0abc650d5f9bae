import { createHmac } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addMember, createUser } from '../../src/host/backend/accounts';
import { openBackend } from '../../src/host/backend/backend';
import { migrationFiles } from '../../src/host/backend/migrations';
import { loadSecrets } from '../../src/host/backend/secrets';
import { ensureFolder, fingerprint } from '../../src/host/cached-folder';
import { CACHE, ROOT } from '../../src/host/paths';
import { apiClient } from './api-client';
import { claimsOf, shortCutTo } from './short-cut';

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

/**
 * A statement that puts every table back as the migrations left it, under a new epoch. Turning the
 * triggers off would make PostgreSQL plan every function again, so a second pass removes what they wrote.
 */
async function resetStatement(backend) {
  const tables = await backend.query(
    `select format('%I.%I', schemaname, tablename) as name from pg_tables
     where schemaname not in ('pg_catalog', 'information_schema', 'supabase_migrations')`,
  );
  const [emptying, refilling] = [[], []];
  for (const { name } of tables) {
    const [{ rows }] = await backend.query(`select json_agg(t)::text as rows from ${name} t`);
    if (!rows) emptying.push(`if exists (select from ${name}) then delete from ${name}; end if;`);
    else {
      refilling.push(`delete from ${name}; insert into ${name} overriding system value
        select * from json_populate_recordset(null::${name}, $rows$${rows}$rows$);`);
    }
  }
  await backend.query('create schema testing');
  await backend.query(`create procedure testing.reset() language plpgsql as $reset$ begin
    -- A receipt goes only with its person.
    if exists (select from private.cof_sendings) then
      delete from public.form_submissions;
      perform private.erase_lead(lead_id) from private.cof_sendings;
    end if;
    for pass in 1..2 loop ${emptying.join('\n')} end loop;
    ${refilling.join('\n')}
    update public.sync_state set epoch = default;
  end $reset$`);
  return 'call testing.reset()';
}

/** `token` as it would be two hours later: well signed, and expired. */
export async function expiredToken(dataDir, token) {
  const [header] = token.split('.');
  const claims = claimsOf(token);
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

  const tokens = new Set();
  const callDirectly = await shortCutTo(backend, tokens);
  const client = (key = backend.keys.publishable) => apiClient(url, key, backend.fetch);

  return {
    ...backend,
    url,
    /** Every e-mail sent: `{ to, subject, text, html }`. */
    emails,
    /** The lines that the server would log. */
    problems,
    /** supabase-js as a visitor, or with `keys.secret` as the service role. */
    client,
    /** A quicker `fetch` for the sync engine, with no session or one from `signIn`. */
    async shortCut(address, init) {
      const text = await callDirectly(address, init);
      return text ? new Response(text) : backend.fetch(address, init);
    },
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
      tokens.add(token);
      const name = user.user_metadata.full_name ?? '';
      const account = { userId: user.id, email, name, accessToken: token, refreshToken };
      return { client: signedIn, token, account: { ...account, role: role || 'admin' } };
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

/** It is never crashed or timed, so no commit waits for the disk, a query is planned once, and a password's hash is cheap. */
export async function startQuickBackend(url = globalThis.location?.origin) {
  process.env.LITE_AUTH_BCRYPT_COST = '4';
  const backend = await startBackend(url);
  await backend.query('set synchronous_commit = off');
  await backend.query('set plan_cache_mode = force_generic_plan');
  return backend;
}

let shared;

/** One backend for all of a worker's files, emptied for each. Opening one takes longer than most files do. */
export async function sharedBackend() {
  shared ??= await startQuickBackend();
  await shared.reset();
  return shared;
}
