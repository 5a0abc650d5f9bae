import { once } from 'node:events';
import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { createBackend } from '../../src/remote/backend';
import { DEADLINE_MS } from '../../src/remote/transport';
import { forgetAccount } from '../../src/store/account/account';
import { shownDocuments } from '../../src/store/documents/documents';
import { saveDocuments } from '../../src/store/documents/save-document';
import { restoreOrphans } from '../../src/store/leads/replaced-database';
import { unseenPeople } from '../../src/store/leads/unseen';
import { getMeta } from '../../src/store/meta';
import { closeDeliveries, relayLeads } from '../../src/store/outbox/outbox';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { importRescue } from '../../src/store/stand/rescue';
import { sharedBackend } from '../support/backend';
import { delayReply, engineDevice } from '../support/engine';
import { publish } from '../support/site-documents';
import { storedLeads, submission } from '../support/submissions';
import { watchTimers } from '../support/timers';

let backend;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(() => backend.reset());

const admin = (name = 'a') => engineDevice(backend).signInAs(`${name}@example.com`);
const asService = (table) => backend.client(backend.keys.secret).from(table);
const HERO = 'content/home/hero';
const shownTitle = async ({ db }) => (await shownDocuments(db))[HERO]?.title;

test('a lead that breaks its whole batch is left behind, and the rest arrive', async () => {
  const tablet = engineDevice(backend);
  const leads = ['a', 'b', 'poison', 'c', 'd', 'e'].map((name) => submission({ name }));
  for (const lead of leads) await queueLead(lead, [], tablet.db);
  tablet.network = (_url, { body }, pass) =>
    body.includes('poison') ? new Response('Blocked', { status: 403 }) : pass();
  for (let retry = 0; retry < 20; retry += 1) await tablet.sync();
  expect(await storedLeads(backend)).toHaveLength(5);
  expect(await tablet.db.deliveries.toArray()).toMatchObject([
    { id: leads[2].id, state: 'pending', failure: { status: 403 } },
  ]);
});

test('requests that never answer time out, and hold up no other destination', async () => {
  const [slow, quick] = ['slow', 'quick'].map((name) => `https://${name}.example.com/`);
  const [tablet, lead, hung, posted] = [engineDevice(backend), submission(), [], []];
  const answer = (url, { body }, pass) =>
    url.startsWith(backend.url)
      ? pass()
      : (posted.push([url, JSON.parse(body).id]), new Response());
  tablet.network = (url, init, pass) =>
    url === slow || url.includes('submit_forms')
      ? (hung.push(url), once(init.signal, 'abort').then(() => Promise.reject(init.signal.reason)))
      : answer(url, init, pass);
  await queueLead(lead, [slow, quick], tablet.db);
  const passDeadline = watchTimers(DEADLINE_MS);

  const syncing = tablet.sync();
  await expect.poll(() => [hung.length, posted]).toEqual([2, [[quick, lead.id]]]);
  passDeadline();
  await syncing;
  expect(await getMeta(tablet.db, 'status:submissions')).toMatchObject({
    failure: { kind: 'timeout' },
  });

  tablet.network = answer;
  await tablet.sync();
  expect(posted.at(-1)).toEqual([slow, lead.id]);
  expect(await storedLeads(backend)).toMatchObject([{ id: lead.id }]);
});

test('a save made while the last one is unanswered follows it, with no conflict', async () => {
  const device = await admin();
  const reply = delayReply(device, 'push_actions');
  await device.save(HERO, { title: 'A' });
  const syncing = device.sync();
  await reply.served;
  await device.save(HERO, { title: 'B' });
  reply.release();
  await syncing;
  expect(await device.db.actions.count()).toBe(0);
  expect(await shownTitle(device)).toBe('B');
  expect((await asService('site_content').select('content')).data).toEqual([
    { content: { title: 'B' } },
  ]);
});

test('a slow pull does not undo an edit that was confirmed meanwhile', async () => {
  const device = await admin();
  await device.sync();
  await publish(backend, 'settings/logo', { text: 'Marca' });
  const reply = delayReply(device, 'pull_site');
  const syncing = device.sync();
  await reply.served;
  device.network = (_url, _init, pass) => pass();
  await device.save(HERO, { title: 'A' });
  void device.sync();
  await expect.poll(() => device.db.actions.count()).toBe(0);
  // A second pull would mend whatever the slow one undid.
  device.network = () => Promise.reject(new TypeError('Failed to fetch'));
  reply.release();
  await syncing;
  expect(await shownTitle(device)).toBe('A');
});

