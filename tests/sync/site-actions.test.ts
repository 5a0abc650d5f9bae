import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { logo } from '../../src/domain/site/content/brand';
import { campaigns } from '../../src/domain/site/content/campaigns';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { faq } from '../../src/domain/site/content/faq';
import { media } from '../../src/domain/site/content/media';
import { models } from '../../src/domain/site/content/models';
import { documentsOf } from '../../src/domain/site/content/registry';
import { campaignFrom } from '../../src/domain/site/pages/copying';
import { HOME } from '../../src/domain/site/pages/pages';
import { rowsOf } from '../../src/features/admin-shell/sync/compare';
import { shownDocuments } from '../../src/store/documents/documents';
import {
  removeFromLibrary,
  uploadPicture,
  uploadToLibrary,
} from '../../src/store/documents/library';
import { replaceDocuments, saveDocuments } from '../../src/store/documents/save-document';
import { discardUpload } from '../../src/store/documents/uploads';
import { keepMine } from '../../src/store/edits/conflicts';
import { discardActions } from '../../src/store/lead-removal';
import { sharedBackend } from '../support/backend';
import { engineDevice, png } from '../support/engine';
import { publish, published } from '../support/site-documents';
import { takeBackup } from './simulation/server';

// Two admins. A device that is not told to sync is offline.

const HERO = 'content/home/hero';

let backend, a, b;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  a = await engineDevice(backend).signInAs('a@example.com');
  b = await engineDevice(backend).signInAs('b@example.com');
  await Promise.all([a.sync(), b.sync()]);
});

/** A change to the item of a list whose `name` or id is `which`. */
const item =
  (which, change, list = 'items') =>
  (seen) => ({
    [list]: seen[list].map((held) =>
      [held.id, held.name].includes(which) ? { ...held, ...change } : held,
    ),
  });

async function byColleague(key, values) {
  await b.save(key, values);
  await b.settle();
}

const replaceAll = async ({ db }, wanted) =>
  replaceDocuments(documentsOf({}), await shownDocuments(db), wanted, db);

test('of two prices saved separately, discarding one keeps the other', async () => {
  await a.save(models.key, item('Home', { investment: 1 }));
  await a.save(models.key, item('Office', { investment: 2 }));
  await discardActions([await a.db.actions.toCollection().first()], a.db);
  await a.settle();
  const { items } = await published(backend, models.key);
  expect(items.slice(0, 2).map(({ investment }) => investment)).toEqual([14_997, 2]);
});

test("one admin's reordering and removal merge with another's new item and new text", async () => {
  const [first, second, third, ...rest] = faq.defaults.items;
  const added = { id: 'new', question: 'Nova?', answer: 'Sim.' };
  await a.save(faq.key, { items: [third, first, ...rest] });
  await byColleague(faq.key, {
    items: [{ ...first, answer: 'Outra.' }, second, third, ...rest, added],
  });
  await a.settle();
  expect((await published(backend, faq.key)).items).toEqual([
    third,
    { ...first, answer: 'Outra.' },
    ...rest,
    added,
  ]);
});

test.for([
  [
    'leave no way to answer a lead',
    contactForm.key,
    item('email', { enabled: false }, 'fields'),
    item('phone', { enabled: false }, 'fields'),
  ],
  [
    'make a range end below its start',
    models.key,
    item('Office', { revenueMin: 900_000 }),
    item('Office', { revenueMax: 600_000 }),
  ],
])('two sound changes that together %s are a conflict', async ([, key, mine, theirs]) => {
  const original = await a.shown(key);
  await a.save(key, mine);
  await byColleague(key, theirs);
  await a.settle();
  expect(await published(backend, key)).toEqual(theirs(original));

  await keepMine(await a.conflicts(), a.db);
  await a.settle();
  expect(await published(backend, key)).toEqual(mine(original));
});

