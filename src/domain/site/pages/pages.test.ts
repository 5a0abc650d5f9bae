import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageFormSetup } from '../../capture/form-setup';
import { withFormerSlugs } from '../addresses';
import { campaigns } from '../content/campaigns';
import { events } from '../content/events';
import { models } from '../content/models';
import { documentProblems } from '../content/problems';
import { documentsOf } from '../content/registry';
import { restoredSite } from '../content/restoring';
import { fromSiteData, toSiteData } from '../content/site-data';
import { readFrom } from '../fields/document';
import { addSection, campaignFrom, duplicatePage } from './copying';
import { listingOf } from './listing';
import { HOME, pageAt, publicPaths, redirectsOf } from './pages';
import { SECTION_TYPES } from './section-types';
import { fitsPage, shownSections } from './sections';
import { takeDownWarnings } from './take-downs';

const laid = (stored, [, written]) => ({ ...stored, ...written });
const shown = (stored, path) => shownSections(stored, pageAt(stored, path));
const contents = (stored, path) => shown(stored, path).map(({ type, content }) => [type, content]);
const [home, office, ...others] = models.defaults.items;

test.each(['/', '/modelo-prime', '/segmentos/eletro'])(
  'a campaign from %s shows the same, and shares no document',
  (path) => {
    const edited = { 'content/home/contact': { title: 'Editado' } };
    const site = laid(edited, campaignFrom(edited, pageAt(edited, path), 'Verão 2027!'));
    expect(contents(site, '/campanha/verao-2027')).toEqual(contents(site, path));
    for (const { document } of shown(site, '/campanha/verao-2027'))
      expect(document.key).toMatch(/^content\/campaign_/);
    expect(documentsOf(site).flatMap((one) => documentProblems(one, readFrom(site, one)))).toEqual(
      [],
    );
    const { documents, invalid, absent } = fromSiteData(toSiteData(site, ''));
    expect([invalid, absent, contents(documents, '/campanha/verao-2027')]).toEqual([
      [],
      [],
      contents(site, path),
    ]);
  },
);

test.each([
  ['Modelo Prime', '/modelo-prime-2'],
  ['🙂', '/modelo-pagina'],
  ['Quiosque São João', '/modelo-quiosque-sao-joao'],
])('a model named %s is at %s, and shares what its original shared', (name, path) => {
  const site = laid({}, duplicatePage({}, pageAt({}, '/modelo-prime'), name));
  expect(publicPaths(site)[5]).toBe(path);
  expect(contents(site, path).slice(0, 3)).toEqual(contents(site, '/modelo-prime').slice(0, 3));
  expect(shown(site, path).map(({ document }) => document.key.split('/')[1].slice(0, 5))).toEqual([
    ...Array(5).fill('model'),
    'home',
    'home',
  ]);
});

test('a former address leads to its page until another takes it, and a hidden page has none', () => {
  const renamed = (...items) => ({
    [models.key]: { items: withFormerSlugs(models.defaults.items, [...items, ...others]) },
  });
  expect([...redirectsOf(renamed({ ...home, slug: 'casa' }, office))]).toEqual([
    ['/modelo-home', '/modelo-casa'],
  ]);
  const swapped = renamed({ ...home, slug: 'office' }, { ...office, slug: 'home' });
  expect([redirectsOf(swapped).size, pageAt(swapped, '/modelo-home').name]).toEqual([0, 'Office']);
  const hidden = renamed({ ...home, slug: 'casa', hidden: true }, office);
  expect([
    pageAt(hidden, '/modelo-casa'),
    redirectsOf(hidden).size,
    publicPaths(hidden)[1],
  ]).toEqual([undefined, 0, '/modelo-office']);
});

test("a script's partial list keeps the other models, in their order", () => {
  const { items } = readFrom({ [models.key]: { items: [{ id: 'store', investment: 1 }] } }, models);
  expect(items.map(({ slug, investment }) => `${slug} ${investment}`)).toEqual([
    'home 14997',
    'office 19997',
    'loja 1',
    'prime 99997',
  ]);
});

test('whatever a layout holds, a page has its opening, one form, distinct anchors and no two grounds alike', () => {
  const item = fc.record({
    id: fc.uuid(),
    type: fc.constantFrom(...Object.keys(SECTION_TYPES), 'later', 'constructor'),
    key: fc.constantFrom('content/home/faq', 'content/x/steps-1', 'settings/logo', null),
    hidden: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(item, { maxLength: 20 }), (sections) => {
      const page = shownSections({ 'content/copy/layout': { sections } }, { ...HOME, id: 'copy' });
      const anchors = page.flatMap(({ anchor }) => anchor ?? []);
      expect(page[0].type).toBe('homeHero');
      expect(page.slice(1).filter(({ type }) => !fitsPage(type, HOME))).toMatchObject([
        { type: 'contact' },
      ]);
      expect(new Set(anchors).size).toBe(anchors.length);
      expect(
        page.filter(({ ground }, at) => ground !== 'soft' && ground === page[at + 1]?.ground),
      ).toEqual([]);
    }),
    { seed: 15 },
  );
});

