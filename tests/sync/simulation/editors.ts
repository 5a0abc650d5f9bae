import { campaigns } from '../../../src/domain/site/content/campaigns';
import { faq } from '../../../src/domain/site/content/faq';
import { documentsOf } from '../../../src/domain/site/content/registry';
import { campaignFrom } from '../../../src/domain/site/pages/copying';
import { HOME } from '../../../src/domain/site/pages/pages';
import { valuesOf } from '../../../src/domain/sync/site-actions';
import * as drafts from '../../../src/store/documents/drafts';
import { removeFromLibrary, uploadToLibrary } from '../../../src/store/documents/library';
import { replaceDocuments, saveDocuments } from '../../../src/store/documents/save-document';
import { DRAFTED, draftText, LAYOUT, LOGO, ORDERED, RANGE, TEXTS } from './cells';
import { gesture } from './screen';
import { FIRST_SITE } from './server';

// What admins do to the site, through the same commands as the screens.

const read = ({ documents }, key) => valuesOf(key, documents[key]);

function save(admin, screen, key, values) {
  const seen = read(screen, key);
  const former = Object.fromEntries(Object.keys(values).map((field) => [field, seen[field]]));
  if (!values.items && !values.sections) admin.undo = (later) => save(admin, later, key, former);
  return saveDocuments([{ key, seen, values }], admin.db);
}

function reordered({ random }, key, items) {
  const places = ORDERED[key].map((wanted) => items.findIndex(({ id }) => id === wanted));
  const [a, b] = places.toSpliced(random.below(3), 1);
  return items.with(a, items[b]).with(b, items[a]);
}

export const editText = gesture(({ ledger, random }, admin, screen) => {
  const [key, field] = random.pick(TEXTS);
  const twin = key.endsWith('hero') &&
    random.below(3) === 0 && { subtitle: ledger.unique(admin.name) };
  return save(admin, screen, key, { ...twin, [field]: ledger.unique(admin.name) });
});

/** Each value is sound on its author's screen. Two of them together may not be. */
export const editRange = gesture(({ random }, admin, screen) => {
  const [key, min, max] = RANGE;
  const { [min]: from, [max]: to } = read(screen, key);
  if (from > to) return false;
  return save(
    admin,
    screen,
    key,
    random.below(2) ? { [min]: random.below(to + 1) } : { [max]: from + random.below(9) },
  );
});

export const editList = gesture((world, admin, screen) => {
  const { ledger, random } = world;
  const { items } = read(screen, faq.key);
  const question = ledger.unique(admin.name);
  const others = items.filter(({ id }) => !ORDERED[faq.key].includes(id));
  const at = items.indexOf(random.pick(others.slice(-3)));
  const edits = [
    () => [...items, { id: question, question, answer: 'Sim' }],
    () => items.with(at, { ...items[at], question }),
    () => items.toSpliced(at, 1),
    () => reordered(world, faq.key, items),
  ];
  return save(admin, screen, faq.key, { items: (at < 0 ? edits[0] : random.pick(edits))() });
});

export const editLayout = gesture((world, admin, screen) => {
  const { sections } = read(screen, LAYOUT);
  const at = world.random.below(3);
  return save(admin, screen, LAYOUT, {
    sections: world.random.below(2)
      ? sections.with(at, { ...sections[at], hidden: !sections[at].hidden })
      : reordered(world, LAYOUT, sections),
  });
});

export const editPictures = gesture(async ({ random }, admin, screen) => {
  const { items } = read(screen, 'settings/media');
  const held = random.below(3) > 0 && random.pick(items.filter(({ url }) => /storage/.test(url)));
  if (held && random.below(2)) return removeFromLibrary(held, admin.db);
  const url = held
    ? held.url
    : await uploadToLibrary(new Blob(['png'], { type: 'image/png' }), 'Logo', admin.db);
  return save(admin, screen, LOGO[0], { [LOGO[1]]: url });
});

/** Every campaign gets one name, so two that are made offline want one address. */
export const addPage = gesture((_world, admin, screen) => {
  const [, written] = campaignFrom(screen.documents, HOME, 'Natal');
  const change = ([key, values]) => ({ key, values, seen: read(screen, key) });
  return saveDocuments(Object.entries(written).map(change), admin.db);
});

export const editPage = gesture(({ ledger }, admin, screen) => {
  const page = read(screen, campaigns.key).items.at(-1);
  if (!page) return false;
  return save(admin, screen, `content/${page.id}/hero`, { title: ledger.unique(admin.name) });
});

export const removePage = gesture((_world, admin, screen) => {
  const { items } = read(screen, campaigns.key);
  return items.length > 0 && save(admin, screen, campaigns.key, { items: items.slice(0, -1) });
});

/** Drafts are dated by clocks that jump, so their texts put them in order. */
const someDraft = ({ random }, screen) =>
  random.pick(
    screen.drafts.filter(draftText).sort((a, b) => draftText(a).localeCompare(draftText(b))),
  );

/** A new draft, or one saved again. One of its fields is also edited without drafts. */
export const saveDraft = gesture(async (world, admin, screen) => {
  const text = world.ledger.unique('rascunho');
  const changes = [...DRAFTED, world.random.pick(TEXTS)].map(([key, field]) => [
    key,
    { key, seen: { [field]: read(screen, key)[field] }, values: { [field]: text } },
  ]);
  const replaced = world.random.below(2) ? someDraft(world, screen) : undefined;
  await drafts.saveDraft(Object.fromEntries(changes), replaced?.id, admin.db);
});

export const publishDraft = gesture((world, admin, screen) => {
  const draft = someDraft(world, screen);
  if (!draft) return false;
  world.ledger.published.add(draftText(draft));
  // Whoever publishes it knows what it replaces, and its own text, which a colleague may publish first.
  for (const { key, seen, values } of Object.values(draft.changes)) {
    for (const [field, value] of [seen, values].flatMap(Object.entries)) {
      const cell = `site ${key} ${field}`;
      world.ledger.see(admin.name, new Map([[cell, value]]), [cell]);
    }
  }
  return drafts.publishDraft(draft.id, draft.changes, admin.db);
});

export const discardDraft = gesture((world, admin, screen) => {
  const draft = someDraft(world, screen);
  return draft ? drafts.discardDraft(draft.id, admin.db) : false;
});

export const reset = gesture(async (_world, admin, { documents }) => {
  admin.undo = undefined;
  await replaceDocuments(documentsOf({}), documents, FIRST_SITE, admin.db);
  return { coversAll: true };
});
