import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { campaigns } from '../../src/domain/site/content/campaigns';
import { campaignFrom } from '../../src/domain/site/pages/copying';
import { HOME } from '../../src/domain/site/pages/pages';
import { rowsOf } from '../../src/features/admin-shell/sync/compare';
import { shownDocuments } from '../../src/store/documents/documents';
import {
  discardDraft,
  publishDraft,
  readDrafts,
  saveDraft,
} from '../../src/store/documents/drafts';
import { uploadPicture } from '../../src/store/documents/library';
import { saveDocuments } from '../../src/store/documents/save-document';
import { keepMine } from '../../src/store/edits/conflicts';
import { discardActions } from '../../src/store/lead-removal';
import { sharedBackend } from '../support/backend';
import { engineDevice, png } from '../support/engine';
import { published } from '../support/site-documents';
import { takeBackup } from './simulation/server';

// Two editors. A device that is not told to sync is offline.

const [HERO, FAQ, LAYOUT] = ['hero', 'faq', 'layout'].map((name) => `content/home/${name}`);

let backend, a, b;
beforeAll(async () => void (backend = await sharedBackend()));
const member = async (role) =>
  engineDevice(backend).signInAs(await backend.createUser({ email: `${role}@example.com`, role }));
beforeEach(async () => {
  await backend.reset();
  [a, b] = [await member('admin'), await member('marketing')];
  await Promise.all([a.sync(), b.sync()]);
});

async function titled(device, title, keys = [HERO, FAQ]) {
  const changes = keys.map(async (key) => [
    key,
    { key, seen: { title: (await device.shown(key)).title }, values: { title } },
  ]);
  return Object.fromEntries(await Promise.all(changes));
}
const open = async ({ db }) => (await readDrafts(db)).filter(({ changes }) => changes[HERO]);
const titles = async (device) =>
  (await open(device)).map(({ changes }) => changes[HERO].values.title).sort();
const both = async () => {
  for (const device of [a, b, a]) await device.settle();
};
async function shared(title = 'Segredo') {
  await saveDraft(await titled(a, title), undefined, a.db);
  await both();
  return (await open(b))[0];
}

test('a draft reaches editors and nobody else, and is published whole', async () => {
  const site = async () => (await backend.client().rpc('pull_site', { known: '' })).data;
  const { revision } = await site();
  const draft = await shared();
  expect(draft.author).toBe('admin@example.com');
  const seller = await member('sales');
  await seller.settle();
  const held = await Promise.all(seller.db.tables.map((table) => table.toArray()));
  const { client } = await backend.signIn(seller.user);
  const asked = await Promise.all(
    [client, backend.client()].map((who) => who.from('document_versions').select('value')),
  );
  expect(JSON.stringify([held, asked, await site()])).not.toContain('Segredo');
  expect(await site()).toMatchObject({ revision });

  await publishDraft(draft.id, draft.changes, b.db);
  await both();
  expect((await site()).documents).toEqual({
    [HERO]: { title: 'Segredo' },
    [FAQ]: { title: 'Segredo' },
  });
  expect([await open(a), await open(b)]).toEqual([[], []]);
});

test('two who save one draft offline end with two, and a discard spares the one that it had not seen', async () => {
  const { id } = await shared();
  const mine = await saveDraft(await titled(a, 'De A'), id, a.db);
  await saveDraft(await titled(b, 'De B'), id, b.db);
  await discardDraft(mine, a.db);
  expect(await titles(a)).toEqual([]);
  await both();
  expect([await titles(a), await titles(b)]).toEqual([['De B'], ['De B']]);
});

test.for([
  ['mine', 'Segredo'],
  ['theirs', 'Publicado'],
])(
  'a draft that meets a published change goes without that field: keeping %s',
  async ([choice, hero]) => {
    const draft = await shared();
    await a.save(HERO, { title: 'Publicado' });
    await publishDraft(draft.id, draft.changes, b.db);
    await both();
    const conflicts = await b.conflicts();
    expect(rowsOf(conflicts[0], 'pt')).toEqual([
      { kind: 'text', label: 'Título', mine: 'Segredo', theirs: 'Publicado' },
    ]);
    expect([await published(backend, FAQ), await titles(a)]).toEqual([{ title: 'Segredo' }, []]);
    await (choice === 'mine'
      ? keepMine(conflicts, b.db)
      : discardActions([conflicts[0].action], b.db));
    await both();
    expect([(await published(backend, HERO)).title, await titles(b)]).toEqual([hero, []]);
  },
);