test('an added section starts as a copy, above the form', () => {
  const edited = { 'content/home/faq': { title: 'Editado' } };
  const site = laid(edited, addSection(edited, pageAt({}, '/modelo-loja'), 'faq'));
  expect(shown(site, '/modelo-loja').slice(-2)).toMatchObject([
    {
      content: { title: 'Editado' },
      document: { key: expect.stringMatching(/^content\/store\/faq-/) },
    },
    { type: 'contact' },
  ]);
});

test("a link shows the page's own picture, or else the brand's, or else the sample", () => {
  const brand = { 'settings/icons': { share: '/brand.png' } };
  const sites = [{}, brand, { ...brand, 'content/home/search': { image: '/own.png' } }];
  expect(sites.map((site) => listingOf(site, HOME).image)).toEqual([
    '/share/hero.png',
    '/brand.png',
    '/own.png',
  ]);
});

test('putting the models back hides an added one, and forgets no address', () => {
  const current = {
    items: [{ ...home, slug: 'casa' }, office, ...others, { ...home, id: 'added', slug: 'novo' }],
  };
  const site = restoredSite([models], { [models.key]: current }, {});
  expect(readFrom(site, models).items.at(-1)).toMatchObject({ id: 'added', hidden: true });
  expect(redirectsOf(site).get('/modelo-casa')).toBe('/modelo-home');
});

test.each([
  ['/modelo-loja', 'Quiosque', 'Modelo Quiosque', /Modelo Loja/],
  ['/modelo-prime', 'Modelo Master', 'a operação Master', /Prime|Modelo Modelo/],
  ['/segmentos/advogados', 'Médicos', 'Para médicos', /Para advogados/],
])('a copy of %s goes by its own name', (path, name, own, original) => {
  const site = { 'content/store/details': { badge: 'Modelo Loja' } };
  const [id, written] = duplicatePage(site, pageAt(site, path), name);
  const texts = JSON.stringify(Object.entries(written).filter(([key]) => key.includes(id)));
  expect(texts).toContain(own);
  expect(texts).not.toMatch(original);
});

test('a campaign with the name of a removed one has its address, and not its leads', () => {
  const [first, second] = [0, 1].map(() => laid({}, campaignFrom({}, HOME, 'Natal')));
  const tagOf = (site) => pageFormSetup(site, pageAt(site, '/campanha/natal')).campaignTag;
  expect(tagOf(first)).toMatch(/^natal-/);
  expect(tagOf(second)).not.toBe(tagOf(first));
});

const withCampaign = laid({}, campaignFrom({}, pageAt({}, '/modelo-prime'), 'Natal'));
const hiding = (id) => ({
  ...withCampaign,
  [models.key]: {
    items: models.defaults.items.map((item) => ({ ...item, hidden: item.id === id })),
  },
});

test("a hidden model is on no form but its own campaign's, where it starts chosen", () => {
  const site = hiding('prime');
  const price = (path) =>
    pageFormSetup(site, pageAt(site, path)).questions.find(
      ({ name }) => name === 'investmentAmount',
    );
  expect(price('/campanha/natal').initial).toBe('prime');
  expect(price('/campanha/natal').options.at(-1).value).toBe('R$ 99.997');
  expect(price('/').options.map(({ id }) => id)).not.toContain('prime');
});

const [fair] = events.defaults.items;
const fairs = (...items) => ({ ...withCampaign, [events.key]: { items } });
const movedTo = (date) => fairs({ ...fair, days: [{ ...fair.days[0], date }] });

test.each([
  ['a new address', fairs({ ...fair, slug: 'outro' }), []],
  ['a past date corrected', movedTo('2025-06-20'), []],
  ['a past fair used again', movedTo('2027-06-23'), [/ABF Expo 2025” já passou/]],
  ['a fair replaced', fairs({ ...fair, id: 'other' }), [/feira “ABF Expo 2025” sai do ar/]],
  ['a campaign removed', { ...withCampaign, [campaigns.key]: {} }, [/\/campanha\/natal param/]],
  ['a model hidden', hiding('office'), [/“Office” sai do ar/]],
  ["a campaign's model hidden", hiding('prime'), [/“Prime” sai/, /“Natal” continua no ar/]],
])('the warnings for %s', (_change, after, expected) => {
  expect(takeDownWarnings(withCampaign, after, '2026-12-30', 'pt')).toEqual(
    expected.map((pattern) => expect.stringMatching(pattern)),
  );
  expect(takeDownWarnings(after, after, '2026-12-30', 'pt')).toEqual([]);
});
