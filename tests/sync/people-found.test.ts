import { beforeAll, beforeEach, expect, test } from 'vitest';
import { addNote, assign, logCall, moveToStage } from '../../src/domain/pipeline/gestures';
import { join, split } from '../../src/domain/pipeline/record-gestures';
import { retryActions } from '../../src/store/edits/actions';
import { keepMine, keepTheirs } from '../../src/store/edits/conflicts';
import { saveAnswer } from '../../src/store/edits/outcomes';
import { takeBatch } from '../../src/store/edits/requests';
import { createLead, undoActivity } from '../../src/store/leads/act';
import { planUndoing, undoImport } from '../../src/store/leads/imports';
import { restoreOrphans } from '../../src/store/leads/replaced-database';
import { getMeta } from '../../src/store/meta';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { importInto } from '../support/import';
import { lead, storeLeads } from '../support/leads';
import { takeBackup } from './simulation/server';

// Orders of events that the simulation drew. Two admins hold Rui, who has written twice.

const RUI = { name: 'Rui Lima', phone: '11987650001' };

let backend, ana, beto, first, later;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  ana = await engineDevice(backend).signInAs('ana@example.com');
  beto = await engineDevice(backend).signInAs('beto@example.com');
  const leads = [lead(RUI), lead(RUI)];
  for (const one of leads) await storeLeads(backend, [one]);
  [first, later] = leads.map(({ id }) => id);
  await settle(ana, beto);
});

const failing = (call) => (url, _init, pass) =>
  url.includes(call) ? Promise.reject(new TypeError('Failed to fetch')) : pass();

async function settle(...devices) {
  for (const device of devices) await device.settle();
}

test('a change to someone who was split off waits for the split', async () => {
  await ana.act(first, moveToStage('meeting'));
  await ana.act(first, split([later]));
  await ana.work(later, { nextAction: '2030-01-01' });
  await settle(ana, ana);
  expect((await ana.person(first)).work).toEqual({ stage: 'meeting' });
  expect((await ana.person(later)).work).toEqual({ nextAction: '2030-01-01' });
});

test('giving someone a typed name for an owner contests a colleague who took their owner away', async () => {
  await ana.act(first, assign({ id: ana.user.id, name: 'Ana' }));
  await settle(ana, beto);
  await ana.act(first, assign(undefined));
  await beto.act(first, assign({ name: 'Corretor' }));
  await settle(ana, beto);
  expect(await beto.conflicts()).toHaveLength(1);
});

test('a stage that is sent back after a restore ends a loss that came since', async () => {
  const restore = await takeBackup(backend);
  await ana.work(first, { stage: 'meeting' });
  await settle(ana);
  await restore();
  await settle(ana, beto);
  await beto.act(first, moveToStage('lost', 'Sem capital'));
  await settle(beto, ana);
  await keepMine(await ana.conflicts(), ana.db);
  await settle(ana);
  expect((await ana.person(first)).work).toMatchObject({ stage: 'meeting', lostReason: null });
});

test('taking back a note that a restore took is refused until the note has returned', async () => {
  const restore = await takeBackup(backend);
  await ana.note(first, 'Engano');
  await settle(ana);
  await restore();
  const person = await ana.person(first);
  await undoActivity(person, person.activities.at(-1), ana.db);
  ana.network = failing('pull_changes');
  await settle(ana);
  ana.network = failing('nothing');
  await settle(ana);
  await retryActions(await ana.db.actions.toArray(), ana.db);
  await settle(ana);
  expect((await ana.person(first)).activities.map(({ kind }) => kind).sort()).toEqual([
    'note',
    'take_back',
  ]);
});

test("taking a colleague's ownership away is no undo of a claim that gave way to it", async () => {
  await ana.act(first, logCall({ channel: 'phone', outcome: 'noAnswer' }, { day: '2030-01-01' }));
  await beto.act(first, assign({ id: beto.user.id, name: 'Beto' }));
  await settle(beto);
  ana.network = failing('push_actions');
  await settle(ana);
  await ana.act(first, assign(undefined));
  ana.network = failing('nothing');
  await settle(ana, ana);
  expect((await ana.person(first)).work.owner_id).toBeNull();
});

test("another tab's late word of a conflict does not drop the step that gave way in it", async () => {
  await beto.act(first, moveToStage('contacted'));
  await ana.act(first, moveToStage('meeting'));
  const batch = await takeBatch(ana.db, await getMeta(ana.db, 'account'), 1, new Set());
  await settle(beto, ana);
  await keepTheirs(await ana.conflicts(), ana.db);
  const outcomes = [{ id: batch.actions[0].id, outcome: 'conflict' }];
  const rows = { leads: [], removed: [], tombstones: [], versions: [] };
  await saveAnswer(ana.db, batch, { ...rows, epoch: batch.epoch, outcomes });
  await settle(ana);
  const { activities } = await ana.person(first);
  expect(activities).toContainEqual(
    expect.objectContaining({ kind: 'proposal', data: { stage: 'meeting' } }),
  );
});

test('an erasure spares a note that its author had not seen, even if another has left the person', async () => {
  await ana.act(later, (person) => addNote('De outro Rui')(person.later[0]));
  await settle(ana, beto);
  await ana.erase([first]);
  await beto.act(first, split([later]));
  await beto.note(first, 'Quer assinar');
  await settle(beto, ana);
  expect(await ana.conflicts()).toMatchObject([{ fields: ['entries'] }]);
});

test('keeping a chain of steps that a colleague has since caught up with loses none of them', async () => {
  await beto.act(first, moveToStage('contacted'));
  for (const stage of ['meeting', 'cof']) await ana.act(first, moveToStage(stage));
  await settle(beto, ana);
  const [conflict] = await ana.conflicts();
  await keepMine([{ ...conflict, fields: [], ifMine: undefined }], ana.db);
  await settle(ana);
  const proposals = (await ana.person(first)).activities.filter(({ kind }) => kind === 'proposal');
  expect(proposals.map(({ data }) => data.stage)).toEqual(['meeting', 'cof']);
});

test('undoing an unsent import keeps the work on a row that was then joined to someone', async () => {
  const { id } = await importInto(ana.db, 'Nome;Telefone\nR. Lima;11987650002');
  const [{ target: row }] = await ana.db.actions.toArray();
  await ana.act(row, moveToStage('meeting'));
  await ana.act(first, join(row));
  await undoImport(await planUndoing(id, ana.db), () => {}, ana.db);
  await settle(ana, ana);
  expect((await ana.person(first)).work.stage).toBe('meeting');
});

test('sending people back after a restore leaves a typed lead ahead of the changes to it', async () => {
  const restore = await takeBackup(backend);
  const [eva, typed] = [lead({ name: 'Eva' }), lead({ name: 'Eva' })];
  await storeLeads(backend, [eva]);
  await settle(ana);
  await restore();
  await settle(ana);
  await createLead({ id: typed.id, data: typed.data, source: 'referral', person: eva }, ana.db);
  await ana.act(typed.id, moveToStage('meeting'));
  await restoreOrphans(ana.db);
  const commands = (await ana.db.actions.toArray()).map(({ command }) => command);
  expect(commands).toEqual(['restore', 'create', 'move_to_stage']);
});
