import { beforeAll, beforeEach, expect, test } from 'vitest';
import { ADMIN, sharedBackend } from '../support/backend';
import { lead, storeLeads } from '../support/leads';
import { submission } from '../support/submissions';

let backend, admin, sellers;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  admin = (await backend.signIn(await backend.createUser({ ...ADMIN, admin: true }))).client;
  sellers = {};
  for (const name of ['A', 'B', 'C']) {
    const email = `${name.toLowerCase()}@example.com`;
    sellers[name] = await backend.createUser({
      email,
      fullName: `Vendedor ${name}`,
      role: 'sales',
    });
  }
});

const setRule = (rule) => admin.rpc('save_team_settings', { rule, template: null });
const save = (name, change) =>
  admin.rpc('save_member', {
    address: sellers[name].email,
    member_role: 'sales',
    is_away: false,
    own_states: [],
    ...change,
  });
const stored = () => backend.query('select * from form_submissions order by captured_at');

/** The seller of each lead's person, by the letter of their account, after checking that its name goes with it. */
async function owners() {
  const leads = await stored();
  return leads
    .map((held) => {
      const { work } = leads.find(({ id }) => id === held.person_id) ?? held;
      const [letter] = Object.entries(sellers).find(([, { id }]) => id === work.owner_id) ?? ['-'];
      expect(work.owner ?? 'Vendedor -').toBe(`Vendedor ${letter}`);
      return letter;
    })
    .join('');
}

let clock = Date.UTC(2026, 0, 1);
/** Each item is a lead's data, with its `context` inside. */
async function send(...items) {
  const batch = items.map(({ context = {}, ...data }) => ({
    ...submission(),
    data,
    context,
    captured_at: new Date((clock += 1000)).toISOString(),
  }));
  await backend.client().rpc('submit_forms', { batch: JSON.stringify(batch) });
  return batch;
}

test('in turn, it skips who is away, and a repeat, spam or a test takes no turn', async () => {
  await send({});
  await setRule('turn');
  const batch = await send({}, { context: { trap: true } }, { context: { test: true } });
  await backend.client().rpc('submit_forms', { batch: JSON.stringify(batch) });
  await send({}, {}, {});
  await save('B', { is_away: true });
  await send({}, {}, {});
  expect(await owners()).toBe('-A--BCACAC');
});

test('by state, those who cover it take turns, and a state that nobody covers has no owner', async () => {
  await setRule('state');
  await save('A', { own_states: ['SP', 'RJ'] });
  await save('B', { own_states: ['SP'] });
  await save('C', { own_states: ['PR'], is_away: true });
  await send({ state: 'SP' }, { state: 'sp' }, { state: 'RJ' }, { state: 'PR' }, {});
  expect(await owners()).toBe('ABA--');
});

test('whoever writes again keeps their seller, and is one person if the name agrees', async () => {
  await setRule('turn');
  const [first] = await send({ name: 'Teste Número Um', phone: '(11) 98765-4321' });
  await send({ name: 'TESTE numero', phone: '+55 011 987654321', email: 'um@example.com' });
  await send({ name: 'Teste Número Um', email: ' UM@example.com' });
  await send({ name: 'Teste Sócio', phone: '11987654321' });
  await send({ name: 'Teste', phone: '99999-9999' }, { name: 'Teste', phone: '99999-9999' });
  expect(await owners()).toBe('AAAABC');
  expect((await stored()).map(({ person_id }) => person_id)).toEqual([
    null,
    first.id,
    first.id,
    null,
    null,
    null,
  ]);
});

test("a stand's lead is its consultant's, when the name can mean only one person", async () => {
  const names = ['vendedor b', 'C@example.com', 'Vendedor', 'Outra pessoa', ''];
  await send(...names.map((consultant) => ({ context: { consultant } })));
  expect(await owners()).toBe('BC---');
  await (await backend.signIn(sellers.A)).client.auth.updateUser({ data: { full_name: 'B' } });
  await send({ context: { consultant: 'B' } });
  expect(await owners(), "taking a colleague's name takes no lead").toBe('BC----');
});

test('a lead that is restored or imported stays as it was', async () => {
  await setRule('turn');
  await storeLeads(backend, [lead()]);
  expect(await owners()).toBe('-');
});

test("a removed seller's open leads are divided, and their closed ones keep the name", async () => {
  const context = { consultant: 'Vendedor A' };
  const twice = { name: 'Teste', phone: '11987654321', context };
  const [closed] = await send({ context }, twice, twice, { context });
  await backend.query(
    `update form_submissions set work = work || '{"stage": "contract"}' where id = $1`,
    [closed.id],
  );
  const remove = (heirs) => admin.rpc('remove_member', { address: sellers.A.email, heirs });
  expect((await remove([sellers.A.id])).error.message).toBe('unknown_owner');
  await remove([sellers.B.id, sellers.C.id]);
  expect(await owners()).toMatch(/^A(BBC|CCB)$/);
  await backend.query(
    `update form_submissions set work = work || '{"stage": "meeting"}' where id = $1`,
    [closed.id],
  );
  expect(await owners(), 'until it is opened again').toMatch(/^-/);
});

test.each([
  ['moves to marketing', () => save('A', { member_role: 'marketing' })],
  ['is removed with no heir', () => admin.rpc('remove_member', { address: sellers.A.email })],
  [
    'has their account deleted',
    () => backend.query('delete from auth.users where id = $1', [sellers.A.id]),
  ],
])('when a seller %s, their open leads have no owner', async (_name, leave) => {
  await send({ context: { consultant: 'Vendedor A' } });
  await leave();
  expect(await owners()).toBe('-');
});

test("a new owner's name follows their id, and the timeline says who made the change", async () => {
  const [{ id }] = await send({ context: { consultant: 'Vendedor A' } });
  const action = { id, target: id, version: 'any', work: { owner_id: sellers.B.id } };
  await admin.rpc('push_actions', { batch: JSON.stringify([action]) });
  expect(await owners()).toBe('B');
  expect(await backend.query('select * from activities order by position')).toMatchObject([
    { kind: 'owner', data: { owner: 'Vendedor A' }, author: null },
    { data: { owner: 'Vendedor B', former: { owner_id: sellers.A.id } }, author: ADMIN.email },
  ]);
});
