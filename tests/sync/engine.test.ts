import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { leadTarget } from '../../src/domain/sync/edits';
import { importRescue } from '../../src/store/stand/rescue';
import { forgetAccount, saveAccount } from '../../src/store/account/account';
import { restoreOrphans } from '../../src/store/leads/pulled';
import { shownDocuments } from '../../src/store/documents/documents';
import { queueEdits } from '../../src/store/edits/edits';
import { getMeta } from '../../src/store/meta';
import { queueLead, closeDeliveries, relayLeads } from '../../src/store/outbox/outbox';
import { discardUpload, queueUpload } from '../../src/store/documents/uploads';
import { startBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { storedLeads, submission } from '../support/submissions';

let backend;
beforeAll(async () => void (backend = await startBackend()));
beforeEach(() => backend.reset());
afterAll(() => backend.close());

const admin = (name = 'a') => engineDevice(backend).signInAs(`${name}@example.com`);
const asService = (table) => backend.client(backend.keys.secret).from(table);
const title = (base, value) => [{ target: 'content/home/hero', field: 'title', base, value }];
const shownTitle = async ({ db }) => (await shownDocuments(db))['content/home/hero']?.title;

/** Holds back the next reply to `path`. `served` resolves once the server has answered it. */
function delayReply(device, path) {
  const reply = {};
  const released = new Promise((resolve) => (reply.release = resolve));
  reply.served = new Promise((served) => {
    device.network = async (url, _init, pass) => {
      const response = await pass();
      if (url.includes(path)) await (served(), released);
      return response;
    };
  });
  return reply;
}

test('a lead that breaks its whole batch is left behind, and the rest arrive', async () => {
  const tablet = engineDevice(backend);
  const leads = ['a', 'b', 'poison', 'c', 'd', 'e'].map((name) => submission({ name }));
  for (const lead of leads) await queueLead(tablet.db, lead, []);
  tablet.network = (_url, { body }, pass) =>
    body.includes('poison') ? new Response('Blocked', { status: 403 }) : pass();
  for (let retry = 0; retry < 20; retry += 1) await tablet.sync();
  expect(await storedLeads(backend)).toHaveLength(5);
  expect(await tablet.db.deliveries.toArray()).toMatchObject([
    { id: leads[2].id, state: 'pending', failure: { status: 403 } },
  ]);
});

test('a save made while the last one is unanswered follows it, with no conflict', async () => {
  const device = await admin();
  const reply = delayReply(device, 'apply_edits');
  await queueEdits(device.db, title('default', 'A'));
  const syncing = device.sync();
  await reply.served;
  await queueEdits(device.db, title('A', 'B'));
  reply.release();
  await syncing;
  expect(await device.db.edits.count()).toBe(0);
  expect(await shownTitle(device)).toBe('B');
  expect((await asService('site_content').select('content')).data).toEqual([
    { content: { title: 'B' } },
  ]);
});

test('a slow pull does not undo an edit that was confirmed meanwhile', async () => {
  const device = await admin();
  const reply = delayReply(device, 'pull_site');
  const syncing = device.sync();
  await reply.served;
  await queueEdits(device.db, title('default', 'A'));
  void device.sync();
  await expect.poll(() => device.db.edits.count()).toBe(0);
  // A second pull would mend whatever the slow one undid.
  device.network = () => Promise.reject(new TypeError('Failed to fetch'));
  reply.release();
  await syncing;
  expect(await shownTitle(device)).toBe('A');
});

test("documents land in the specification's tables, one version a save", async () => {
  const device = await admin();
  const fields = [{ id: 1, label: 'Nome' }];
  const set = (target, field, value) => ({ target, field, base: null, value });
  await queueEdits(device.db, [
    set('forms/contact', 'fields', fields),
    set('forms/contact', 'submitButtonText', 'Enviar'),
    set('styles/colors', 'primary', '#111111'),
    set('styles/typography', 'baseSize', '18px'),
  ]);
  await device.sync();
  await queueEdits(device.db, [set('styles/colors', 'accent', '#222222')]);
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
  await device.sync();
  expect(await device.db.leads.count()).toBe(0);
});

test('an edit that uses a picture waits for it, and other edits do not', async () => {
  const device = await admin();
  const url = await queueUpload(device.db, new Blob([new Uint8Array(9)], { type: 'image/png' }));
  await queueEdits(device.db, [
    ...title(null, 'A'),
    { target: 'settings/logo', field: 'imageUrl', base: '', value: url },
  ]);
  const direct = device.network;
  device.network = (address, _init, pass) =>
    address.includes('/storage/') ? Promise.reject(new TypeError('Failed to fetch')) : pass();
  await device.sync();
  expect(await device.db.edits.toArray()).toMatchObject([{ field: 'imageUrl' }]);
  device.network = direct;
  await device.sync();
  await device.sync();
  expect(await device.db.edits.count()).toBe(0);
  expect((await backend.fetch(`${backend.url}${url}`)).status).toBe(200);
});

test("a replaced database gets back an admin's leads and notes, but not the erased ones", async () => {
  const [device, tablet] = [await admin(), engineDevice(backend)];
  const [kept, erased] = [submission(), submission()];
  const send = async (lead) => {
    await backend.client().rpc('submit_forms', { batch: JSON.stringify([lead]) });
    await device.sync();
  };
  await send(kept);
  await send(erased);
  await queueEdits(device.db, [
    { target: leadTarget(kept.id), field: 'owner', base: null, value: 'a@example.com' },
    { target: leadTarget(erased.id), field: 'erased', base: null, value: true },
  ]);
  await device.sync();
  const before = await storedLeads(backend);

  await backend.query('truncate public.form_submissions, public.erased_submissions');
  await backend.query('update public.sync_state set epoch = default');
  await device.sync();
  expect([await device.db.leads.count(), await device.db.orphans.count()]).toEqual([0, 1]);
  await restoreOrphans(device.db);
  await device.sync();
  await queueLead(tablet.db, erased, []);
  await tablet.sync();
  expect(await storedLeads(backend)).toEqual([{ ...before[0], revision: expect.anything() }]);
});

test('sign-out drops a downloaded lead that was being resent, and keeps one taken here', async () => {
  const device = await admin();
  const [downloaded, taken] = [submission(), submission()];
  const hook = 'https://hooks.example.com/lead';
  await queueLead(device.db, taken, [hook]);
  await relayLeads(
    device.db,
    [downloaded, taken].map((item) => ({ item, destinations: [hook] })),
  );
  await forgetAccount(device.db);
  expect(await device.db.captures.toArray()).toMatchObject([{ id: taken.id, data: taken.data }]);
  expect((await device.db.deliveries.toArray()).map(({ id }) => id)).toEqual([taken.id, taken.id]);
});

test('a revoked admin loses the leads even if their session has ended too', async () => {
  const device = await admin();
  await asService('form_submissions').insert({ form_id: 'contact', data: {} });
  await device.sync();
  await backend.query('delete from auth.sessions');
  await device.sync();
  expect(await device.db.leads.count()).toBe(1);

  await backend.query('delete from public.admins');
  await saveAccount(device.db, { ...(await getMeta(device.db, 'account')), tokenRefused: false });
  await device.sync();
  expect(await device.db.leads.count()).toBe(0);
});

test('tables emptied by TRUNCATE are emptied on devices', async () => {
  const device = await admin();
  await asService('form_submissions').insert({ form_id: 'contact', data: {} });
  await queueEdits(device.db, title(null, 'A'));
  await device.sync();
  await backend.query('truncate public.form_submissions, public.site_content');
  await device.sync();
  expect([await device.db.leads.count(), await shownTitle(device)]).toEqual([0, undefined]);
});

test('a rescue file imported again sends a lead that was discarded the first time', async () => {
  const device = await admin();
  const lead = submission();
  await importRescue(device.db, { submissions: [lead] }, () => []);
  await closeDeliveries(device.db, [lead.id], 'supabase');
  await importRescue(device.db, { submissions: [lead] }, () => []);
  await device.sync();
  expect(await storedLeads(backend)).toMatchObject([{ id: lead.id }]);
});

test('discarding one unsent picture keeps the others in the library', async () => {
  const device = await admin();
  let items = [];
  for (const id of ['a', 'b', 'c']) {
    const url = await queueUpload(device.db, new Blob([id], { type: 'image/png' }));
    const base = items;
    items = [...base, { id, url }];
    await queueEdits(device.db, [{ target: 'settings/media', field: 'items', base, value: items }]);
  }
  await discardUpload(device.db, await device.db.uploads.get(items[1].url));
  await device.sync();
  await device.sync();
  expect((await asService('site_settings').select('settings')).data).toEqual([
    { settings: { items: [items[0], items[2]] } },
  ]);
});

test('a queue of the longest leads drains, though a hundred of them do not fit in one call', async () => {
  const tablet = engineDevice(backend);
  const leads = Array.from({ length: 100 }, () => submission({ message: '語'.repeat(2000) }));
  for (const lead of leads) await queueLead(tablet.db, lead, []);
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
