import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { forgetAccount } from '../../src/store/account/account';
import { createLead } from '../../src/store/leads/act';
import { personSummaries } from '../../src/store/leads/people';
import { getMeta } from '../../src/store/meta';
import { resendLeads } from '../../src/store/outbox/resend';
import { sharedBackend } from '../support/backend';
import { delayReply, engineDevice } from '../support/engine';
import { lead, storedNotes, storeLeads } from '../support/leads';
import { storedLeads, submission } from '../support/submissions';
import { takeBackup } from './simulation/server';

// An admin and two sellers. A device that is not told to sync is offline.

let backend, admin, a, b, id;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  const seller = async (name) =>
    engineDevice(backend).signInAs(
      await backend.createUser({ email: `${name}@example.com`, fullName: name, role: 'sales' }),
    );
  [admin, a, b] = [
    await engineDevice(backend).signInAs('admin@example.com'),
    await seller('a'),
    await seller('b'),
  ];
  const only = lead();
  ({ id } = only);
  await storeLeads(backend, [only]);
  await Promise.all([admin, a, b].map((device) => device.sync()));
});

const to = ({ user }) => ({ owner_id: user.id, owner: user.fullName });
const held = async ({ db }) => (await personSummaries(db)).map((summary) => summary.id);
const storedWork = async () => (await storedLeads(backend)).map(({ work }) => work);

async function assign(seller) {
  await admin.sync();
  await admin.work(id, to(seller));
  await admin.settle();
}

test("of two sellers who claim a lead offline, one gets it, with the other's note, and the other is told", async () => {
  await a.work(id, to(a));
  await b.work(id, to(b));
  await b.note(id, 'Prefere à tarde');
  await a.settle();
  await b.settle();
  expect([await storedWork(), await held(a), await held(b)]).toMatchObject([[to(a)], [id], []]);
  expect(await storedNotes(backend)).toEqual(['Visitante Teste: Prefere à tarde']);
  expect(await b.db.actions.toArray()).toMatchObject([
    { kind: 'notice', reason: 'passed_on', owner: 'a', name: 'Visitante Teste' },
  ]);
});

test('an erasure takes that notice too', async () => {
  await b.note(id, 'Prefere à tarde');
  await assign(a);
  await b.settle();
  await backend.query('delete from form_submissions');
  await b.settle();
  expect(await b.db.actions.toArray()).toEqual([]);
});

test('what a seller records after passing a lead on goes before it', async () => {
  await a.work(id, to(b));
  await a.work(id, { stage: 'meeting' });
  await a.settle();
  expect([await storedWork(), await held(a)]).toEqual([[{ ...to(b), stage: 'meeting' }], []]);
});

test('a seller who is an admin in a restored database still offers it the leads that it lacks', async () => {
  const restore = await takeBackup(backend);
  await storeLeads(backend, [lead()]);
  await a.sync();
  await restore();
  await backend.query(`update admins set role = 'admin'`);
  await a.settle();
  expect(await a.db.orphans.count()).toBe(1);
});

test('an editor who has become a seller stays on the team when their sweep of uploads is refused', async () => {
  await a.signInAs({ ...a.user, role: 'marketing' });
  a.network = (url, _init, pass) =>
    url.includes('pull_changes') ? Promise.reject(new TypeError('Failed to fetch')) : pass();
  await a.sync();
  a.network = (_url, _init, pass) => pass();
  await a.settle();
  expect(await held(a)).toEqual([id]);
});

test('a resend to a webhook waits for its admin while someone else is signed in', async () => {
  const first = admin.user;
  await resendLeads([id], () => ['https://example.com/crm'], admin.db);
  await admin.signInAs(a.user);
  expect(await admin.db.captures.count()).toBe(0);
  await admin.signInAs(first);
  expect(await admin.db.deliveries.toArray()).toMatchObject([{ id, state: 'pending' }]);
});

test('a lead that leaves a seller leaves no tombstone, and can come back', async () => {
  await assign(b);
  await a.sync();
  expect([await held(a), await a.db.tombstones.count()]).toEqual([[], 0]);
  await assign(a);
  await a.sync();
  expect(await held(a)).toEqual([id]);
});

test('a slow reply does not bring back a lead that has left', async () => {
  await a.work(id, { stage: 'contacted' });
  const reply = delayReply(a, 'push_actions');
  const pushing = a.sync();
  await reply.served;
  await assign(b);
  void a.sync();
  await expect.poll(() => held(a)).toEqual([]);
  reply.release();
  await pushing;
  expect([await held(a), await a.db.actions.count()]).toEqual([[], 0]);
});

