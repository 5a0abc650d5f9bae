import { beforeAll, beforeEach, expect, test } from 'vitest';
import { isErased, keptHashes } from '../../src/domain/people/erased';
import { sharingIds } from '../../src/domain/people/shared-contacts';
import { contactOf } from '../../src/domain/people/summary';
import { assign } from '../../src/domain/pipeline/gestures';
import { events } from '../../src/domain/site/content/events';
import { forgetAccount } from '../../src/store/account/account';
import { act } from '../../src/store/leads/act';
import { planUndoing, readKnownPeople, undoImport } from '../../src/store/leads/imports';
import { personSummaries } from '../../src/store/leads/people';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { importInto, preview } from '../support/import';
import { lead, storedNotes, storeLeads } from '../support/leads';
import { storedLeads } from '../support/submissions';
import { takeBackup } from './simulation/server';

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
const settle = async (...devices) => {
  for (const device of devices) await device.settle();
};
const notices = async ({ db }) => (await db.actions.toArray()).map(({ reason }) => reason);
const hire = async () =>
  engineDevice(backend).signInAs(
    await backend.createUser({ email: 'vendas@example.com', role: 'sales' }),
  );

/** Gives the counts that the admin is shown. */
async function undo(device, { id }) {
  const undoing = await planUndoing(id, device.db);
  await undoImport(undoing, () => {}, device.db);
  return { going: undoing.going.length, staying: undoing.staying };
}

