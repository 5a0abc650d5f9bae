import { beforeEach, describe, expect, test, vi } from 'vitest';
import { publicPaths, render } from '../../src/app/server-entry';
import { leadFormSetup } from '../../src/domain/capture/form-setup';
import { documentsOf } from '../../src/domain/site/content/registry';
import { readFrom } from '../../src/domain/site/fields/document';
import { campaignFrom, duplicatePage } from '../../src/domain/site/pages/copying';
import { emptyLayout } from '../../src/domain/site/pages/layouts';
import { ownDocument } from '../../src/domain/site/pages/page-documents';
import { pageAt, pagesOf, redirectsOf } from '../../src/domain/site/pages/pages';
import { partsOfSection } from '../../src/domain/site/pages/parts';
import { SECTION_TYPES } from '../../src/domain/site/pages/section-types';
import { sectionsOf } from '../../src/domain/site/pages/sections';
import { EMPTY_SNAPSHOT } from '../../src/domain/sync/snapshot';
import { sharedBackend } from '../support/backend';
import { publishAll } from '../support/site-documents';
import { MARKER, marked, seedUnpublished } from '../support/unpublished';

let backend;
beforeEach(async () => void (backend = await sharedBackend()));

const pull = async (client = backend.client(), known = '') =>
  (await client.rpc('pull_site', { known }).throwOnError()).data;
/** Read back, because the database orders an object's keys in its own way. */
const wholeSite = async () => (await pull(backend.client(backend.keys.secret))).documents;
const signedIn = async (role) =>
  (await backend.signIn(await backend.createUser({ email: `${role}@example.com`, role }))).client;

async function htmlOf(documents) {
  const published = { ...EMPTY_SNAPSHOT, documents };
  const pages = {};
  // A fair's page holds the time of its rendering.
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2027-01-01'));
  for (const path of publicPaths(documents)) {
    const { head, body } = await render(path, { origin: 'https://example.com', published });
    pages[path] = (head + body).replaceAll('><', '>\n<');
  }
  clock.mockRestore();
  return pages;
}

test.for(['a visitor', 'an account with no role'])(
  '%s can fetch nothing unpublished',
  async (who) => {
    await seedUnpublished(backend);
    const client = who === 'a visitor' ? backend.client() : await signedIn(undefined);
    const read = async (table) => (await client.from(table).select()).data;
    const tables = ['site_content', 'site_settings', 'site_styles', 'forms', 'document_versions'];
    const fetched = [
      await pull(client),
      ...(await Promise.all(tables.map(read))),
      (await client.storage.from('media').list()).data,
    ];
    expect(JSON.stringify(fetched)).not.toContain(MARKER);
    expect(await read('site_content')).toContainEqual(
      expect.objectContaining({ page_id: 'home', section_id: 'hero' }),
    );
  },
);

test('every role and the secret key get the whole site, even when they hold the copy for visitors', async () => {
  const site = await seedUnpublished(backend);
  const { epoch, revision } = await pull();
  const known = `${epoch}:${revision}`;
  expect(await pull(backend.client(), known)).toMatchObject({ revision, documents: null });
  const clients = [backend.client(backend.keys.secret)];
  for (const role of ['admin', 'marketing', 'sales']) clients.push(await signedIn(role));
  for (const client of clients) expect((await pull(client, known)).documents).toEqual(site);
});

test("the visitors' copy gives the same pages, redirects and stand form as the whole site", async () => {
  const site = await seedUnpublished(backend);
  site['content/segments/list'].items[0].formerSlugs = ['juristas'];
  await publishAll(backend, { 'content/segments/list': site['content/segments/list'] });
  const { documents } = await pull();
  const html = await htmlOf(documents);
  expect(html).toEqual(await htmlOf(await wholeSite()));
  expect(html['/']).toContain('A fachada da loja');
  expect(html).not.toHaveProperty('/modelo-prime');
  expect([...redirectsOf(documents)]).toEqual([['/segmentos/juristas', '/segmentos/advogados']]);
  expect(leadFormSetup(documents)).toEqual(leadFormSetup(site));
});

