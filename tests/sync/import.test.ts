import { beforeAll, beforeEach, expect, test } from 'vitest';
import { noteChange } from '../../src/domain/pipeline/work';
import { events } from '../../src/domain/site/content/events';
import { forgetAccount } from '../../src/store/account/account';
import { eraseLeads } from '../../src/store/lead-removal';
import { undoImport } from '../../src/store/leads/imports';
import { leadSummaries } from '../../src/store/leads/leads';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { importInto } from '../support/import';
import { lead, storeLeads } from '../support/leads';
import { storedLeads } from '../support/submissions';

// Two admins. A device that is not told to sync is offline.

const [fair] = events.defaults.items;
const LIST = `Nome;Telefone;E-mail;Data
Um;11987650001;;25/06/2025 14:30
Dois;11987650002;dois@example.com;
Três;;tres@example.com;`;

let backend, a, b;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  a = await engineDevice(backend).signInAs('a@example.com');
  b = await engineDevice(backend).signInAs('b@example.com');
  const { client } = await backend.signIn(a.user);
  const destination = {
    name: 'CRM',
    url: 'https://crm.example.com/',
    events: ['lead.created', 'lead.erased'],
  };
  expect((await client.rpc('save_destination', destination)).error).toBeNull();
});

const names = async () => (await storedLeads(backend)).map(({ data }) => data.name).sort();
const named = async (name) => (await storedLeads(backend)).find(({ data }) => data.name === name);
const deliveries = () => backend.query('select event from private.deliveries');
const undo = (device, { id }) => undoImport(id, () => {}, device.db);

test('an import shows at once, keeps its dates, and tells nobody', async () => {
  const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  await importInto(a.db, LIST, { fair, owner: { id: seller.id, name: 'Vendas' } });
  expect((await leadSummaries(a.db)).map(({ event }) => event)).toEqual([
    fair.id,
    fair.id,
    fair.id,
  ]);
  await a.settle();
  expect(await named('Um')).toMatchObject({
    captured_at: '2025-06-25T17:30:00.000Z',
    event_id: fair.id,
    context: { manual_source: 'import', marketing_opt_in: false },
    work: { owner_id: seller.id },
    alerted_at: null,
  });
  expect(await deliveries()).toEqual([]);
});

test('the same list adds nothing, on this device or on one that was offline', async () => {
  await importInto(a.db, `${LIST}\nUM;+55 11 98765-0001;;`);
  expect((await importInto(a.db, LIST)).counts).toEqual({ known: 3 });
  expect((await importInto(b.db, LIST)).counts).toEqual({ fresh: 3 });
  for (const device of [a, b, a]) await device.settle();
  expect(await names()).toEqual(['Dois', 'Três', 'Um']);
  expect(await leadSummaries(b.db)).toEqual(await leadSummaries(a.db));
});

test('someone from a tablet is left out, someone from elsewhere joins this fair, and a colleague is new', async () => {
  const work = { owner_id: b.user.id, owner: 'B' };
  const earlier = lead(
    { name: 'Dois Silva', email: 'DOIS@example.com' },
    { event_id: 'another', work },
  );
  const context = { device_id: 'tablet' };
  await storeLeads(backend, [
    lead({ name: 'Outra grafia', phone: '(11) 98765-0001' }, { context, event_id: fair.id }),
    earlier,
  ]);
  await a.settle();
  const list = `${LIST}\nColega;11987650002;colega@example.com;`;
  expect((await importInto(a.db, list, { fair })).counts).toEqual({
    tablets: 1,
    elsewhere: 1,
    fresh: 2,
  });
  await a.settle();
  expect(await names()).toEqual(['Colega', 'Dois', 'Dois Silva', 'Outra grafia', 'Três']);
  expect(await named('Dois')).toMatchObject({ person_id: earlier.id, event_id: fair.id, work });
  expect((await importInto(a.db, list, { fair })).counts).toEqual({ tablets: 1, known: 3 });
});

