import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { FUNCTIONS } from '../../src/remote/schema';
import { startBackend } from '../support/backend';
import { submission } from '../support/submissions';

const ROLES = ['visitor', 'member', 'unconfirmed', 'admin'];
const EVERYONE = ROLES;
const SIGNED_IN = ROLES.slice(1);
const ADMINS = ['admin'];
const NOBODY = [];

const unique = () => randomUUID().slice(0, 8);
let revision = 1_000_000;

/** Who may do what with each table. `row` makes a valid new row; `change` is a visible update. */
const TABLES = {
  site_content: {
    read: EVERYONE,
    write: ADMINS,
    row: () => ({ page_id: unique(), section_id: 'hero' }),
    change: () => ({ content: { at: unique() } }),
  },
  site_settings: {
    read: EVERYONE,
    write: ADMINS,
    row: () => ({ section: unique() }),
    change: () => ({ settings: { at: unique() } }),
  },
  site_styles: {
    read: EVERYONE,
    write: ADMINS,
    row: () => ({ section: unique() }),
    change: () => ({ styles: { at: unique() } }),
  },
  forms: {
    read: EVERYONE,
    write: ADMINS,
    row: () => ({ form_id: unique() }),
    change: () => ({ settings: { at: unique() } }),
  },
  form_submissions: {
    read: ADMINS,
    write: NOBODY,
    row: () => ({ form_id: 'contact', data: {} }),
    change: () => ({ data: { at: unique() } }),
  },
  document_versions: {
    read: ADMINS,
    write: NOBODY,
    row: () => ({ revision: revision++, key: 'settings/logo', value: {} }),
    change: () => ({ author: unique() }),
  },
  erased_submissions: {
    read: NOBODY,
    write: NOBODY,
    row: () => ({ id: randomUUID(), revision: revision++ }),
    change: () => ({ context: { at: unique() } }),
  },
  admins: {
    read: NOBODY,
    write: NOBODY,
    row: () => ({ email: `${unique()}@example.com` }),
    change: () => ({ created_at: '2020-01-01' }),
  },
  sync_state: {
    read: NOBODY,
    write: NOBODY,
    seeded: true,
    row: () => ({ singleton: true }),
    change: () => ({ submission_limit: 1 }),
  },
  profiles: {
    read: SIGNED_IN,
    write: NOBODY,
    seeded: true,
    row: () => ({ id: randomUUID() }),
    change: () => ({ full_name: unique() }),
  },
};

const CALLS = {
  submit_forms: { may: EVERYONE, args: () => ({ batch: JSON.stringify([submission()]) }) },
  pull_site: { may: EVERYONE, args: () => ({ known: '' }) },
  is_admin: { may: SIGNED_IN, args: () => ({}) },
  list_admins: { may: ADMINS, args: () => ({}) },
  set_admin: { may: ADMINS, args: () => ({ address: `${unique()}@example.com`, listed: true }) },
  apply_edits: { may: ADMINS, args: () => ({ batch: '[]' }) },
  push_actions: { may: ADMINS, args: () => ({ batch: '[]' }) },
  expired_uploads: { may: ADMINS, args: () => ({}) },
  pull_changes: { may: ADMINS, args: () => ({ after_revision: 0 }) },
};

let backend;
const clients = {};

async function signedIn(email, admin) {
  return (await backend.signIn(await backend.createUser({ email, admin }))).client;
}

beforeAll(async () => {
  backend = await startBackend();
  clients.visitor = backend.client();
  clients.member = await signedIn('member@example.com', false);
  clients.admin = await signedIn('admin@example.com', true);
  // On the list and holding a token, as on a project that lets people in before they confirm.
  clients.unconfirmed = await signedIn('unconfirmed@example.com', true);
  await backend.query(`update auth.users set email_confirmed_at = null where email like 'unconf%'`);
});
afterAll(() => backend.close());

/** The roles for which `attempt` has an effect. The least privileged go first. */
async function whoCan(attempt) {
  const able = [];
  for (const role of ROLES) if (await attempt(clients[role])) able.push(role);
  return able;
}

