import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { ADMIN, sharedBackend } from '../support/backend';

const EMAIL = 'pessoa@example.com';
const [STRANGERS, OWNERS] = ['senha-do-intruso', 'senha-do-dono'];

let backend, admin;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  admin = (await backend.signIn(await backend.createUser({ ...ADMIN, admin: true }))).client;
});

const list = () => backend.query('insert into public.admins (email) values ($1)', [EMAIL]);
const invite = async (member_role = 'sales') =>
  (await admin.rpc('invite_member', { address: ' Pessoa@Example.com', member_role })).data;

async function signUp(password, data) {
  // The server spaces out the e-mails to one address.
  await backend.query(`set session_replication_role = replica`);
  await backend.query(`update auth.users set confirmation_sent_at = now() - interval '2 minutes'`);
  await backend.query(`reset session_replication_role`);
  return backend.client().auth.signUp({ email: EMAIL, password, options: { data } });
}

/** The client of whoever opens the last e-mail's link. */
async function followLink() {
  const [link] = backend.emails.at(-1).text.match(/http\S+/);
  const { hash } = new URL((await backend.fetch(link)).headers.get('location'));
  const client = backend.client();
  await client.auth.refreshSession({
    refresh_token: new URLSearchParams(hash.slice(1)).get('refresh_token'),
  });
  return client;
}

/** The role that a password gives: null for none, and undefined if it does not sign in. */
const roleWith = (password) =>
  backend.signIn({ email: EMAIL, password }).then(
    async ({ client }) => (await client.rpc('my_role')).data,
    () => undefined,
  );

test('an account that is listed once it is confirmed is an admin', async () => {
  await signUp(OWNERS);
  await followLink();
  await list();
  expect(await roleWith(OWNERS)).toBe('admin');
});

test('an address that is listed with no account lets in only whoever holds an invitation', async () => {
  await list();
  await signUp(STRANGERS);
  const stranger = await followLink();
  const change = { address: EMAIL, member_role: 'admin', is_away: false, own_states: [] };
  await admin.rpc('save_member', change).throwOnError();
  expect(await roleWith(STRANGERS)).toBeNull();
  await stranger.rpc('accept_invitation', { token: await invite() }).throwOnError();
  expect(await roleWith(STRANGERS)).toBe('sales');
});

test('the place of a deleted account goes to no later one under its address', async () => {
  await backend.createUser({ email: EMAIL, admin: true });
  await backend.query('delete from auth.users where email = $1', [EMAIL]);
  await signUp(STRANGERS);
  await followLink();
  expect(await roleWith(STRANGERS)).toBeNull();
});

test.each([
  ['signs up too', [list, () => signUp(STRANGERS), () => signUp(OWNERS)]],
  ["is listed later, and opens the stranger's link", [() => signUp(STRANGERS), list]],
  [
    'asks for a new password',
    [list, () => signUp(STRANGERS), () => backend.client().auth.resetPasswordForEmail(EMAIL)],
  ],
])("a stranger's password ends when the address's owner %s", async (_name, steps) => {
  for (const step of steps) await step();
  const owner = await followLink();
  expect(await roleWith(STRANGERS)).toBeUndefined();
  expect((await owner.rpc('my_access')).data).toMatchObject({ role: null, has_password: false });
  await owner.auth.updateUser({ password: OWNERS });
  await owner.rpc('accept_invitation', { token: await invite() });
  expect(await roleWith(OWNERS)).toBe('sales');
});

test.each(['before', 'after'])(
  'an account that takes an address %s it is listed gains nothing',
  async (when) => {
    const { client } = await backend.signIn(
      await backend.createUser({ email: 'outro@example.com', password: STRANGERS }),
    );
    if (when === 'after') await list();
    await client.auth.updateUser({ email: EMAIL });
    await followLink();
    if (when === 'before') await list();
    expect(await roleWith(STRANGERS)).toBeNull();
  },
);