describe('a Save of which a colleague contests one price', () => {
  const office = async () =>
    (await published(backend, models.key)).items.find(({ id }) => id === OFFICE);
  const OFFICE = models.defaults.items.find(({ name }) => name === 'Office').id;
  const choose = async (choice) => {
    const conflicts = await a.conflicts();
    await (choice === 'mine'
      ? keepMine(conflicts, a.db)
      : discardActions([conflicts[0].action], a.db));
    await a.settle();
  };
  async function contest() {
    await byColleague(models.key, item(OFFICE, { investment: 2 }));
    await a.settle();
  }
  const CHOICES = [
    ['mine', 1],
    ['theirs', 2],
  ];

  test.for(CHOICES)('publishes its new campaign: keeping %s', async ([choice, investment]) => {
    const [id, written] = campaignFrom(await shownDocuments(a.db), HOME, 'Natal');
    written[models.key] = item(OFFICE, { investment: 1 })(await a.shown(models.key));
    const changes = Object.entries(written).map(async ([key, values]) => ({
      key,
      values,
      seen: await a.shown(key),
    }));
    await saveDocuments(await Promise.all(changes), a.db);
    await contest();
    const conflicts = await a.conflicts();
    expect(conflicts).toMatchObject([{ changed: { by: 'b@example.com' } }]);
    expect(rowsOf(conflicts[0], 'pt')).toMatchObject([{ kind: 'money' }]);
    expect(await published(backend, campaigns.key)).toMatchObject({ items: [{ id }] });

    await choose(choice);
    const layout = `content/${id}/layout`;
    expect(await published(backend, layout)).toEqual(written[layout]);
    expect(await published(backend, campaigns.key)).toMatchObject({ items: [{ id }] });
    expect(await office()).toMatchObject({ investment });
    expect(await a.db.actions.count()).toBe(0);
  });

  test.for(CHOICES)("publishes that item's new name: keeping %s", async ([choice, investment]) => {
    await a.save(models.key, item(OFFICE, { name: 'Sala', investment: 1 }));
    await contest();
    expect(await office()).toMatchObject({ name: 'Sala', investment: 2 });
    await choose(choice);
    expect(await office()).toMatchObject({ name: 'Sala', investment });
  });

  test('is still in conflict after that price is edited again', async () => {
    await a.save(models.key, item(OFFICE, { name: 'Sala', investment: 1 }));
    await contest();
    await a.save(models.key, item(OFFICE, { investment: 3 }));
    await a.settle();
    expect(await office()).toMatchObject({ name: 'Sala', investment: 2 });
    await choose('mine');
    expect(await office()).toMatchObject({ name: 'Sala', investment: 3 });
  });

  test('leaves its conflict ahead of the actions that came after it', async () => {
    await a.save(models.key, item(OFFICE, { name: 'Sala', investment: 1 }));
    await a.save(logo.key, { imageUrl: await uploadPicture(png(), a.db) });
    const [saved, later] = await a.db.actions.toArray();
    a.network = (url, _init, pass) =>
      url.includes('/storage/') ? Promise.reject(new TypeError('Failed to fetch')) : pass();
    await contest();
    expect(await a.db.actions.toArray()).toMatchObject([
      { state: 'conflict', gesture: saved.gesture, madeAt: saved.madeAt },
      { state: 'pending', id: later.id },
    ]);
  });
});

test("a field that a release added to a stored list's items can be set", async () => {
  const older = models.defaults.items.map(({ royalties: _added, ...held }) => held);
  await publish(backend, models.key, { items: older });
  await a.sync();
  await a.save(models.key, item('Home', { royalties: '5%' }));
  await a.settle();
  expect((await published(backend, models.key)).items[0].royalties).toBe('5%');
});

test('a reset by an admin who is behind spares what they had not seen, and says so', async () => {
  await a.save(HERO, { title: 'Visto' });
  await a.settle();
  await replaceAll(a, {});
  await byColleague(HERO, { subtitle: 'Não visto' });
  await a.settle();
  const { title, subtitle } = documentsOf({}).find(({ key }) => key === HERO).defaults;
  expect(await a.shown(HERO)).toMatchObject({ title, subtitle: 'Não visto' });
  const conflicts = await a.conflicts();
  expect(conflicts).toMatchObject([
    { action: { kind: 'replace' }, changed: { by: 'b@example.com' } },
  ]);

  await keepMine(conflicts, a.db);
  await a.settle();
  expect(await published(backend, HERO)).toEqual({ title, subtitle });
});

test('after a backup is restored, later edits are offered back', async () => {
  await byColleague(HERO, { title: 'No backup' });
  const restore = await takeBackup(backend);
  await byColleague(HERO, { title: 'Depois' });
  await restore();
  // The new history arrives before the new site, beside which nothing looks lost.
  b.network = (url, _init, pass) =>
    url.includes('pull_site') ? Promise.reject(new TypeError()) : pass();
  await b.settle();
  b.network = (_url, _init, pass) => pass();
  await b.settle();
  expect((await b.shown(HERO)).title).toBe('No backup');
  await keepMine(await b.conflicts(), b.db);
  await b.settle();
  expect(await published(backend, HERO)).toEqual({ title: 'Depois' });
});

