import { campaigns } from '../../../src/domain/site/content/campaigns';
import { faq } from '../../../src/domain/site/content/faq';
import { valuesOf } from '../../../src/domain/sync/site-actions';

// The judge sees the site as one flat map. A cell is the smallest thing that a person
// means to change: a field, a list's item, the order of some items, or a draft.

export const TEXTS = [
  ['content/home/hero', 'title'],
  ['content/home/hero', 'subtitle'],
  ['settings/logo', 'text'],
  ['forms/contact', 'submitButtonText'],
];
/** Only drafts write these, and always the same text in both. */
export const DRAFTED = [
  ['content/home/about', 'title'],
  [faq.key, 'title'],
];
export const RANGE = ['content/home/claims', 'paybackMin', 'paybackMax'];
export const LOGO = ['settings/logo', 'imageUrl'];
export const LAYOUT = 'content/home/layout';
/** Nobody removes these questions and sections, so their order always means the same. */
export const ORDERED = {
  [faq.key]: faq.defaults.items.slice(0, 3).map(({ id }) => id),
  [LAYOUT]: valuesOf(LAYOUT)
    .sections.slice(0, 3)
    .map(({ id }) => id),
};

const FIELDS = [...TEXTS, ...DRAFTED, LOGO, [RANGE[0], RANGE[1]], [RANGE[0], RANGE[2]]];
/** Each list, with the field that stands for an item. */
const LISTS = [
  [faq.key, 'items', 'question'],
  [LAYOUT, 'sections', 'hidden'],
  [campaigns.key, 'items', 'name'],
  ['settings/media', 'items', 'url'],
];

/** Undefined once the draft is closed. */
export const draftText = ({ changes }) => changes[faq.key]?.values.title;

export function siteCells(documents, drafts = []) {
  const cells = new Map();
  const read = (key) => valuesOf(key, documents[key]);
  // A page's opening is stored only once it differs from the default.
  const openings = Object.keys(documents).filter(
    (key) => /campaign_.*hero$/.test(key) && read(key).title !== valuesOf(key).title,
  );
  for (const [key, field] of [...FIELDS, ...openings.map((key) => [key, 'title'])])
    cells.set(`site ${key} ${field}`, read(key)[field]);
  for (const [key, list, field] of LISTS) {
    const items = read(key)[list];
    for (const item of items) cells.set(`site ${key} ${item.id}`, item[field]);
    const order = items.map(({ id }) => id).filter((id) => ORDERED[key]?.includes(id));
    cells.set(`site ${key} order`, order.join());
  }
  for (const draft of drafts.filter(draftText))
    cells.set(`site drafts/${draft.id} changes`, draftText(draft));
  return cells;
}

export const changedCells = (before, after) =>
  [...new Set([...before.keys(), ...after.keys()])].filter(
    (cell) => before.get(cell) !== after.get(cell),
  );