test('a member who changes their address keeps their place, and leaves none behind', async () => {
  await admin.auth.updateUser({ email: EMAIL });
  await followLink();
  expect(await roleWith(ADMIN.password)).toBe('admin');
  const { client } = await backend.signIn(await backend.createUser({ email: ADMIN.email }));
  expect((await client.rpc('my_role')).data).toBeNull();
});

test('a new password ends the other sessions, and a sign-out its own', async () => {
  const pull = async (client) =>
    (await client.rpc('pull_changes', { after_revision: 0, removed_after: 0 })).status;
  const [other, leaving] = [await backend.signIn(ADMIN), await backend.signIn(ADMIN)];
  await leaving.client.auth.signOut({ scope: 'local' });
  const stale = backend.client().rpc('pull_changes', { after_revision: 0, removed_after: 0 });
  expect((await stale.setHeader('Authorization', `Bearer ${leaving.token}`)).status).toBe(401);
  expect(await pull(other.client)).toBe(200);
  await admin.auth.updateUser({ password: OWNERS });
  expect([await pull(admin), await pull(other.client)]).toEqual([200, 401]);
});

test('a sign-up gets the same answer whether or not the address has an account', async () => {
  const answer = async () => ({ ...(await signUp(OWNERS)).data.user, id: '' });
  const [fresh, unconfirmed] = [await answer(), await answer()];
  await followLink();
  expect([unconfirmed, await answer()]).toEqual([fresh, fresh]);
});

test('the last admin can neither leave nor step down, whoever else is listed', async () => {
  await list();
  await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  const address = ' Admin@Example.com ';
  const attempts = [
    await admin.rpc('remove_member', { address }),
    await admin.rpc('save_member', {
      address,
      member_role: 'sales',
      is_away: false,
      own_states: [],
    }),
  ];
  expect(attempts.map(({ error }) => error?.message)).toEqual(['last_admin', 'last_admin']);
  expect((await admin.rpc('my_role')).data).toBe('admin');
});

describe('an invitation', () => {
  const open = (token) => backend.client().rpc('open_invitation', { token });
  const accept = async (token, password) =>
    (await backend.signIn({ email: EMAIL, password })).client.rpc('accept_invitation', { token });

  test("lets its holder in once, with no e-mail, over a stranger's sign-up", async () => {
    await signUp(STRANGERS);
    const token = await invite();
    expect((await open(token)).data).toEqual({ email: EMAIL, role: 'sales', has_account: false });
    await signUp(OWNERS, { invitation: token });
    await accept(token, OWNERS);
    expect([await roleWith(OWNERS), await roleWith(STRANGERS)]).toEqual(['sales', undefined]);
    expect((await open(token)).status).toBe(410);
    expect(
      JSON.stringify(await backend.query('select * from auth.users, public.admins')),
    ).not.toContain(token);
  });

  test('gives nothing to an account of its address that lacks the token', async () => {
    const token = await invite();
    await signUp(STRANGERS, { invitation: 'palpite' });
    expect(await roleWith(STRANGERS)).toBeUndefined();
    await followLink();
    expect((await accept('palpite', STRANGERS)).status).toBe(410);
    expect(await roleWith(STRANGERS)).toBeNull();
    expect((await open(token)).data.has_account).toBe(true);
  });

  test.each([
    [
      'after seven days',
      () =>
        backend.query(
          `update admins set invitation_expires_at = invitation_expires_at - interval '7 days'`,
        ),
    ],
    ['when another is made', () => invite('marketing')],
    [
      'when its author leaves',
      () => backend.query('delete from admins where email = $1', [ADMIN.email]),
    ],
  ])('ends %s', async (_name, end) => {
    await backend.createUser({ email: EMAIL, password: OWNERS });
    const token = await invite();
    await end();
    expect((await accept(token, OWNERS)).error.message).toBe('invitation_ended');
  });

  test('cannot be made for a member', async () => {
    const { error } = await admin.rpc('invite_member', {
      address: ADMIN.email,
      member_role: 'sales',
    });
    expect(error.message).toBe('already_member');
  });
});