// The database and src/domain/site/pages each know which page shows which field. These cases hold them together.
describe('with every text of every page edited', () => {
  const copies = {};
  for (const path of ['/', '/modelo-prime', '/segmentos/eletro']) {
    Object.assign(copies, campaignFrom(copies, pageAt(copies, path), 'Cópia')[1]);
    if (path !== '/')
      Object.assign(copies, duplicatePage(copies, pageAt(copies, path), 'Cópia')[1]);
  }
  const pages = pagesOf(copies).filter(({ text }) => !text);
  const EDITED = Object.fromEntries(
    documentsOf(copies)
      .filter(({ key }) => key.startsWith('content/') && !key.endsWith('/layout'))
      .map((definition) => [
        definition.key,
        marked(definition.fields, readFrom(copies, definition), 'editado'),
      ]),
  );

  /** Stores `site` in one statement, and gives the visitors' copy. */
  async function publishedOf(site) {
    await backend.query('truncate public.site_content');
    await backend.query(
      `insert into public.site_content (page_id, section_id, content)
       select split_part(key, '/', 2), split_part(key, '/', 3), value from jsonb_each($1)`,
      [site],
    );
    return (await pull()).documents;
  }

  /** Every field that an opening or a section shows, page by page. */
  const shownFields = (site) =>
    pagesOf(site)
      .filter(({ hidden }) => !hidden)
      .map((page) => [
        page.path,
        sectionsOf(site, page)
          .filter(({ hidden }) => !hidden)
          .flatMap((section) => partsOfSection(section, page))
          .flatMap(({ definition, names = /^/ }) =>
            Object.entries(readFrom(site, definition)).filter(([name]) => names.test(name)),
          ),
      ]);

  function withHidden(hides) {
    const site = { ...copies, ...EDITED };
    for (const page of pages) {
      const layout = ownDocument(page, emptyLayout);
      const { sections } = readFrom(copies, layout);
      if (!sections.some((section) => hides(section, page))) continue;
      site[layout.key] = {
        sections: sections.map((section) => ({ ...section, hidden: hides(section, page) })),
      };
    }
    return site;
  }

  const TYPES = Object.keys(SECTION_TYPES).filter((type) => !SECTION_TYPES[type].role);

  test('hiding any type of section withholds its fields, and none that another section shows', async () => {
    for (const type of TYPES) {
      const { document, names } = SECTION_TYPES[type];
      // Three types show the home page's text about the models, so they go together.
      const isTwin = (other) => type.match(/^models|^comp/) && other.document === document;
      const site = withHidden((one) => one.type === type || !!isTwin(SECTION_TYPES[one.type]));
      for (const section of pages.flatMap((page) => sectionsOf(site, page))) {
        const { key, fields } = section.document;
        if (section.type === type) site[key] = marked(fields, site[key], MARKER, names);
      }
      // The footer lists the products whether or not their section is shown.
      site['content/home/products'].items = EDITED['content/home/products'].items;
      const documents = await publishedOf(site);
      expect(JSON.stringify(documents), type).not.toContain(MARKER);
      expect(shownFields(documents), type).toEqual(shownFields(await wholeSite()));
    }
  });

  test.for([
    ['nothing', () => false],
    ["the home page's sections, which other pages share", (_section, page) => page.id === 'home'],
    ["the other pages' sections", (_section, page) => page.id !== 'home'],
  ])('hiding %s changes no page for visitors', async ([, hides]) => {
    const site = withHidden(hides);
    expect(await htmlOf(await publishedOf(site))).toEqual(await htmlOf(await wholeSite()));
  });

  test('no model or segment comes back once hidden, and its campaign is as on the whole site', async () => {
    const site = withHidden(() => false);
    for (const key of ['content/models/list', 'content/segments/list'])
      site[key] = { items: site[key].items.map((item) => ({ ...item, hidden: true })) };
    const documents = await publishedOf(site);
    expect(await htmlOf(documents)).toEqual(await htmlOf(await wholeSite()));
    const hidden = pages.filter(({ listed, campaign }) => listed && !campaign).map(({ id }) => id);
    expect(Object.keys(documents).filter((key) => hidden.includes(key.split('/')[1]))).toEqual([]);
  });
});