describe('an upload', () => {
  const isServed = async (url) => (await backend.fetch(`${backend.url}${url}`)).ok;
  const library = async () => (await published(backend, media.key)).items.map(({ url }) => url);

  async function uploadLogo() {
    const imageUrl = await uploadToLibrary(png(), 'Logo', a.db);
    await a.save(logo.key, { imageUrl });
    await a.settle();
    return imageUrl;
  }

  async function remove(url) {
    const { items } = await a.shown(media.key);
    await removeFromLibrary(
      items.find((held) => held.url === url),
      a.db,
    );
    await a.settle();
  }

  test('is waited for by the edits that use it, and by no other', async () => {
    const direct = a.network;
    a.network = (url, _init, pass) =>
      url.includes('/storage/') ? Promise.reject(new TypeError('Failed to fetch')) : pass();
    const imageUrl = await uploadLogo();
    await a.save(HERO, { title: 'A' });
    await a.settle();
    expect(await published(backend, HERO)).toEqual({ title: 'A' });
    expect(await published(backend, logo.key)).toBeUndefined();
    a.network = direct;
    await a.settle();
    expect(await published(backend, logo.key)).toEqual({ imageUrl });
    expect(await isServed(imageUrl)).toBe(true);
  });

  test('that is refused or discarded holds up no other, and leaves the library', async () => {
    const urls = [];
    for (const name of 'abc') urls.push(await uploadToLibrary(png(), name, a.db));
    const [refused, ...others] = urls;
    a.network = (url, _init, pass) =>
      url.endsWith(refused.slice(-40)) ? new Response('Blocked', { status: 403 }) : pass();
    await a.settle();
    expect((await library()).slice(0, 2)).toEqual(others.toReversed());
    await discardUpload(refused, a.db);
    expect(await a.db.actions.count()).toBe(0);
  });

  test('comes back with an earlier version after a reset', async () => {
    const imageUrl = await uploadLogo();
    await replaceAll(a, {});
    await a.settle();
    const [version] = await a.db.versions.where({ key: logo.key }).toArray();
    await replaceDocuments([logo], await shownDocuments(a.db), { [logo.key]: version.value }, a.db);
    await a.settle();
    expect(await published(backend, logo.key)).toMatchObject({ imageUrl });
    expect(await isServed(imageUrl)).toBe(true);
  });

  test('that one admin deletes is still there for another who has just used it', async () => {
    const url = await uploadLogo();
    await b.sync();
    await b.save(HERO, { imageUrl: url });
    await remove(url);
    expect(await published(backend, logo.key)).toEqual({ imageUrl: '' });
    await b.settle();
    expect(await published(backend, HERO)).toEqual({ imageUrl: url });
    expect(await isServed(url)).toBe(true);
  });

  test('cannot be deleted through the API, and goes 30 days after the last version that names it', async () => {
    const url = await uploadLogo();
    await remove(url);
    const { client } = await backend.signIn({ email: 'a@example.com', password: 'senha-de-teste' });
    await client.storage.from('media').remove([url.split('/').at(-1)]);
    const sweepAfter = async (days) => {
      await backend.query(
        `update private.unused_uploads set since = since - interval '${days} days'`,
      );
      await a.db.meta.delete('uploadsSweptAt');
      await a.sync();
      return isServed(url);
    };
    expect([await sweepAfter(0), await sweepAfter(31)]).toEqual([true, true]);
    await backend.query('delete from public.document_versions');
    expect([await sweepAfter(0), await sweepAfter(29), await sweepAfter(2)]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('that is gone is left out of a restore point, and its author is told', async () => {
    await uploadLogo();
    await a.save(logo.key, { text: 'Marca' });
    const point = await shownDocuments(a.db);
    await replaceAll(a, {});
    await a.settle();
    await backend.query('delete from storage.objects');
    await replaceAll(a, point);
    await a.settle();
    expect(await published(backend, logo.key)).toMatchObject({
      text: 'Marca',
      imageUrl: logo.defaults.imageUrl,
    });
    expect(JSON.stringify(await shownDocuments(a.db))).not.toContain('/storage/');
    expect(await a.db.actions.toArray()).toMatchObject([
      { kind: 'notice', reason: 'missing_upload' },
    ]);
  });
});
