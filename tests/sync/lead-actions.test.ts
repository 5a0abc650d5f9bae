import { beforeAll, beforeEach, expect, test } from 'vitest';
import { moveToStage, planNextAction } from '../../src/domain/pipeline/gestures';
import { keepMine, keepTheirs } from '../../src/store/edits/conflicts';
import { act } from '../../src/store/leads/act';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { insertLeads } from '../support/leads';
import { diskOf } from '../support/released';
import { storedLeads } from '../support/submissions';
import { takeBackup } from './simulation/server';

// Two admins and three leads. A device that is not told to sync is offline.

let backend, a, b, ids, id;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  ids = (await insertLeads(backend, 3)).map((row) => row.id);
  [id] = ids;
  a = await engineDevice(backend).signInAs('a@example.com');
  b = await engineDevice(backend).signInAs('b@example.com');
  await Promise.all([a.sync(), b.sync()]);
});

const storedWork = async (wanted = id) =>
  (await storedLeads(backend)).find((lead) => lead.id === wanted)?.work;

async function byColleague(change, target = id) {
  await (change instanceof Function ? b.act(target, change) : b.work(target, change));
  await b.settle();
}

test("a change and its undo send nothing, so a colleague's same change stays", async () => {
  await a.work(id, { owner: 'Consultor Teste' });
  await a.work(id, { owner: null });
  expect(await a.db.actions.count()).toBe(0);
  await byColleague({ owner: 'Consultor Teste' });
  await a.settle();
  expect(await storedWork()).toEqual({ owner: 'Consultor Teste' });
});

test('an undo made after a request was lost on the way still sends nothing', async () => {
  const direct = a.network;
  await a.work(id, { owner: 'Consultor Teste' });
  a.network = (url, _init, pass) =>
    url.includes('push_actions') ? Promise.reject(new TypeError('Failed to fetch')) : pass();
  await a.sync();
  await a.work(id, { owner: null });
  await byColleague({ owner: 'Consultor Teste' });
  a.network = direct;
  await a.settle();
  expect([await storedWork(), await a.db.actions.count()]).toEqual([
    { owner: 'Consultor Teste' },
    0,
  ]);
});

test('changes made faster than the screen follows end in the last, with no conflict', async () => {
  const stale = await a.person(id);
  for (const nextAction of ['2027-01-01', '2027-01-02']) {
    await act([stale], planNextAction(nextAction), a.db);
  }
  await a.settle();
  expect([await storedWork(), await a.conflicts()]).toEqual([{ nextAction: '2027-01-02' }, []]);
});

test.for([
  ['the server', (conflicts) => keepTheirs(conflicts, a.db), { stage: 'meeting' }],
  [
    'its author',
    (conflicts) => keepMine(conflicts, a.db),
    { stage: 'lost', lostReason: 'Preço', lostFrom: 'new' },
  ],
])('a stage and its reason go together when %s wins', async ([, choose, expected]) => {
  await a.act(id, moveToStage('lost', 'Preço'));
  await byColleague(moveToStage('meeting'));
  await a.settle();
  expect(await storedWork()).toEqual({ stage: 'meeting' });
  const conflicts = await a.conflicts();
  expect(conflicts).toMatchObject([{ changed: { by: 'b@example.com' } }]);

  await choose(conflicts);
  await a.settle();
  expect([await storedWork(), await a.db.actions.count()]).toEqual([expected, 0]);
});

test('keeping mine does not overwrite a value that arrived after the conflict was shown', async () => {
  await a.work(id, { owner: 'Um' });
  await byColleague({ owner: 'Dois' });
  await a.settle();
  const shown = await a.conflicts();
  await byColleague({ owner: 'Três' });
  await keepMine(shown, a.db);
  await a.settle();
  expect(await storedWork()).toEqual({ owner: 'Três' });
  expect(await a.conflicts()).toMatchObject([{ person: { work: { owner: 'Três' } } }]);
});

test('emptying the trash spares a lead that was restored meanwhile, and says so', async () => {
  for (const each of ids) await byColleague({ trashed: true }, each);
  await a.sync();
  await a.erase(ids, 'clear');
  await byColleague({ trashed: false });
  await a.settle();
  expect(await storedLeads(backend)).toMatchObject([{ id, deleted_at: null }]);
  expect(await a.conflicts()).toMatchObject([
    { action: { command: 'clear' }, fields: ['trashed'] },
  ]);
  expect(await a.person(id)).toBeDefined();
});