test('a conflict on a lead that then leaves reaches its owner as a proposal', async () => {
  await a.work(id, { stage: 'contacted' });
  await admin.work(id, { stage: 'meeting' });
  await admin.settle();
  await a.settle();
  expect(await a.conflicts()).toHaveLength(1);
  await assign(b);
  await a.settle();
  expect(await a.db.actions.toArray()).toMatchObject([{ reason: 'passed_on', fields: ['stage'] }]);
  const [{ work, activities }] = await storedLeads(backend);
  expect(work.stage).toBe('meeting');
  expect(activities.filter(({ kind }) => kind === 'proposal')).toMatchObject([
    { data: { stage: 'contacted' } },
  ]);
});

test("a seller's first pull brings nothing of the others' leads, not even an id", async () => {
  await storeLeads(
    backend,
    Array.from({ length: 3 }, () => lead({}, { work: to(b) })),
  );
  const phone = await engineDevice(backend).signInAs(a.user);
  const pages = [];
  phone.network = async (url, _init, pass) => {
    const reply = await pass();
    if (url.includes('pull_changes')) pages.push(await reply.clone().json());
    return reply;
  };
  await phone.sync();
  expect(pages.flatMap(({ leads, removed }) => [...leads, ...removed])).toMatchObject([{ id }]);
});

test('a seller holds no test, and nothing that is in the trash until it is back', async () => {
  const stored = ({ db }) => db.leads.toCollection().primaryKeys();
  await storeLeads(backend, [lead({}, { context: { test: true } })]);
  await a.note(id, 'Prefere à tarde');
  await admin.work(id, { ...to(a), trashed: true });
  await admin.settle();
  await a.settle();
  const { client } = await backend.signIn(a.user);
  expect([await stored(a), (await client.from('form_submissions').select()).data]).toEqual([
    [],
    [],
  ]);
  expect(await a.db.actions.toArray()).toMatchObject([{ owner: undefined, fields: ['note'] }]);
  expect(await storedNotes(backend)).toEqual(['Visitante Teste: Prefere à tarde']);

  await admin.work(id, { trashed: false });
  await admin.settle();
  await a.sync();
  expect(await stored(a)).toEqual([id]);
});

test.for(['before', 'after'])(
  'a form that trips the spam trap %s its person has a seller reaches only that seller',
  async (when) => {
    const answers = { name: 'Cliente de A', phone: '11955550001' };
    const [real, trapped] = [submission(answers), submission(answers, { context: { trap: true } })];
    const send = (item) => backend.client().rpc('submit_forms', { batch: JSON.stringify([item]) });
    async function giveTo(seller) {
      await admin.sync();
      await admin.work(real.id, to(seller));
      await admin.settle();
    }
    const holders = async () => {
      await Promise.all([a.sync(), b.sync()]);
      return [await a.db.leads.get(trapped.id), await b.db.leads.get(trapped.id)].map(Boolean);
    };
    await send(real);
    if (when === 'before') await send(trapped);
    await giveTo(a);
    await send(trapped);
    expect(await holders()).toEqual([true, false]);
    await giveTo(b);
    expect(await holders()).toEqual([false, true]);
  },
);

test.for([
  ['admin', 2],
  ['marketing', 0],
])('a seller who becomes %s holds what that role may', async ([role, count]) => {
  await storeLeads(backend, [lead({}, { work: to(b) })]);
  await a.sync();
  await backend.query('update admins set role = $1 where user_id = $2', [role, a.user.id]);
  await a.settle();
  expect(await held(a)).toHaveLength(count);
});

test('nothing passes to the next person on a phone, and what was unsent goes when its author is back', async () => {
  const first = a.user;
  await assign(a);
  await a.sync();
  await a.work(id, { stage: 'meeting' });
  await a.signInAs(b.user);
  expect([await held(a), await getMeta(a.db, 'cursor')]).toEqual([[], undefined]);
  await a.settle();
  expect([await held(a), await a.db.actions.count(), await storedWork()]).toMatchObject([
    [],
    0,
    [{ owner: 'a' }],
  ]);
  expect((await storedWork())[0].stage).toBeUndefined();

  await a.signInAs(first);
  await a.settle();
  expect((await storedLeads(backend))[0].activities.at(-1)).toMatchObject({
    data: { stage: 'meeting' },
    author_id: first.id,
  });
});

test.for([
  ['syncs', () => undefined],
  ['signs out', () => forgetAccount(a.db)],
  ['hands the phone over', () => a.signInAs(b.user)],
  ['is removed', () => backend.query('delete from admins where user_id = $1', [a.user.id])],
])('a lead typed in offline is stored once, if its author then %s', async ([, happen]) => {
  const typed = {
    id: randomUUID(),
    data: { name: 'Indicado' },
    source: 'referral',
    owner: { id: a.user.id, name: 'a' },
  };
  await Promise.all([createLead(typed, a.db), createLead(typed, a.db)]);
  expect(await personSummaries(a.db)).toMatchObject([{ name: 'Indicado', work: to(a) }, { id }]);
  await happen();
  await a.settle();
  expect(await storedLeads(backend)).toMatchObject([{ id }, { id: typed.id, data: typed.data }]);
});
