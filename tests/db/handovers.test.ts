import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { ADMIN, sharedBackend } from '../support/backend';
import { lead, storeLeads } from '../support/leads';
import { testSender } from '../support/sender';

// A moment takes no time here, so a removal hands on exactly 25 people, and each turn of the upkeep 5.

let backend, moment, admin, a, b, c;
beforeAll(async () => {
  backend = await sharedBackend();
  [{ moment }] = await backend.query(
    `select pg_get_functiondef('private.moment'::regproc) as moment`,
  );
  await backend.query(moment.replace(/'\d+ milliseconds'/, `'-1 second'`));
});
afterAll(() => backend.query(moment));

async function member(name, role) {
  const user = await backend.createUser({ email: `${name}@example.com`, fullName: name, role });
  const { client } = await backend.signIn(user);
  async function call(called, args) {
    const { data, error } = await client.rpc(called, args);
    if (error) throw new Error(error.message);
    return data;
  }
  const pull = (after_revision = 1e9) => call('pull_changes', { after_revision, removed_after: 0 });
  return { ...user, call, pull };
}

beforeEach(async () => {
  await backend.reset();
  admin = await member(ADMIN.email.split('@')[0], 'admin');
  [a, b, c] = [await member('a', 'sales'), await member('b', 'sales'), await member('c', 'sales')];
});

const giveToA = (count, data, work) =>
  storeLeads(
    backend,
    Array.from({ length: count }, () => lead(data, { work: { owner_id: a.id, ...work } })),
  );
const setRule = (rule) => admin.call('save_team_settings', { rule, template: null });
const save = ({ email }, change) =>
  admin.call('save_member', {
    address: email,
    member_role: 'sales',
    is_away: false,
    own_states: [],
    ...change,
  });
const removeA = (heirs) => admin.call('remove_member', { address: a.email, heirs });
const underWay = async () => (await admin.call('list_team')).handovers;

async function owners() {
  const rows = await backend.query(
    `select coalesce(work ->> 'owner', 'nobody') as owner, count(*)::int from form_submissions group by 1`,
  );
  return Object.fromEntries(rows.map(({ owner, count }) => [owner, count]));
}

test('access ends at once, and pulls and the sender finish the handover in the name of the admin', async () => {
  await giveToA(60);
  await removeA([b.id, c.id]);
  await expect(a.pull()).rejects.toThrow('not_admin');
  expect(await underWay()).toEqual([{ id: a.id, name: 'a', left: 35 }]);

  // A device that was up to date gets what its own pull handed on, and so pulls again.
  const [{ head }] = await backend.query('select last_value::int as head from private.revisions');
  const { role, leads, removed } = await b.pull(head);
  expect([role, leads.length, removed.length]).toEqual(['sales', 2, 3]);
  await testSender(backend.query)();
  expect(await underWay()).toMatchObject([{ left: 20 }]);
  for (let turn = 0; turn < 5; turn += 1) await c.pull();

  expect(await owners()).toEqual({ b: 30, c: 30 });
  expect(await backend.query('table private.handovers')).toEqual([]);
  expect(await backend.query(`select distinct author_id from activities`)).toEqual([
    { author_id: admin.id },
  ]);
});

test.each([
  ['is removed', () => removeA()],
  ['moves to marketing', () => save(a, { member_role: 'marketing' })],
  ['is deleted by a script', () => backend.query('delete from auth.users where id = $1', [a.id])],
])("when a seller %s with no heir, the team's rule divides their people", async (_name, leave) => {
  await setRule('turn');
  await giveToA(1, {}, { trashed: true });
  await giveToA(4);
  await leave();
  expect(await owners()).toEqual({ b: 2, c: 2, nobody: 1 });
});

test('by state, those whom nobody else covers have no owner', async () => {
  await setRule('state');
  await save(a, { own_states: ['SP', 'PR'] });
  await save(b, { own_states: ['SP'] });
  await giveToA(2, { state: 'SP' });
  await giveToA(1, { state: 'PR' });
  await removeA([]);
  expect(await owners()).toEqual({ b: 2, nobody: 1 });
});

test('an heir who leaves meanwhile gets no more, and passes on what they got', async () => {
  await setRule('turn');
  await giveToA(30);
  await removeA([b.id]);
  await admin.call('remove_member', { address: b.email });
  for (const _ of [1, 2, 3]) await c.pull();
  expect(await owners()).toEqual({ c: 30 });
  expect(await backend.query('table private.handovers')).toEqual([]);
});

test('saving the member again keeps the heirs, and their return to sales ends the handover', async () => {
  await giveToA(60);
  await save(a, { member_role: 'marketing', heirs: [b.id] });
  await save(a, { member_role: 'marketing' });
  await save(a, { member_role: 'sales' });
  await c.pull();
  expect(await owners()).toEqual({ a: 10, b: 50 });
  expect(await underWay()).toEqual([]);
});

test('pulls erase the expired trash a few at a time, until none is left', async () => {
  await giveToA(5, {}, { trashed: true });
  await backend.query(`update form_submissions set deleted_at = now() - interval '31 days'`);
  await admin.pull();
  expect(await owners()).toEqual({ a: 2 });
  await admin.pull();
  expect(await owners()).toEqual({});
});

test('a destination with a long log ends at once, and its log goes afterwards', async () => {
  const crm = { name: 'CRM', url: 'https://crm.example.com/' };
  const { id: destination } = await admin.call('save_destination', crm);
  await backend.query(
    `insert into private.deliveries (destination_id, event) select $1, 'test' from generate_series(1, 2001)`,
    [destination],
  );
  await admin.call('remove_destination', { destination });
  expect(await admin.call('list_destinations')).toEqual([]);
  expect(await backend.query('select url, secret from private.destinations')).toEqual([
    { url: '', secret: null },
  ]);
  expect(await backend.query('table private.due_destinations')).toEqual([]);
  await admin.pull();
  expect(await backend.query('table private.destinations')).toEqual([]);
});