describe.each(Object.entries(TABLES))('table %s', (table, { read, write, seeded, row, change }) => {
  const contents = async () =>
    JSON.stringify(await backend.query(`select * from public.${table} t order by t::text`));
  const changes = (write) => async (client) => {
    const before = await contents();
    await write(client.from(table));
    return (await contents()) !== before;
  };
  const anyRow = (query) => query.not(Object.keys(row())[0], 'is', null);

  beforeAll(async () => {
    if (seeded) return;
    const { error } = await backend.client(backend.keys.secret).from(table).insert(row());
    expect(error).toBeNull();
  });

  test(`is read by: ${read.join(', ') || 'nobody'}`, async () => {
    expect(
      await whoCan(async (client) => (await client.from(table).select()).data?.length),
    ).toEqual(read);
  });

  test(`is written by: ${write.join(', ') || 'nobody'}`, async () => {
    expect(await whoCan(changes((from) => from.insert(row())))).toEqual(write);
    expect(await whoCan(changes((from) => anyRow(from.update(change()))))).toEqual(write);
    expect(await whoCan(changes((from) => anyRow(from.delete())))).toEqual(write);
  });
});

test.each(Object.entries(CALLS))(
  'function %s runs only for those who may',
  async (name, { may, args }) => {
    expect(await whoCan(async (client) => !(await client.rpc(name, args())).error)).toEqual(may);
  },
);

test('only a confirmed address on the list is an admin', async () => {
  expect(await whoCan(async (client) => (await client.rpc('is_admin')).data)).toEqual(ADMINS);
});

test('a profile is visible only to its owner', async () => {
  const { data } = await clients.member.from('profiles').select('id');
  expect(data).toEqual([{ id: (await clients.member.auth.getUser()).data.user.id }]);
});

test('only admins put pictures in Storage or remove them, and anyone sees them', async () => {
  const picture = new Blob([new Uint8Array([1, 2, 3])], { type: 'image/png' });
  const bucket = (client) => client.storage.from('media');
  expect(
    await whoCan(async (client) => !(await bucket(client).upload('a.png', picture)).error),
  ).toEqual(ADMINS);
  expect((await backend.fetch(`${backend.url}/storage/v1/object/public/media/a.png`)).status).toBe(
    200,
  );
  expect(
    await whoCan(async (client) => (await bucket(client).remove(['a.png'])).data?.length),
  ).toEqual(ADMINS);
});

test('the last admin cannot be removed, even with unconfirmed addresses on the list', async () => {
  const { error } = await clients.admin.rpc('set_admin', {
    address: ' Admin@Example.com ',
    listed: false,
  });
  expect(error.message).toBe('last_admin');
  expect((await clients.admin.rpc('is_admin')).data).toBe(true);
});

test('a token stops working when its session is signed out', async () => {
  const { client, token } = await backend.signIn({
    email: 'admin@example.com',
    password: 'senha-de-teste',
  });
  await client.auth.signOut({ scope: 'local' });
  const { status } = await backend
    .client()
    .rpc('pull_changes', { after_revision: 0 })
    .setHeader('Authorization', `Bearer ${token}`);
  expect(status).toBe(401);
});

describe('the schema', () => {
  test('has no table that the cases above leave out, and none without row-level security', async () => {
    const tables = await backend.query(
      `select tablename, rowsecurity from pg_tables where schemaname = 'public'`,
    );
    expect(tables.map(({ tablename }) => tablename).sort()).toEqual(Object.keys(TABLES).sort());
    expect(tables.filter(({ rowsecurity }) => !rowsecurity)).toEqual([]);
  });

  test("has the functions and arguments that the app's types declare", async () => {
    const functions = await backend.query(
      `select proname, pg_get_function_identity_arguments(oid) as args from pg_proc
       where pronamespace = 'public'::regnamespace`,
    );
    // Only release 1 calls apply_edits.
    const called = { ...FUNCTIONS, apply_edits: { batch: 'text' } };
    const declared = Object.entries(called).map(([name, args]) => [
      name,
      Object.entries(args)
        .map((arg) => arg.join(' '))
        .join(', '),
    ]);
    expect(Object.fromEntries(functions.map(({ proname, args }) => [proname, args]))).toEqual(
      Object.fromEntries(declared),
    );
    expect(Object.keys(CALLS).sort()).toEqual(Object.keys(called).sort());
  });

  test('gives every function an empty search path, and the API roles no private one', async () => {
    const loose = await backend.query(
      `select proname from pg_proc
       where pronamespace in ('public'::regnamespace, 'private'::regnamespace)
         and (proconfig is distinct from array['search_path=""']
           or pronamespace = 'private'::regnamespace
             and (has_function_privilege('anon', oid, 'execute') or has_function_privilege('authenticated', oid, 'execute')))`,
    );
    expect(loose).toEqual([]);
  });
});
