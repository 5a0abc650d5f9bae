import Papa from 'papaparse';
import { parseAmount } from '../formats/amount';
import { cutText, tidyText } from '../formats/text';
import { foldText, linesOf } from '../formats/words';
import { reportMonths } from './report-months';

/** One name of a pasted report. `amount` is text for a person to check, and may be unreadable. */
export interface PastedLine {
  name: string;
  amount: string;
}

export type Pasted =
  /** `kind` is what the names' title calls them. */
  | { lines: PastedLine[]; kind?: 'source' | 'campaign' }
  /** Several columns hold numbers, and no title says which is the spend. Each is given by its title or first cell. */
  | { columns: { column: number; sample: string }[] }
  /** Its dates name these months, and not only the one that is being filled in. */
  | { months: string[] }
  | { problem: 'no-amounts' | 'currency' };

const SPEND_TITLE =
  /^(?:total (?:de |do )?)?(?:custos?|costs?|gastos?|spend|spent|invest\w+|amount|valor|verba)(?: (?:total|usado|gasto|investido|spent))?(?: ?\(.*\)| r\$)?$/;
const CAMPAIGN_TITLE = /^(?:nome da )?(?:campanha|campaign)s?(?: name)?$/;
const SOURCE_TITLE = /^(?:origem|fonte|canal|source|channel)$/;
const NAME_TITLE = /^(?:nome|name|feira|fair)$/;
const TOTAL =
  /^(?:(?:sub|grand )?total(?: geral)?|totais|totals|soma)(?: ?:.*)?$|^(?:total d[eo]s? |resultados? (?:totais )?de \d|(?:total )?results from \d)/;
const OTHER_CURRENCY = /us\$|€|\b(?:usd|eur)\b/;
/** A name, and then an amount at the end of the line. */
const TYPED_LINE = /^(.*?)[\s:=–-]*[\s:=]((?:R?\$\s*)?\d[\d.,]*(?:\s?(?:k|mil|mi|reais))?)$/i;

const plain = (cell = ''): string => foldText(cell).trim();
const withoutCode = (cell = ''): string => cell.replace(/^BRL\s*|\s*BRL$/i, '');
const isAmount = (cell: string | undefined): boolean =>
  parseAmount(withoutCode(cell)) !== undefined;

/** As a Brazilian types it, with no sign: `1.234,50`. */
export function writeAmount(amount: number): string {
  const digits = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString('pt-BR', {
    minimumFractionDigits: digits,
    maximumFractionDigits: 2,
  });
}

/** `1,234` is over a thousand in English, and little more than one real in Portuguese. These are its two readings. */
export function readingsOf(typed: string): [number, number] | undefined {
  const [, whole, rest] = /^(?:R?\$\s*)?([1-9]\d{0,2}),(\d{3})$/i.exec(typed.trim()) ?? [];
  if (!whole) return undefined;
  const thousands = Number(whole + rest);
  return [thousands, Math.round(thousands / 10) / 100];
}

function rowsOf(text: string): string[][] {
  const split = (part: string, delimiter: string): string[][] =>
    Papa.parse<string[]>(part, { delimiter, skipEmptyLines: 'greedy' }).data.map((row) =>
      row.map((cell) => cell.trim()),
    );
  const hasTitles = (rows: string[][]): boolean =>
    rows.some((row) => row.length > 1 && row.some((cell) => SPEND_TITLE.test(plain(cell))));
  // A comma is also the mark before the cents, so it divides cells only under titles, or where nothing else does.
  const titled = ['\t', ';', ','].map((delimiter) => split(text, delimiter)).find(hasTitles);
  if (titled) return titled;
  if (/[\t;]/.test(text)) return split(text, text.includes('\t') ? '\t' : ';');
  return linesOf(text).map((line) => {
    const [, name = '', amount] = TYPED_LINE.exec(line.slice(0, 400)) ?? [];
    if (isAmount(amount)) return [name, amount!];
    const [first = '', ...rest] = split(line, ',')[0] ?? [];
    return [first, rest.join(',')];
  });
}

