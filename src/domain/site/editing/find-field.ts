import { formatMoney } from '../../formats/money';
import { linesOf } from '../../formats/words';
import type { StoredDocuments } from '../../sync/snapshot';
import { heroes } from '../content/heroes';
import { models } from '../content/models';
import { documentsOf } from '../content/registry';
import { readFrom } from '../fields/document';
import { type Entry, entriesOf } from '../fields/entries';
import { formatCount, shortMoney } from '../figures';
import { ownDocument } from '../pages/page-documents';
import { holds, type Part, type Place } from '../pages/parts';

// A visitor's page carries no marks for the editor, so what was clicked is known by what it shows.

/** What was clicked. */
export interface Clicked {
  /** The text under the pointer, then that of the element around it. Or a picture's address. */
  shown: string[];
  /** The text of the card, row or column around it, which tells apart items that say the same. */
  around: string;
}

const plain = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The ways in which a value is written on a page. `{modelo}` and the like stand for any text. */
function spellings({ field, value }: Entry): string[] {
  if (typeof value === 'number')
    return field.kind === 'money'
      ? [formatMoney(value), shortMoney(value), shortMoney(value).replace(/\smil$/, 'k')]
      : [formatCount(value)];
  if (typeof value !== 'string' || field.kind === 'choice' || field.kind === 'slug') return [];
  return [value, ...linesOf(value), ...value.split(/\{[^}]*\}/)];
}

/** From 0, for a value that is no part of the text, to 1 for one that is all of it. */
function likeness(entry: Entry, text: string): number {
  const found = spellings(entry)
    .map(plain)
    .filter((spelling) => spelling && text.includes(spelling));
  return Math.max(0, ...found.map(({ length }) => length / text.length));
}

/** A card or a column shows the model whose name it starts with. A copy's name may start with its original's. */
function partsOfModel(stored: StoredDocuments, around: string): Part[] {
  const [model] = readFrom(stored, models)
    .items.filter(({ name }) => around.startsWith(name))
    .sort((a, b) => b.name.length - a.name.length);
  return model
    ? [{ definition: models, item: model.id }, { definition: ownDocument(model, heroes.home) }]
    : [];
}

/** `nearest` are the parts that the click is likeliest to be about, in that order. */
export function findField(
  stored: StoredDocuments,
  { shown, around }: Clicked,
  nearest: Part[],
): Place | undefined {
  const likeliest = [...partsOfModel(stored, around), ...nearest];
  const texts = shown.map(plain).filter(Boolean);
  let [best, most]: [Place | undefined, number] = [undefined, 0];
  for (const definition of documentsOf(stored)) {
    for (const entry of entriesOf(definition.fields, readFrom(stored, definition))) {
      const like = Math.max(0, ...texts.map((text, at) => likeness(entry, text) - at / 10));
      if (like <= 0) continue;
      const place = { key: definition.key, path: entry.path };
      const rank = likeliest.findIndex((part) => holds(part, place));
      const isNamed = entry.within.some(({ pt }) => around.includes(pt));
      const score = like + (rank < 0 ? 0 : 0.5 - rank / 1000) + (isNamed ? 0.2 : 0);
      if (score > most) [best, most] = [place, score];
    }
  }
  return best;
}

export function readClick(target: Element): Clicked {
  const picture = target.closest('img, svg:has(use)');
  const address =
    picture?.getAttribute('src') ?? picture?.querySelector('use')?.getAttribute('href');
  const control = target.closest<HTMLInputElement>('input, select, textarea');
  const label = control?.labels?.[0]?.firstChild?.textContent;
  const own = [...target.childNodes]
    .map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : ''))
    .join('');
  const block = target.closest(
    'h1, h2, h3, p, a, button, label, summary, li, th, td, dd, dt, blockquote',
  );
  const cell = target.closest('td');
  const around = cell
    ? cell.closest('table')?.rows[0]?.cells[cell.cellIndex]
    : target.closest('li, figure, details');
  const single = address?.replace('#art', '') ?? label;
  return {
    shown: single ? [single] : [own, block?.textContent ?? ''],
    around: around?.textContent ?? '',
  };
}
