import { faq } from '../../../src/domain/content/faq';
import { valuesOf } from '../../../src/domain/sync/site-actions';

// The judge sees the site and the leads as one flat map. A cell is the smallest thing that a person
// means to change: a field, a list's item, or the order of some items.

export const TEXTS = [
  ['content/home/hero', 'title'],
  ['content/home/hero', 'subtitle'],
  ['settings/logo', 'text'],
  ['forms/contact', 'submitButtonText'],
];
export const RANGE = ['content/home/claims', 'paybackMin', 'paybackMax'];
export const LOGO = ['settings/logo', 'imageUrl'];
/** Nobody removes these questions, so their order always means the same. */
export const ORDERED = faq.defaults.items.slice(0, 3).map(({ id }) => id);

const FIELDS = [...TEXTS, LOGO, [RANGE[0], RANGE[1]], [RANGE[0], RANGE[2]]];
const UNSET = { stage: 'new', trashed: false };

export function siteCells(documents) {
  const read = (key) => valuesOf(key, documents[key]);
  const questions = read(faq.key).items;
  const order = questions.map(({ id }) => id).filter((id) => ORDERED.includes(id));
  return new Map([
    ...FIELDS.map(([key, field]) => [`site ${key} ${field}`, read(key)[field]]),
    ...questions.map(({ id, question }) => [`site ${faq.key} ${id}`, question]),
    [`site ${faq.key} order`, order.join()],
    ...read('settings/media').items.map(({ id, url }) => [`site settings/media ${id}`, url]),
  ]);
}

/** A field that is not set has no cell, and neither has anything of a lead that is gone. An owner's name stands for their id. */
export function leadCells(leads) {
  return new Map(
    leads.flatMap(({ id, work }) => [
      [`${id} exists`, true],
      ...Object.entries(work)
        .filter(
          ([field, value]) => value !== null && value !== UNSET[field] && field !== 'owner_id',
        )
        .map(([field, value]) => [`${id} ${field}`, value.text ?? value]),
    ]),
  );
}

export const targetOf = (cell) => cell.split(' ')[0];

export const changedCells = (before, after) =>
  [...new Set([...before.keys(), ...after.keys()])].filter(
    (cell) => before.get(cell) !== after.get(cell),
  );