test('an edit to a lead that was erased meanwhile leaves a notice without its values', async () => {
  await a.work(id, { owner: 'Consultor Teste' });
  await b.erase([id]);
  await b.settle();
  await a.settle();
  const left = await a.db.actions.toArray();
  expect(left).toMatchObject([{ kind: 'notice', reason: 'erased', fields: ['owner'] }]);
  expect(JSON.stringify(left)).not.toContain('Consultor');
});

test('after a backup is restored, later work is offered back, and only by who holds it', async () => {
  await byColleague(moveToStage('contacted'));
  await a.sync();
  const restore = await takeBackup(backend);
  await byColleague(moveToStage('meeting'));
  await restore();
  await Promise.all([a.settle(), b.settle()]);
  expect([await storedWork(), await a.conflicts()]).toEqual([{ stage: 'contacted' }, []]);

  const offers = await b.conflicts();
  expect(offers).toMatchObject([{ action: { recovered: true }, fields: ['stage'] }]);
  await keepMine(offers, b.db);
  await b.settle();
  expect(await storedWork()).toEqual({ stage: 'meeting' });
});

test('an owner is not offered back over a name that was typed after the restore', async () => {
  const restore = await takeBackup(backend);
  await byColleague({ owner: 'B', owner_id: b.user.id });
  await restore();
  await a.settle();
  await a.work(id, { owner: 'Consultor Teste' });
  await a.settle();
  await b.settle();
  expect(await b.conflicts()).toEqual([]);
});

test('a refused action cancels out with the undo that was made while it was on its way', async () => {
  await a.work(id, { owner: 'Ninguém', owner_id: crypto.randomUUID() });
  let undone;
  a.network = async (url, _init, pass) => {
    if (url.includes('push_actions'))
      await (undone ??= a.work(id, { owner: null, owner_id: null }));
    return pass();
  };
  await a.settle();
  expect([await storedWork(), await a.db.actions.toArray()]).toEqual([{}, []]);
});

test('an action that a firewall keeps refusing holds up no other', async () => {
  for (const [at, each] of ids.entries()) await a.work(each, { owner: at ? 'Um' : '<script>' });
  a.network = (_url, { body }, pass) =>
    body.includes('<script>') ? new Response('Blocked', { status: 403 }) : pass();
  await a.settle();
  expect(await Promise.all(ids.map(storedWork))).toEqual([{}, { owner: 'Um' }, { owner: 'Um' }]);
  expect(await a.db.actions.toArray()).toMatchObject([{ target: id, state: 'pending' }]);
});

test("release 1's queue is sent in order, and an edit that it had sent is not applied twice", async () => {
  const edit = (lead, field, base, value) => ({
    id: crypto.randomUUID(),
    target: `leads/${lead}`,
    field,
    base,
    value,
  });
  const queue = [
    edit(id, 'owner', null, 'Um'),
    edit(id, 'stage', null, 'contacted'),
    edit(id, 'stage', 'contacted', 'meeting'),
    edit(ids[1], 'erased', null, true),
  ];
  // What release 1's server kept of the first, whose reply was lost.
  await backend.query(`insert into private.mutations (id, outcome) values ($1, 'applied')`, [
    queue[0].id,
  ]);
  await byColleague({ owner: 'Um' });
  await byColleague({ owner: 'Dois' });

  const edits = queue.map((queued) => ({ ...queued, state: 'pending', madeAt: 1 }));
  const meta = await a.db.meta.where({ key: 'account' }).toArray();
  a = engineDevice(backend, await diskOf('v1', { edits, meta }));
  await a.settle();
  expect(await Promise.all(ids.map(storedWork))).toEqual([
    { owner: 'Dois', stage: 'meeting' },
    undefined,
    {},
  ]);
  expect(await a.db.actions.count()).toBe(0);
});

test("a name that release 1 queued as the owner takes the lead from its account, on its author's word", async () => {
  await byColleague({ owner: 'B', owner_id: b.user.id });
  const edit = {
    id: crypto.randomUUID(),
    target: `leads/${id}`,
    field: 'owner',
    base: b.user.email,
    value: 'Um',
  };
  const meta = await a.db.meta.where({ key: 'account' }).toArray();
  a = engineDevice(
    backend,
    await diskOf('v1', { edits: [{ ...edit, state: 'pending', madeAt: 1 }], meta }),
  );
  await a.settle();
  expect(await storedWork()).toEqual({ owner: b.user.email, owner_id: b.user.id });

  await keepMine(await a.conflicts(), a.db);
  await a.settle();
  expect(await storedWork()).toEqual({ owner: 'Um', owner_id: null });
});
