import { hashSync } from 'bcryptjs';
import { beforeEach, expect, test } from 'vitest';
import { readVersionedFile } from '../../src/domain/formats/versioned-file';
import { unpackLead } from '../../src/domain/stand/hand-over';
import { RESCUE_FILE } from '../../src/domain/stand/rescue-file';
import { addMember } from '../../src/host/backend/accounts';
import { readDrafts } from '../../src/store/documents/drafts';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { importRescue } from '../../src/store/stand/rescue';
import { ADMIN, sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { diskWith, frozen } from '../support/released';
import { published } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

// Every later version must pass these with the fixtures unchanged. The requests are those of the
// device whose disk was then kept, so replaying them makes the database that it last saw.

const TIME = /^\d{4}-\d\d-\d\dT/;
const withAnyTime = (reply) =>
  JSON.parse(JSON.stringify(reply), (_key, value) =>
    typeof value === 'string' && TIME.test(value) ? expect.stringMatching(TIME) : value,
  );

/** The team's version is a hash of all that is said of it, which a release may add to. */
const withAnyVersion = (reply) =>
  reply.team ? { ...reply, team: { ...reply.team, version: expect.any(String) } } : reply;

/** A lead's `history` is now read from its activities. */
const withoutHistory = (reply) =>
  reply.leads
    ? { ...reply, leads: reply.leads.map(({ history: _history, ...lead }) => lead) }
    : reply;

let backend;
beforeEach(async () => void (backend = await sharedBackend()));

const leadsByName = async () =>
  Object.fromEntries((await storedLeads(backend)).map((lead) => [lead.data.name, lead]));

test("release 2's requests get their answers, and all that its IndexedDB holds is delivered", async () => {
  const { epoch, userId, lastRevision, requests } = frozen('v2/requests');
  const admin = { ...ADMIN, id: userId };
  await backend.query(
    `insert into auth.users (id, email, encrypted_password, email_confirmed_at) values ($1, $2, $3, now())`,
    [userId, admin.email, hashSync(admin.password, 4)],
  );
  await addMember(backend, admin.email, 'admin');
  await backend.query('update sync_state set epoch = $1', [epoch]);
  await backend.query(`select setval('private.revisions', $1)`, [lastRevision]);
  const { client } = await backend.signIn(admin);
  let version;
  for (const { path, signedIn, body: sent, reply } of requests) {
    // The device names the team by the version that it was last given.
    const body = sent.known_team ? { ...sent, known_team: version } : sent;
    const { data } = await (signedIn ? client : backend.client()).rpc(path.split('/').pop(), body);
    expect(data, path).toMatchObject(withAnyVersion(withAnyTime(withoutHistory(reply))));
    version = data.team?.version ?? version;
  }

  const device = engineDevice(backend, await diskWith(frozen('v2/indexeddb')));
  const posted = [];
  device.network = (url, { body }, pass) =>
    url === 'https://hooks.example.com/lead'
      ? (posted.push(JSON.parse(body)), new Response())
      : pass();
  await device.signInAs(admin);
  await device.settle();

  expect(await device.db.actions.toArray()).toEqual([]);
  const leads = await leadsByName();
  expect(Object.keys(leads).sort()).toEqual(
    ['Agendado', 'Baixado', 'Digitado', 'Importado', 'na Fila'].map((name) => `Visitante ${name}`),
  );
  expect(leads['Visitante na Fila']).toMatchObject({
    data: { state: 'SP' },
    rating: { temperature: 'hot', note: 'Volta amanhã' },
  });
  expect(posted).toMatchObject([{ id: leads['Visitante na Fila'].id, state: 'SP' }]);
  const { work, activities } = leads['Visitante Baixado'];
  expect(work.stage).toBe('meeting');
  expect(activities.filter(({ data }) => data.text === 'Anotada sem conexão')).toHaveLength(1);
  expect(await published(backend, 'content/home/hero')).toEqual({
    title: 'Título editado sem conexão',
  });
  expect(await readDrafts(device.db)).toMatchObject([
    { changes: { 'content/home/faq': { values: { title: 'Título do rascunho' } } } },
  ]);
  expect(await backend.query('select bucket_id from storage.objects')).toEqual([
    { bucket_id: 'media' },
  ]);
});

test("release 2's rescue file and hand-over code become leads", async () => {
  const device = engineDevice(backend);
  const file = new Blob([JSON.stringify(frozen('v2/rescue'))]);
  await importRescue((await readVersionedFile(RESCUE_FILE, file)).content, () => [], device.db);
  await queueLead(unpackLead(JSON.stringify(frozen('v2/hand-over'))), [], device.db);
  await device.sync();
  expect(await leadsByName()).toMatchObject({
    'Visitante na Fila': { data: { state: 'SP' }, rating: { note: 'Volta amanhã' } },
    'Visitante Agendado': { data: { preferred_day: 'sexta-26' } },
    'Visitante do Código': { model_id: 'store' },
  });
});

test('every function that release 2 calls still takes its arguments', async () => {
  const rows = await backend.query(
    `select proname, proargnames, pronargs - pronargdefaults as required from pg_proc
     where pronamespace = 'public'::regnamespace`,
  );
  for (const [name, args] of Object.entries(frozen('v2/functions'))) {
    const { proargnames, required } = rows.find(({ proname }) => proname === name);
    expect(proargnames ?? [], name).toEqual(expect.arrayContaining(Object.keys(args)));
    expect(required, name).toBeLessThanOrEqual(Object.keys(args).length);
  }
});
