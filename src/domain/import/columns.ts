import { cellText, isWrittenAsPhone } from './cells.ts';
import { type DateDoubts, dateDoubts } from './dates.ts';
import { fits, isEmailCell, isPhoneCell } from './fits.ts';
import { isFilled } from './sheets.ts';
import { DATE_TARGETS, REPEATABLE, type Target } from './targets.ts';
import { titleWords } from './title-words.ts';
import { COLLEAGUE, TITLES } from './titles.ts';

/** One for each column. Undefined leaves it unmatched. */
type Targets = (Target | undefined)[];

/** How a sheet is read. */
export interface Layout {
  /** The place of the first row that may hold a person. */
  firstRow: number;
  /** Empty if the sheet has none. */
  titles: string[];
  targets: Targets;
}

interface Column {
  /** Its title, as `titleWords` gives it. */
  words: string;
  hasTitle: boolean;
  /** The sample's filled cells. */
  cells: string[];
  target?: Target;
}

const TITLE_SEARCH_ROWS = 30;
const SAMPLE_ROWS = 200;

/** The targets that a title could mean. Rank 0 is a target's best title. */
function meanings(words: string): { target: Target; rank: number }[] {
  return Object.entries(TITLES)
    .map(([target, titles]) => ({
      target: target as Target,
      rank: titles.findIndex((title) => title.test(words)),
    }))
    .filter(({ rank }) => rank >= 0);
}

/** The file of rows left out starts with their numbers and causes. */
const LEFT_OUT = /^(?:linha motivo|row reason)$/;

/** Marks the columns that only describe a row or another column. */
function ignoreLabels(columns: Column[]): void {
  for (let at = 0; LEFT_OUT.test(`${columns[at]?.words} ${columns[at + 1]?.words}`); at += 2)
    for (const column of columns.slice(at, at + 2)) column.target = 'ignored';
  for (const column of columns)
    if (/^(?:e ?mail|phone) (?:label|type)$/.test(column.words)) column.target = 'ignored';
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
function matchTitles(columns: Column[]): void {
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
      !ranks.has(target) || (REPEATABLE.includes(target) && ranks.get(target) === rank);
    if (column.target || !isFree || (target === 'status' && !isStage)) continue;
    column.target = target;
    ranks.set(target, rank);
  }
  const drop = (target: Target): void => {
    for (const column of columns) if (column.target === target) column.target = undefined;
  };
  // Outside a pipeline, a bare "Valor" is a ticket's price, and a bare "Horário" anything.
  if (ranks.get('dealValue') && !ranks.has('stage')) drop('dealValue');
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

/** Guesses each column from its title, checked against its cells, or else from its cells alone. */
export function guessTargets(
  titles: readonly string[],
  sample: readonly (readonly string[])[],
): Targets {
  const width = titles.length || Math.max(0, ...sample.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, at): Column => {
    const title = titles[at] ?? '';
    return {
      words: titleWords(title),
      // The file of rows left out numbers the columns that had no title.
      hasTitle: !/^(?:(?:coluna|column) \d+)?$/i.test(title),
      cells: sample.map((row) => cellText(row[at])).filter(Boolean),
    };
  });
  ignoreLabels(columns);
  nameThePersonInCharge(columns);
  matchTitles(columns);
  matchCells(columns, 'email', isEmailCell);
  // Under a title that names something else, bare digits are that other thing.
  matchCells(columns, 'phone', (text, { hasTitle, words }) =>
    hasTitle
      ? isPhoneCell(text) && isWrittenAsPhone(text) && !OTHER_NUMBERS.test(words)
      : isPhoneCell(text),
  );
  matchCells(
    columns,
    'name',
    (text, { hasTitle }) => !hasTitle && /^[\p{L}'’. -]{3,}\d*$/u.test(text),
  );
  return columns.map(({ target }) => target);
}

/** The row that names the most fields. Below a contact, it must name two. */
function titleRow(rows: string[][]): number {
  const start = rows.findIndex(isFilled);
  let [best, most, pastContact] = [-1, 1, false];
  for (const [at, row] of rows.slice(start, start + TITLE_SEARCH_ROWS).entries()) {
    const cells = row.map(cellText);
    const words = cells.map(titleWords);
    if (LEFT_OUT.test(words.slice(0, 2).join(' '))) return start + at;
    const named = new Set(words.flatMap((title) => meanings(title)[0]?.target ?? [])).size;
    if (cells.some((text) => isEmailCell(text) || isPhoneCell(text))) pastContact = true;
    else if (pastContact ? named > most : named >= most) [best, most] = [start + at, named];
  }
  return best;
}

/** Finds the titles, and guesses the columns under them. */
export function guessLayout(rows: string[][]): Layout {
  const firstRow = titleRow(rows) + 1;
  const titles = (rows[firstRow - 1] ?? []).map(cellText);
  const sample: string[][] = [];
  for (let at = firstRow; at < rows.length && sample.length < SAMPLE_ROWS; at += 1) {
    const row = rows[at] ?? [];
    if (isFilled(row)) sample.push(row);
  }
  return { firstRow, titles, targets: guessTargets(titles, sample) };
}

/** What must be asked about a sheet's dates, over all the columns that hold them. */
export function sheetDoubts(rows: string[][], { firstRow, targets }: Layout): DateDoubts {
  const people = rows.slice(firstRow);
  return dateDoubts(
    targets.flatMap((target, at) =>
      target && DATE_TARGETS.includes(target) ? people.map((row) => row[at] ?? '') : [],
    ),
  );
}