test('an import shows at once, keeps its dates, and tells nobody', async () => {
  const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  await importInto(a.db, LIST, { fair, owner: { id: seller.id, name: 'Vendas' } });
  expect((await personSummaries(a.db)).map(({ event }) => event)).toEqual([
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
  await settle(a, b, a);
  expect(await names()).toEqual(['Dois', 'Três', 'Um']);
  expect(await personSummaries(b.db)).toEqual(await personSummaries(a.db));
});

test('a mobile with and without its ninth digit is one person', async () => {
  const { counts } = await preview('Nome;WhatsApp\nUm;553187412356\nUm;(31) 98741-2356');
  expect(counts).toMatchObject({ fresh: 1, repeated: 1 });
});

test('someone from a tablet is left out, someone from elsewhere joins this fair, and a colleague is new', async () => {
  const work = { owner_id: b.user.id, owner: b.user.email };
  const earlier = lead(
    { name: 'Dois Silva', email: 'DOIS@example.com' },
    { event_id: 'another', work },
  );
  const context = { device_id: 'tablet' };
  await storeLeads(backend, [
    lead({ name: 'Um da Feira', phone: '(11) 98765-0001' }, { context, event_id: fair.id }),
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
  expect(await names()).toEqual(['Colega', 'Dois', 'Dois Silva', 'Três', 'Um da Feira']);
  expect(await named('Dois')).toMatchObject({ person_id: earlier.id, event_id: fair.id });
  expect((await named('Dois Silva')).work).toEqual(work);
  expect((await importInto(a.db, list, { fair })).counts).toEqual({ tablets: 1, known: 3 });
});

test('an erased person does not come back, whatever the importing device knows', async () => {
  await storeLeads(backend, [
    lead({ name: 'Um Silva', phone: '+55 11 98765-0001' }),
    lead({ name: 'Tres', email: 'Tres@example.com' }),
  ]);
  await a.settle();
  await a.erase((await personSummaries(a.db)).map(({ id }) => id));
  expect((await importInto(a.db, LIST)).counts).toEqual({ erased: 2, fresh: 1 });
  expect((await importInto(b.db, LIST)).counts).toEqual({ fresh: 3 });
  await settle(a, b);
  expect(await names()).toEqual(['Dois']);
  expect((await notices(b)).sort()).toEqual(['barred', 'barred', 'known']);
  expect((await importInto(b.db, LIST)).counts).toEqual({ erased: 2, known: 1 });

  const { client } = await backend.signIn(
    await backend.createUser({ email: 'vendas@example.com', role: 'sales' }),
  );
  const { data } = await client.rpc('pull_changes', { after_revision: 0, removed_after: 0 });
  expect(new Set(data.tombstones.map(({ people }) => people))).toEqual(new Set([undefined]));
});

test('undoing spares what anyone has worked on, tells nobody, and lets the list in again', async () => {
  const first = await importInto(a.db, LIST);
  await settle(a, b);
  await b.work((await named('Um')).id, { stage: 'contacted' });
  await b.settle();
  await a.work((await named('Dois')).id, { temperature: 'hot' });
  expect(await undo(a, first)).toEqual({ going: 2, staying: 1 });
  await a.settle();
  expect([await names(), await notices(a)]).toEqual([['Dois', 'Um'], ['spared']]);
  expect(await personSummaries(a.db)).toHaveLength(2);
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
  const seller = await hire();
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

test('assigning in bulk is not work, so undoing still takes everyone', async () => {
  const first = await importInto(a.db, LIST);
  await a.settle();
  await act(await personSummaries(a.db), assign({ id: b.user.id, name: 'B' }), a.db);
  await a.settle();
  expect(await undo(a, first)).toEqual({ going: 3, staying: 0 });
  await a.settle();
  expect([await names(), await notices(a)]).toEqual([[], []]);
});

test.for([
  ['', () => {}],
  [', also if the list was imported again', () => importInto(a.db, LIST)],
])("a seller's offline note brings back a lead that an undoing took%s", async ([, meanwhile]) => {
  const seller = await hire();
  const first = await importInto(a.db, LIST, { owner: { id: seller.user.id, name: 'Vendas' } });
  await settle(a, seller);
  await seller.note((await named('Um')).id, 'Quer reunião');
  await undo(a, first);
  await a.settle();
  await meanwhile();
  await settle(a, seller, a);
  expect([await storedNotes(backend), await notices(seller)]).toEqual([['Um: Quer reunião'], []]);
  for (const { db } of [a, seller]) {
    expect((await personSummaries(db)).filter(({ name }) => name === 'Um')).toMatchObject([
      { work: { owner_id: seller.user.id }, words: expect.stringContaining('quer reuniao') },
    ]);
  }
});

test("a row's note, and one written on it, reach someone whom the server already had", async () => {
  await importInto(a.db, 'Nome;Telefone;Notas\nUm;11987650001;Tem ponto');
  await a.note((await personSummaries(a.db))[0].id, 'Quer reunião');
  await storeLeads(backend, [lead({ name: 'Um Silva', phone: '11987650001' })]);
  await a.settle();
  expect([await names(), await notices(a)]).toEqual([['Um Silva'], ['known']]);
  expect((await storedNotes(backend)).sort()).toEqual([
    'Um Silva: Quer reunião',
    'Um Silva: Tem ponto',
  ]);
});

test("a known person's row adds its note once, however often the list is imported", async () => {
  await storeLeads(backend, [lead({ name: 'Um Silva', phone: '11987650001' })]);
  for (let round = 0; round < 2; round += 1) {
    await a.settle();
    await importInto(a.db, 'Nome;Telefone;Notas\nUm;11987650001;Tem ponto');
  }
  await a.settle();
  expect(await storedNotes(backend)).toEqual(['Um Silva: Tem ponto']);
});

test('people under one e-mail are all added and marked, and each row left out is listed', async () => {
  const list = `Nome;Sobrenome;Email
Helena;Prado;casal.prado@example.com
Caio;Prado;casal.prado@example.com
Denise;Moura;casal.prado@example.com`;
  expect((await importInto(a.db, list)).counts).toEqual({ fresh: 3 });
  await a.settle();
  expect(await names()).toEqual(['Caio Prado', 'Denise Moura', 'Helena Prado']);
  expect(sharingIds(await personSummaries(a.db)).size).toBe(3);

  await a.erase([(await named('Caio Prado')).id]);
  const longer = `${list}\nRui;Lima;rui@example.com\nRui;;rui@example.com\nSem;Contato;`;
  expect((await preview(longer, await readKnownPeople(a.db))).leftOut).toMatchObject([
    { row: 2, cause: 'known', value: 'Helena Prado' },
    { row: 3, cause: 'erased' },
    { row: 4, cause: 'known', value: 'Denise Moura' },
    { row: 6, cause: 'repeated', value: 'Rui Lima' },
    { row: 7 },
  ]);
});

const ROW = 'Nome;Telefone;E-mail\nRui Lima;1134560001;rui@example.com';
const RUI = { name: 'Rui Lima', phone: '1134560001', email: 'rui@example.com' };

async function hold(data, rest) {
  const held = lead(data, rest);
  await storeLeads(backend, [held]);
  await a.settle();
  return held.id;
}

test.for(
  Object.entries({
    'a colleague on their switchboard was erased': async () =>
      a.erase([await hold({ name: 'Ana Reis', phone: RUI.phone })]),
    'junk with their name and e-mail was erased': async () =>
      a.erase([await hold(RUI, { suspected_spam: true })]),
    'they are in the trash': async () => a.work(await hold(RUI), { trashed: true }),
    'they were cleared from the trash': async () =>
      a.erase([await hold(RUI, { work: { trashed: true } })], 'clear'),
    'their list was undone before a restore': async () => {
      const first = await importInto(a.db, ROW);
      await a.settle();
      const restore = await takeBackup(backend);
      await undo(a, first);
      await a.settle();
      await restore();
    },
  }),
)('someone is imported though %s', async ([, happen]) => {
  await happen();
  const unsent = await preview(ROW, await readKnownPeople(a.db));
  await a.settle();
  expect([unsent.counts.fresh, (await importInto(a.db, ROW)).counts]).toEqual([1, { fresh: 1 }]);
  await a.settle();
  const active = (await storedLeads(backend)).filter(({ deleted_at }) => !deleted_at);
  expect(active).toMatchObject([{ data: { name: 'Rui Lima' }, came_by: 'import' }]);
  expect(await notices(a)).toEqual([]);
});

test('the device and the database keep the same hashes of an erased person, and bar the same rows', async () => {
  const contacts = [
    { phone: '(31) 98741-2356' },
    { phone: '+55 31 8741-2356', email: 'Rui@Example.com' },
    { phone: '+1 415 955 0100' },
    { phone: '11 99999-9999', email: 'naotem@naotem.com' },
    { email: 'rui@example.com' },
  ];
  const spellings = ['', 'Rui', 'Dr. Rui de Lima Jr.', 'RUI D´Ávila Lima', 'Rui Reis', 'Ana Lima'];
  const people = contacts.flatMap((contact) => spellings.map((name) => ({ name, ...contact })));
  const rows = await backend.query(
    `select array(select private.contact_hashes(array[phone_key, email_key], name_key, true)) as kept,
       array(select private.contact_hashes(array[phone_key, email_key], name_key, false)) as sought
     from jsonb_array_elements($1::jsonb) with ordinality as given (answers, place), private.with_keys(jsonb_populate_record(
       null::public.form_submissions, jsonb_build_object('data', answers, 'context', '{}'::jsonb, 'work', '{}'::jsonb)
     )) order by place`,
    [JSON.stringify(people)],
  );
  const here = people.map(contactOf);
  expect(here.map((one) => new Set(keptHashes(one)))).toEqual(
    rows.map(({ kept }) => new Set(kept)),
  );
  expect(rows.map(({ kept }) => here.map((row) => isErased(row, new Set(kept))))).toEqual(
    rows.map(({ kept }) => rows.map(({ sought }) => sought.some((hash) => kept.includes(hash)))),
  );
});

test('the device and the database tell people who share a contact apart, and a fair adds no twin', async () => {
  const list = `Nome;Telefone;E-mail
Visitante Um;1134560001;
Colega Dois;1134560001;
Visitante Três Silva;11987650003;naotem@example.com
Visitante Quatro;11987650004;naotem@example.com
Visitante Três;11987650005;naotem@example.com`;
  expect((await importInto(a.db, list)).counts).toEqual({ fresh: 5 });
  await importInto(b.db, list, { fair });
  await settle(a, b);
  expect(await names()).toHaveLength(5);
  expect((await importInto(a.db, list, { fair })).counts).toEqual({ known: 5 });
});
