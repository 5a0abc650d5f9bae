import { expect, test } from 'vitest';
import { withFormerSlugs } from '../site/addresses';
import { campaigns } from '../site/content/campaigns';
import { events } from '../site/content/events';
import { models } from '../site/content/models';
import { segments } from '../site/content/segments';
import { addSection, campaignFrom, duplicatePage } from '../site/pages/copying';
import { HOME, pagesOf } from '../site/pages/pages';
import { divideEdit } from './divide-edit';
import { applyPatches, diffDocuments, keysOf, valuesOf } from './site-actions';

const HERO = 'content/home/hero';
const [FIRST, SECOND] = models.defaults.items;

/** The site with its first items changed. */
const changing = ({ key, defaults }, ...changes) => ({
  [key]: { items: defaults.items.map((item, at) => ({ ...item, ...changes[at] })) },
});

/** `mine` and `theirs` were both written over `seen`. */
function divide(mine, theirs, seen = {}) {
  const confirmed = { ...seen, ...theirs };
  const { rest, contested } = divideEdit(diffDocuments(seen, { ...seen, ...mine }), confirmed);
  const sent = applyPatches(confirmed, rest);
  const itemsIn = (site) => (key) => valuesOf(key, site[key]).items;
  const ifMine = itemsIn(applyPatches(sent, contested, 'mine'));
  return { rest, contested, sent: itemsIn(sent), ifMine };
}

test('a change that breaks a range waits, and the other fields and items go', () => {
  const { sent, ifMine } = divide(
    changing(models, { name: 'Casa' }, { name: 'Sala', revenueMin: 900_000 }),
    changing(models, {}, { revenueMax: 600_000 }),
  );
  expect(sent(models.key).slice(0, 2)).toMatchObject([
    { name: 'Casa' },
    { name: 'Sala', revenueMin: SECOND.revenueMin, revenueMax: 600_000 },
  ]);
  expect(ifMine(models.key)[1].revenueMin).toBe(900_000);
});

test('the start of a range waits with its contested end, if it is unsound alone', () => {
  const { rest } = divide(
    changing(models, { revenueMin: 8_000_000, revenueMax: 9_000_000 }),
    changing(models, { revenueMax: 7_000_000 }),
  );
  expect(rest).toEqual([]);
});

test('two changes that are sound only together go together', () => {
  const { sent } = divide(
    changing(models, { slug: SECOND.slug }, { slug: FIRST.slug, revenueMin: 900_000 }),
    changing(models, {}, { revenueMax: 600_000 }),
  );
  expect(sent(models.key).slice(0, 2)).toMatchObject([
    { slug: SECOND.slug },
    { slug: FIRST.slug, revenueMin: SECOND.revenueMin },
  ]);
});

test('an address that is taken waits with the record of the one before it', () => {
  const { items } = changing(models, { name: 'Casa', slug: 'novo' })[models.key];
  const { sent, ifMine } = divide(
    { [models.key]: { items: withFormerSlugs(models.defaults.items, items) } },
    changing(models, {}, { slug: 'novo' }),
  );
  expect(sent(models.key)[0]).toEqual({ ...FIRST, name: 'Casa' });
  expect(ifMine(models.key)[0]).toMatchObject({ slug: 'novo', formerSlugs: [FIRST.slug] });
});

test("a fair's days are divided field by field", () => {
  const days = (...changes) =>
    changing(events, {
      days: events.defaults.items[0].days.map((day, at) => ({ ...day, ...changes[at] })),
    });
  const { sent, ifMine } = divide(
    days({ opens: '07:00', closes: '23:00' }, { opens: '06:00' }),
    days({ opens: '08:00' }),
  );
  expect(sent(events.key)[0].days.slice(0, 2)).toMatchObject([
    { opens: '08:00', closes: '23:00' },
    { opens: '06:00' },
  ]);
  expect(ifMine(events.key)[0].days[0].opens).toBe('07:00');
});

const copyOf = (list) => () =>
  duplicatePage(
    {},
    pagesOf({}).find(({ listed }) => listed?.list.key === list.key),
    'Natal',
  );

test.each([
  ['campaign', () => campaignFrom({}, HOME, 'Natal')],
  ['model', copyOf(models)],
  ['segment', copyOf(segments)],
])('a new %s whose address is taken waits with its documents', (_kind, create) => {
  const [[, mine], [, theirs]] = [create(), create()];
  const { rest } = divide({ ...mine, [HERO]: { title: 'Meu' } }, theirs);
  expect(keysOf(rest)).toEqual([HERO]);
});

test('a new page waits when one of its documents is contested', () => {
  const [id, mine] = campaignFrom({}, HOME, 'Natal');
  const key = `content/${id}/hero`;
  const theirs = { [key]: { title: 'Da colega' } };
  expect(divide({ ...mine, [key]: { title: 'Meu' } }, theirs).rest).toEqual([]);
});

test('a new page keeps its place beside one that waits', () => {
  const [, first] = campaignFrom({}, HOME, 'Páscoa');
  const [, second] = campaignFrom(first, HOME, 'Natal');
  const { sent } = divide({ ...first, ...second }, campaignFrom({}, HOME, 'Natal')[1]);
  expect(sent(campaigns.key).map(({ slug }) => slug)).toEqual(['pascoa', 'natal']);
});

test('a section added to a page that was removed waits with its document', () => {
  const [id, seen] = campaignFrom({}, HOME, 'Natal');
  const page = pagesOf(seen).find((other) => other.id === id);
  const [key, added] = addSection(seen, page, 'faq');
  const mine = { ...added, [key]: { title: 'Nova' }, [HERO]: { title: 'Meu' } };
  const { rest } = divide(mine, { [campaigns.key]: { items: [] } }, seen);
  expect(keysOf(rest)).toEqual([HERO]);
});