test("documents land in the specification's tables, one version a save", async () => {
  const device = await admin();
  const fields = contactForm.defaults.fields.toReversed();
  const set = (key, values) => ({ key, seen: {}, values });
  await saveDocuments(
    [
      set('forms/contact', { fields, submitButtonText: 'Enviar' }),
      set('styles/colors', { primary: '#111111' }),
      set('styles/typography', { baseSize: '18px' }),
    ],
    device.db,
  );
  await device.sync();
  await device.save('styles/colors', { accent: '#222222' });
  await device.sync();

  expect((await asService('forms').select('form_id, fields, settings')).data).toEqual([
    { form_id: 'contact', fields, settings: { submitButtonText: 'Enviar' } },
  ]);
  expect((await asService('site_styles').select()).data).toHaveLength(3);
  expect(await shownDocuments(device.db)).toMatchObject({
    'styles/colors': { primary: '#111111', accent: '#222222' },
    'styles/typography': { baseSize: '18px' },
  });
  await device.sync();
  expect(await device.db.versions.where({ key: 'forms/contact' }).toArray()).toMatchObject([
    { author: 'a@example.com' },
  ]);
});

test('rows that scripts insert all arrive, whatever their timestamps say', async () => {
  const device = await admin();
  const rows = (count, created_at) =>
    Array.from({ length: count }, () => ({ form_id: 'contact', data: {}, created_at }));
  await asService('form_submissions').insert(rows(1001, '2099-01-01')).throwOnError();
  await device.sync();
  await asService('form_submissions').insert(rows(1, '2001-01-01')).throwOnError();
  await asService('form_submissions')
    .insert({ form_id: 'contact', data: { name: 'Do script' } })
    .throwOnError();
  await device.sync();
  expect(await device.db.leads.count()).toBe(1003);
});

test('a page of leads that lands after sign-out is not kept', async () => {
  const device = await admin();
  await asService('form_submissions').insert({ form_id: 'contact', data: {} });
  const reply = delayReply(device, 'pull_changes');
  const syncing = device.sync();
  await reply.served;
  await forgetAccount(device.db);
  reply.release();
  await syncing;
  expect(await device.db.leads.count()).toBe(0);
});

test("only the server's own refusal drops the leads, not a proxy's 403", async () => {
  const device = await admin();
  await asService('form_submissions').insert({ form_id: 'contact', data: {} });
  await device.sync();
  await backend.query('delete from public.admins');
  const direct = device.network;
  device.network = () => new Response('{"message":"Forbidden"}', { status: 403 });
  await device.sync();
  expect(await device.db.leads.count()).toBe(1);
  device.network = direct;
  await device.settle();
  expect(await device.db.leads.count()).toBe(0);
});

test.each([
  ['"exp" claim timestamp check failed', 'signedOut'],
  ['jwt expired', 'signedOut'],
  ['new row violates row-level security policy', 'status'],
])("hosted Storage's 400 with “%s” is a failure of kind %s", async (message, kind) => {
  const body = { statusCode: '403', error: 'Unauthorized', message };
  const hosted = createBackend({
    url: '',
    key: '',
    fetcher: () => Response.json(body, { status: 400 }),
  });
  await expect(
    hosted.putPicture('token', 'a.png', new ArrayBuffer(1), 'image/png'),
  ).rejects.toMatchObject({
    failure: { kind },
  });
});

test("a save drops the actions' ids of over a year ago, and its style's rows past 50", async () => {
  await backend.query(
    `insert into public.site_styles (section) select unnest('{typography}' || array_fill('colors'::text, '{50}'))`,
  );
  await backend.query(
    `insert into private.mutations values (gen_random_uuid(), 'old'), (gen_random_uuid(), 'kept')`,
  );
  await backend.query(
    `update private.mutations set created_at = now() - case outcome when 'old' then interval '13 months' else '11 months' end`,
  );
  const device = await admin();
  await device.sync();
  await device.save('styles/colors', { accent: '#222222' });
  await device.sync();
  expect(await backend.query('select outcome from private.mutations order by 1')).toEqual([
    { outcome: 'applied' },
    { outcome: 'kept' },
  ]);
  expect(
    await backend.query(
      'select section, count(*)::integer from public.site_styles group by 1 order by 1',
    ),
  ).toEqual([
    { section: 'colors', count: 50 },
    { section: 'typography', count: 1 },
  ]);
  expect((await shownDocuments(device.db))['styles/colors']).toEqual({ accent: '#222222' });
});

test("a replaced database gets back an admin's leads and notes, but not the erased ones", async () => {
  const [device, tablet] = [await admin(), engineDevice(backend)];
  const [kept, erased] = [submission(), submission({ name: 'Outra' })];
  const send = async (lead) => {
    await backend.client().rpc('submit_forms', { batch: JSON.stringify([lead]) });
    await device.sync();
  };
  await send(kept);
  await send(erased);
  await device.work(kept.id, { owner: 'a@example.com' });
  await device.note(kept.id, 'Ligar de manhã');
  await device.erase([erased.id]);
  await device.sync();
  const before = await storedLeads(backend);

  await backend.query('truncate public.form_submissions, public.erased_submissions');
  await backend.query('update public.sync_state set epoch = default');
  await device.sync();
  expect([await device.db.leads.count(), await device.db.orphans.count()]).toEqual([0, 1]);
  await restoreOrphans(device.db);
  await device.sync();
  await queueLead(erased, [], tablet.db);
  await tablet.sync();
  const restored = {
    ...before[0],
    revision: expect.anything(),
    came_by: 'restore',
    alerted_at: null,
  };
  expect(await storedLeads(backend)).toEqual([restored]);
  expect(await unseenPeople(device.db)).toEqual([]);
});

