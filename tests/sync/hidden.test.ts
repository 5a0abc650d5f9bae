import { beforeEach, expect, test } from 'vitest';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { models } from '../../src/domain/site/content/models';
import { standQuestions } from '../../src/domain/stand/stand-questions';
import { diff } from '../../src/domain/sync/patch';
import { fieldsToWrite, mergeIntoSite, valuesOf } from '../../src/domain/sync/site-actions';
import { versionOf } from '../../src/domain/sync/snapshot';
import { forgetAccount } from '../../src/store/account/account';
import { sharedBackend } from '../support/backend';
import { delayReply, engineDevice } from '../support/engine';
import { MARKER, seedUnpublished } from '../support/unpublished';

let backend, site;
beforeEach(async () => {
  backend = await sharedBackend();
  site = await seedUnpublished(backend);
});

const member = async (role) =>
  engineDevice(backend).signInAs(await backend.createUser({ email: `${role}@example.com`, role }));
const disk = async ({ db }) =>
  JSON.stringify(await Promise.all(db.tables.map((table) => table.toArray())));
const model = async (device, id) =>
  (await device.shown(models.key)).items.find((item) => item.id === id);
const repriced = ({ items }) => ({
  items: items.map((item) => (item.id === 'office' ? { ...item, investment: 21_000 } : item)),
});
const storedModels = async () =>
  (await backend.query('select value from private.documents where key = $1', [models.key]))[0]
    .value;

test('a device holds what is hidden only while someone is signed in, and keeps its site offline', async () => {
  const device = engineDevice(backend);
  await device.settle();
  expect(await disk(device)).not.toContain(MARKER);
  expect(await model(device, 'prime')).toMatchObject({ hidden: true });

  const user = await backend.createUser({ email: 'marketing@example.com', role: 'marketing' });
  await device.signInAs(user);
  await device.settle();
  expect(await model(device, 'prime')).toMatchObject({ name: MARKER });
  await device.save(models.key, repriced);
  await device.settle();

  await forgetAccount(device.db);
  expect(await disk(device)).not.toContain(MARKER);
  expect(await model(device, 'office')).toMatchObject({ investment: 21_000 });

  await device.signInAs(user);
  await device.settle();
  expect(await model(device, 'prime')).toMatchObject({ name: MARKER });
});

test('a tablet offers and stores no price for a model that was hidden after its visitor chose it', async () => {
  const tablet = engineDevice(backend);
  await tablet.settle();
  const { items } = await tablet.shown(models.key);
  const { offered, given } = standQuestions(contactForm.defaults.fields, items, 'prime');
  const { options } = offered.find(({ name }) => name === 'investmentAmount');
  expect(options.map(({ id }) => id)).toEqual(['home_franchise', 'office', 'store']);
  expect(given.investmentAmount).toBe('');
});

test('a seller knows the name of a hidden model, until they are removed', async () => {
  const seller = await member('sales');
  await seller.settle();
  expect(await model(seller, 'prime')).toMatchObject({ name: MARKER });
  await backend.query('delete from public.admins');
  await seller.settle();
  expect(await disk(seller)).not.toContain(MARKER);
});

test('a reply that lands after the sign-out is not kept', async () => {
  const device = await member('admin');
  const reply = delayReply(device, 'pull_site');
  const delayed = device.network;
  device.network = (url, init, pass) =>
    init.headers.Authorization ? delayed(url, init, pass) : pass();
  const syncing = device.sync();
  await reply.served;
  await forgetAccount(device.db);
  reply.release();
  await syncing;
  expect(await disk(device)).not.toContain(MARKER);
});

test("a save made over the visitors' copy keeps what that copy lacks", async () => {
  const device = engineDevice(backend);
  await device.settle();
  await device.signInAs('admin@example.com');
  await device.save(models.key, repriced);
  await device.settle();
  expect(await storedModels()).toEqual(repriced(site[models.key]));
  expect(await device.db.actions.toArray()).toEqual([]);
});

test('a release 2 panel, which pulls with no session, is told that its push is stale and then succeeds', async () => {
  const admin = await backend.createUser({ email: 'admin@example.com', admin: true });
  const { client } = await backend.signIn(admin);
  const { data: copy } = await backend.client().rpc('pull_site', { known: '' });
  const seen = valuesOf(models.key, copy.documents[models.key]);
  const edit = { kind: 'edit', target: 'site', patches: diff(models.key, seen, repriced(seen)) };
  const id = crypto.randomUUID();
  async function pushOver(held) {
    const documents = fieldsToWrite(held.documents, mergeIntoSite(edit, held.documents));
    const batch = JSON.stringify([{ id, target: 'site', version: versionOf(held), documents }]);
    return (await client.rpc('push_actions', { batch })).data;
  }

  const first = await pushOver(copy);
  expect(first.outcomes).toEqual([{ id, outcome: 'stale' }]);
  expect(await storedModels()).toEqual(site[models.key]);
  expect((await pushOver(first.site)).outcomes).toEqual([{ id, outcome: 'applied' }]);
  expect(await storedModels()).toEqual(repriced(site[models.key]));
});