/** The amounts as the form shows them. One that could be read two ways is left for `readingsOf`, unless the others settle it. */
function settled(cells: string[]): string[] {
  const isEnglish = cells.some((cell) => /\d\.\d{1,2}$/.test(cell));
  const isBrazilian = cells.some((cell) => /\d,\d{1,2}$/.test(cell));
  return cells.map((cell) => {
    const isDoubtful = readingsOf(cell)
      ? !isEnglish || isBrazilian
      : isEnglish && readingsOf(cell.replace('.', ','));
    if (isDoubtful) return cell.replace('.', ',');
    const amount = parseAmount(cell);
    return amount === undefined ? cell : writeAmount(amount);
  });
}

/** A report by day or by ad set repeats a name. Amounts that are not sure stay apart in the text, where they are refused. */
export function addAmounts(amounts: readonly string[]): string {
  const sure = amounts.flatMap((text) => (readingsOf(text) ? [] : (parseAmount(text) ?? [])));
  if (sure.length < amounts.length) return amounts.join(' + ');
  return writeAmount(Math.round(sure.reduce((sum, amount) => sum + amount, 0) * 100) / 100);
}

/** Reads names and amounts from cells copied out of a spreadsheet, an ads report's CSV, or typed lines. */
export function readPastedSpend(text: string, month: string, chosenColumn?: number): Pasted {
  const all = rowsOf(text.replace(/^\uFEFF/, ''));
  const isTitle = (row: string[], ...patterns: RegExp[]): number =>
    row.findIndex((cell) => patterns.some((pattern) => pattern.test(plain(cell))));
  const titleAt = all.findIndex(
    (row) =>
      row.filter(Boolean).length > 1 &&
      !row.some(isAmount) &&
      isTitle(row, SPEND_TITLE, CAMPAIGN_TITLE, SOURCE_TITLE, NAME_TITLE) >= 0,
  );
  const [titles, rows] = [all[titleAt] ?? [], all.slice(titleAt + 1)];
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const columns = Array.from({ length: width }, (_, column) => column);

  const holdsText = (column: number): boolean =>
    rows.some((row) => /\p{L}/u.test(row[column] ?? '') && !isAmount(row[column]));
  const nameAt = [CAMPAIGN_TITLE, SOURCE_TITLE, NAME_TITLE]
    .map((pattern) => isTitle(titles, pattern))
    .concat(columns.filter(holdsText))
    .find((column) => column >= 0);
  const numeric = columns.filter((at) => at !== nameAt && rows.some((row) => isAmount(row[at])));
  const titled = numeric.filter((column) => SPEND_TITLE.test(plain(titles[column])));
  const candidates = titled.length > 0 ? titled : numeric;
  const amountAt = chosenColumn ?? candidates[0];

  const money = rows.flatMap((row) => row.filter((_, column) => column !== nameAt));
  if ([titles[amountAt ?? -1], ...money].some((cell) => OTHER_CURRENCY.test(plain(cell))))
    return { problem: 'currency' };
  if (nameAt === undefined || amountAt === undefined) return { problem: 'no-amounts' };
  const besideNames = rows.map((row) => row.map((cell, at) => (at === nameAt ? '' : cell)));
  const months = reportMonths(all.slice(0, Math.max(titleAt, 0)), titles, besideNames);
  if (months.some((one) => one !== month)) return { months };
  if (chosenColumn === undefined && candidates.length > 1) {
    const sampleOf = (at: number): string => titles[at] || rows.find((row) => row[at])![at]!;
    return { columns: candidates.map((column) => ({ column, sample: sampleOf(column) })) };
  }

  // Google names a total in its first column, whichever that is. A row with no name is Meta's total.
  const kept = rows.filter(
    (row) =>
      row[nameAt] &&
      /\d/.test(row[amountAt] ?? '') &&
      ![row[0], row[nameAt]].some((cell) => TOTAL.test(plain(cell))),
  );
  if (kept.length === 0) return { problem: 'no-amounts' };
  const amounts = settled(kept.map((row) => withoutCode(row[amountAt])));
  const nameTitle = plain(titles[nameAt]);
  return {
    lines: kept.map((row, at) => ({
      name: cutText(tidyText(row[nameAt]!), 200),
      amount: amounts[at]!,
    })),
    kind: CAMPAIGN_TITLE.test(nameTitle)
      ? 'campaign'
      : SOURCE_TITLE.test(nameTitle)
        ? 'source'
        : undefined,
  };
}