test('sign-out drops a downloaded lead that was being resent, and keeps one taken here', async () => {
  const device = await admin();
  const [downloaded, taken] = [submission(), submission()];
  const hook = 'https://hooks.example.com/lead';
  await queueLead(taken, [hook], device.db);
  await relayLeads(
    device.db,
    [downloaded, taken].map((item) => ({ item, destinations: [hook] })),
  );
  await forgetAccount(device.db);
  expect(await device.db.captures.toArray()).toMatchObject([{ id: taken.id, data: taken.data }]);
  expect((await device.db.deliveries.toArray()).map(({ id }) => id)).toEqual([taken.id, taken.id]);
});

test('a webhook that was down gets nobody who was erased meanwhile, and waits for no server', async () => {
  const tablet = engineDevice(backend);
  const hook = 'https://hooks.example.com/lead';
  const posted = [];
  async function syncWith({ hookIsUp, serverIsUp }) {
    tablet.network = async (url, { body }, pass) => {
      if (!(url === hook ? hookIsUp : serverIsUp)) throw new TypeError('Failed to fetch');
      return url === hook ? (posted.push(JSON.parse(body).id), new Response()) : pass();
    };
    await tablet.settle();
  }
  const leads = Array.from({ length: 90 }, () => submission());
  for (const lead of leads) await queueLead(lead, [hook], tablet.db);
  await syncWith({ serverIsUp: true });
  const erased = [leads[0].id, leads[50].id, leads[89].id];
  await asService('form_submissions').delete().in('id', erased).throwOnError();
  await syncWith({ serverIsUp: true, hookIsUp: true });
  expect([posted.length, posted.filter((id) => erased.includes(id))]).toEqual([87, []]);
  expect(await tablet.db.captures.filter(({ data }) => Boolean(data)).count()).toBe(0);

  await queueLead(submission(), [hook], tablet.db);
  await syncWith({});
  await syncWith({ hookIsUp: true });
  expect(posted).toHaveLength(88);
});

test('tables emptied by TRUNCATE are emptied on devices', async () => {
  const device = await admin();
  await asService('form_submissions').insert({ form_id: 'contact', data: {} });
  await device.save(HERO, { title: 'A' });
  await device.sync();
  await backend.query('truncate public.form_submissions, public.site_content');
  await device.sync();
  expect([await device.db.leads.count(), await shownTitle(device)]).toEqual([0, undefined]);
});

test('a rescue file imported again sends a lead that was discarded the first time', async () => {
  const device = await admin();
  const lead = submission();
  await importRescue({ submissions: [lead] }, () => [], device.db);
  await closeDeliveries(device.db, [lead.id], 'supabase');
  await importRescue({ submissions: [lead] }, () => [], device.db);
  await device.sync();
  expect(await storedLeads(backend)).toMatchObject([{ id: lead.id }]);
});

test('a queue of the longest leads drains, though a hundred of them do not fit in one call', async () => {
  const tablet = engineDevice(backend);
  const leads = Array.from({ length: 100 }, () => submission({ message: '語'.repeat(2000) }));
  for (const lead of leads) await queueLead(lead, [], tablet.db);
  for (let retry = 0; retry < 10; retry += 1) await tablet.sync();
  expect(await storedLeads(backend)).toHaveLength(100);
});

test('pages are bounded in bytes, and shrink until they get through a slow link', async () => {
  const device = await admin();
  const large = {
    form_id: 'contact',
    data: { message: 'a'.repeat(16_000) },
    context: { test: true },
  };
  await asService('form_submissions').insert(Array(40).fill(large)).throwOnError();
  await asService('form_submissions').insert({ form_id: 'contact', data: {} }).throwOnError();
  const sizes = [];
  device.network = async (url, _init, pass) => {
    const response = await pass();
    if (!url.includes('pull_changes')) return response;
    sizes.push((await response.clone().text()).length);
    // The link gives up on anything larger, as a deadline would.
    return sizes.at(-1) > 200_000 ? new Response(null, { status: 504 }) : response;
  };
  for (let retry = 0; retry < 10; retry += 1) await device.sync();
  expect(Math.max(...sizes)).toBeLessThan(512 * 1024);
  expect(await device.db.leads.count()).toBe(41);
});

test('a mistake in the code is logged and named as one, and a full disk as that', async () => {
  const device = await admin();
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const failureAfter = async (error) => {
    vi.spyOn(device.db.uploads, 'where').mockImplementationOnce(() => {
      throw error;
    });
    await device.sync();
    return (await getMeta(device.db, 'status:uploads')).failure.kind;
  };
  const mistake = new TypeError('undefined is not a function');
  expect(await failureAfter(mistake)).toBe('bug');
  expect(await failureAfter(new DOMException('', 'QuotaExceededError'))).toBe('full');
  expect(logged.mock.calls).toEqual([[mistake]]);
});
