import { isWrittenAsPhone } from './cells.ts';
import { fits, isEmailCell, isPhoneCell } from './fits.ts';
import { REPEATABLE, type Target } from './targets.ts';
import { COLLEAGUE, TITLES } from './titles.ts';

export interface Column {
  title: string;
  /** Its title, as `titleWords` gives it. */
  words: string;
  /** The sample's filled cells. */
  cells: string[];
  target?: Target;
}

/** The targets that a title could mean. Rank 0 is a target's best title. */
export function meanings(words: string): { target: Target; rank: number }[] {
  return Object.entries(TITLES)
    .map(([target, titles]) => ({
      target: target as Target,
      rank: titles.findIndex((title) => title.test(words)),
    }))
    .filter(({ rank }) => rank >= 0);
}

/** The file of rows left out starts with their numbers and causes. */
export const LEFT_OUT = /^(?:linha motivo|row reason)$/;

/** Google Contacts says which phone is the mobile, and Elementor describes each field beside its value. */
const LABEL =
  /^(?:E-mail|Phone) \d+ - (?:Label|Type)$|^fields[.[][^.[]+[.[](?:id|type|title|required|raw_value)\]?$/;

/** Marks the columns that only describe a row or another column. */
function ignoreLabels(columns: Column[]): void {
  for (let at = 0; LEFT_OUT.test(`${columns[at]?.words} ${columns[at + 1]?.words}`); at += 2)
    for (const column of columns.slice(at, at + 2)) column.target = 'ignored';
  for (const column of columns) if (LABEL.test(column.title)) column.target = 'ignored';
}

/** In a list of companies with no other name and no stage, the "responsável" is the person to call. */
function nameThePersonInCharge(columns: Column[]): void {
  const meant = columns.flatMap(({ words }) => meanings(words).map(({ target }) => target));
  if (meant.includes('name') || meant.includes('stage')) return;
  for (const column of columns)
    column.words = column.words
      .replace(/^responsavel$/, 'nome')
      .replace(/ (?:d[oa] )?responsavel$/, '');
}

/** Gives each target to the best title whose cells fit it. A filled column beats an empty one. */
function matchTitles(columns: Column[]): Map<Target, number> {
  const offers = columns
    .flatMap((column) => meanings(column.words).map((meaning) => ({ ...meaning, column })))
    .filter(({ target, column }) => fits(target, column.cells))
    .map((offer) => ({ ...offer, isEmpty: Number(offer.column.cells.length === 0) }))
    .sort((a, b) => a.isEmpty - b.isEmpty || a.rank - b.rank);
  // "Status" is the stage, unless another column is.
  const isStage = offers.some(({ target, rank }) => target === 'stage' && rank === 0);
  const ranks = new Map<Target, number>();
  for (const { target, rank, column } of offers) {
    const isFree =
      !ranks.has(target) || (REPEATABLE.includes(target) && rank <= (ranks.get(target) ?? 0));
    if (column.target || !isFree || (target === 'status' && !isStage)) continue;
    column.target = target;
    ranks.set(target, rank);
  }
  return ranks;
}

/** Takes back the weak titles that the rest of the list does not bear out. `ranks` is what `matchTitles` gave. */
function dropUnlikely(columns: Column[], ranks: Map<Target, number>): void {
  const drop = (target: Target): void => {
    for (const column of columns) if (column.target === target) column.target = undefined;
  };
  // Outside a pipeline, a bare "Valor" and a payment are a ticket's, and a bare "Horário" is anything.
  if (ranks.get('dealValue') && !ranks.has('stage')) drop('dealValue');
  if (!ranks.has('stage')) drop('paymentMethod');
  if (ranks.get('nextActionTime') && !ranks.has('nextAction')) drop('nextActionTime');
  // Any system may have long ids, but only Meta's come with these.
  const isMetas = columns.some(
    ({ words, cells }) =>
      /^(?:adset id|ad id|is organic|created time)$/.test(words) || cells[0]?.startsWith('l:'),
  );
  if (ranks.get('metaId') && !isMetas) drop('metaId');
  if (ranks.get('utmSource') && !isMetas) drop('utmSource');
  // Vitrine's export counts and classes each person's forms, which says nothing in a note.
  if (columns.some(({ target, cells }) => target === 'id' && cells.length > 0))
    for (const column of columns)
      if (/^(?:tipo|type|envios|submissions)$/.test(column.words)) column.target = 'ignored';
}

/** Titles of numbers that can pass for a phone. */
const OTHER_NUMBERS =
  /\b(?:id|cpf|cnpj|rg|cep|documento|pedido|order|protocolo|codigo|code|ingresso|ticket|fax)\b/;

/** Finds by its cells a target that no title gave. */
function matchCells(
  columns: Column[],
  target: Target,
  isOne: (text: string, column: Column) => unknown,
): void {
  if (columns.some((column) => column.target === target)) return;
  const [best] = columns
    .filter((column) => !column.target && !COLLEAGUE.test(column.words))
    .map((column) => ({
      column,
      share: column.cells.filter((text) => isOne(text, column)).length / column.cells.length,
    }))
    .filter(({ share }) => share > 0.5)
    .sort((a, b) => b.share - a.share);
  if (best) best.column.target = target;
}

/** Sets the target of each column that has one. */
export function matchColumns(columns: Column[]): void {
  ignoreLabels(columns);
  nameThePersonInCharge(columns);
  dropUnlikely(columns, matchTitles(columns));
  matchCells(columns, 'email', isEmailCell);
  // Under a title that names something else, bare digits are that other thing.
  matchCells(columns, 'phone', (text, { title, words }) =>
    title
      ? isPhoneCell(text) && isWrittenAsPhone(text) && !OTHER_NUMBERS.test(words)
      : isPhoneCell(text),
  );
  matchCells(columns, 'name', (text, { title }) => !title && /^[\p{L}'’. -]{3,}\d*$/u.test(text));
}