test('an erased person does not come back, whatever the importing device knows', async () => {
  await storeLeads(backend, [
    lead({ phone: '+55 11 98765-0001' }),
    lead({ email: 'Tres@example.com' }),
  ]);
  await a.settle();
  await eraseLeads(await leadSummaries(a.db), a.db);
  expect((await importInto(a.db, LIST)).counts).toEqual({ erased: 2, fresh: 1 });
  expect((await importInto(b.db, LIST)).counts).toEqual({ fresh: 3 });
  for (const device of [a, b]) await device.settle();
  expect(await names()).toEqual(['Dois']);
  expect((await importInto(b.db, LIST)).counts).toEqual({ erased: 2, known: 1 });

  const { client } = await backend.signIn(
    await backend.createUser({ email: 'vendas@example.com', role: 'sales' }),
  );
  const { data } = await client.rpc('pull_changes', { after_revision: 0, removed_after: 0 });
  expect(new Set(data.tombstones.map(({ people }) => people))).toEqual(new Set([undefined]));
});

test('undoing spares what anyone has worked on, tells nobody, and lets the list in again', async () => {
  const first = await importInto(a.db, LIST);
  for (const device of [a, b]) await device.settle();
  await b.work((await named('Um')).id, { stage: 'contacted' });
  await b.settle();
  await a.work((await named('Dois')).id, { temperature: 'hot' });
  await undo(a, first);
  await a.settle();
  expect(await names()).toEqual(['Dois', 'Um']);
  expect(await leadSummaries(a.db)).toHaveLength(2);
  expect(await deliveries()).toEqual([]);
  expect((await importInto(a.db, LIST)).counts).toEqual({ known: 2, fresh: 1 });
  await a.settle();
  expect(await names()).toEqual(['Dois', 'Três', 'Um']);
});

test('undoing before it is sent sends nothing', async () => {
  await undo(a, await importInto(a.db, LIST));
  expect(await a.db.actions.count()).toBe(0);
});

test('an import that arrives after its undoing adds nothing, and does not block the next', async () => {
  await a.settle();
  const [first, late] = [await importInto(a.db, LIST), []];
  a.network = async (url, _init, pass) => {
    if (!url.includes('push_actions')) return pass();
    late.push(pass);
    throw new TypeError('Failed to fetch');
  };
  await a.sync();
  await undo(a, first);
  a.network = (_url, _init, pass) => pass();
  await a.settle();
  await late[0]();
  expect(await names()).toEqual([]);
  await importInto(a.db, LIST);
  await a.settle();
  expect(await names()).toHaveLength(3);
});

test('only an admin imports, and signing out sends no import as if it were new', async () => {
  const seller = await engineDevice(backend).signInAs(
    await backend.createUser({ email: 'vendas@example.com', role: 'sales' }),
  );
  await importInto(seller.db, LIST);
  await seller.settle();
  expect((await seller.db.actions.toArray()).map(({ reason }) => reason)).toEqual(
    Array(3).fill(expect.stringMatching(/^forbidden/)),
  );
  await importInto(a.db, LIST);
  await forgetAccount(a.db);
  await a.settle();
  expect(await names()).toEqual([]);
});

const notices = async ({ db }) =>
  (await db.actions.toArray()).map(({ reason, notes }) => [reason, notes]);

test('a note that an undoing had not seen is shown to its author, with whom it was about', async () => {
  const first = await importInto(a.db, LIST);
  for (const device of [a, b]) await device.settle();
  await b.work((await named('Um')).id, noteChange('Quer reunião', 'B'));
  await undo(a, first);
  for (const device of [a, b]) await device.settle();
  expect(await notices(b)).toEqual([['withdrawn', ['Um · (11) 98765-0001', 'Quer reunião']]]);
});

test('so is a note on someone whom the server already had', async () => {
  await importInto(a.db, LIST);
  const { id } = (await leadSummaries(a.db)).find(({ name }) => name === 'Um');
  await a.work(id, noteChange('Quer reunião', 'A'));
  await storeLeads(backend, [lead({ name: 'Um', phone: '11987650001' })]);
  await a.settle();
  expect(await notices(a)).toEqual([['withdrawn', ['Quer reunião']]]);
});

test('the device and the database tell people who share a contact apart, and a fair adds no twin', async () => {
  const list = `Nome;Telefone;E-mail
Visitante Um;1134560001;
Colega Dois;1134560001;
Visitante Três Silva;11987650003;naotem@example.com
Visitante Quatro;11987650004;naotem@example.com
Visitante Três;11987650005;naotem@example.com`;
  expect((await importInto(a.db, list)).counts).toEqual({ fresh: 4, repeated: 1 });
  await importInto(b.db, list, { fair });
  for (const device of [a, b]) await device.settle();
  expect(await names()).toHaveLength(4);
  expect((await importInto(a.db, list, { fair })).counts).toEqual({ known: 4, repeated: 1 });
});