test("a draft's upload is kept while the draft is", async () => {
  const url = await uploadPicture(png(), a.db);
  const id = await saveDraft(
    { [HERO]: { key: HERO, seen: {}, values: { imageSrc: url } } },
    undefined,
    a.db,
  );
  const unused = async () => {
    await a.settle();
    await (await backend.signIn(a.user)).client.rpc('expired_uploads');
    return backend.query('select path from private.unused_uploads');
  };
  expect(await unused()).toEqual([]);
  await discardDraft(id, a.db);
  expect(await unused()).toHaveLength(1);
});

test('after a backup is restored, an open draft is offered back and a closed one is not', async () => {
  const restore = await takeBackup(backend);
  await discardDraft((await shared('Descartado')).id, a.db);
  await shared();
  await restore();
  await a.settle();
  const conflicts = await a.conflicts();
  expect(rowsOf(conflicts[0], 'pt')).toMatchObject([{ label: 'Rascunho' }]);
  await keepMine(conflicts, a.db);
  await a.settle();
  expect(await titles(a)).toEqual(['Segredo']);
});

describe('two people who edit one layout offline', () => {
  const first =
    (id) =>
    ({ sections }) => ({
      sections: [
        sections.find((item) => item.id === id),
        ...sections.filter((item) => item.id !== id),
      ],
    });

  test('merge a move with a hidden section', async () => {
    await a.save(LAYOUT, first('faq'));
    await b.save(LAYOUT, ({ sections }) => ({
      sections: sections.map((item) => ({ ...item, hidden: item.id === 'faq' })),
    }));
    await both();
    expect((await a.shown(LAYOUT)).sections[0]).toMatchObject({ id: 'faq', hidden: true });
  });

  test('are shown both orders by name', async () => {
    await a.save(LAYOUT, first('faq'));
    await b.save(LAYOUT, first('about'));
    await both();
    expect(rowsOf((await b.conflicts())[0], 'pt')).toMatchObject([
      {
        label: 'Seções',
        mine: expect.stringMatching(/^1. Sobre a rede\n2. Produtos/),
        theirs: expect.stringMatching(/^1. Perguntas frequentes\n/),
      },
    ]);
  });
});

test("a draft's conflict names the colleague, whatever its own author saved later", async () => {
  const changes = await titled(a, 'Meu');
  await b.save(HERO, { title: 'Da colega' });
  await b.settle();
  await a.save(FAQ, { title: 'Ainda meu' });
  changes[FAQ].seen.title = 'Ainda meu';
  const id = await saveDraft(changes, undefined, a.db);
  await both();
  await publishDraft(id, changes, a.db);
  await both();
  expect(await a.conflicts()).toMatchObject([{ changed: { by: 'marketing@example.com' } }]);
});

describe('two people and one campaign', () => {
  async function create(device) {
    const [id, written] = campaignFrom(await shownDocuments(device.db), HOME, 'Natal');
    const changes = Object.entries(written).map(async ([key, values]) => ({
      key,
      values,
      seen: await device.shown(key),
    }));
    await saveDocuments(await Promise.all(changes), device.db);
    return id;
  }
  const live = async () =>
    (await published(backend, campaigns.key)).items.map(({ slug }) => slug).sort();

  test('an edit to one that was removed is a conflict, and keeping it brings the page back', async () => {
    const id = await create(a);
    await a.save(`content/${id}/hero`, { title: 'Primeiro' });
    await both();
    await a.save(campaigns.key, { items: [] });
    await b.save(`content/${id}/hero`, { title: 'Segundo' });
    await both();
    const conflicts = await b.conflicts();
    expect(
      rowsOf(conflicts[0], 'pt')
        .map(({ label }) => label)
        .sort(),
    ).toEqual(['Campanhas › Campanhas › Natal', 'Natal: Abertura › Título']);
    await keepMine(conflicts, b.db);
    await both();
    expect([await live(), await published(backend, `content/${id}/hero`)]).toEqual([
      ['natal'],
      { title: 'Segundo' },
    ]);
  });

  test('both giving it one name are told so, and both pages can stay', async () => {
    for (const device of [a, b]) await create(device);
    await both();
    const conflicts = await b.conflicts();
    expect(rowsOf(conflicts[0], 'pt')[0]).toEqual({
      label: 'Outra página acaba de usar este endereço',
      mine: 'natal-2',
      theirs: 'natal',
    });
    await keepMine(conflicts, b.db);
    await both();
    expect(await live()).toEqual(['natal', 'natal-2']);
  });
});
