import { cellText } from './cells.ts';
import { type DateDoubts, dateDoubts } from './dates.ts';
import { isEmailCell, isPhoneCell } from './fits.ts';
import { type Column, LEFT_OUT, matchColumns, meanings } from './match-columns.ts';
import { isFilled } from './sheets.ts';
import { DATE_TARGETS, type Target } from './targets.ts';
import { titleWords } from './title-words.ts';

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

const TITLE_SEARCH_ROWS = 30;
const SAMPLE_ROWS = 200;

/** Guesses each column from its title, checked against its cells, or else from its cells alone. */
export function guessTargets(
  titles: readonly string[],
  sample: readonly (readonly string[])[],
): Targets {
  const width = titles.length || Math.max(0, ...sample.map(({ length }) => length));
  const columns = Array.from({ length: width }, (_, at): Column => {
    // The file of rows left out numbers the columns that had no title.
    const title = (titles[at] ?? '').replace(/^(?:Coluna|Column) \d+$/, '');
    return {
      title,
      words: titleWords(title),
      cells: sample.map((row) => cellText(row[at])).filter(Boolean),
    };
  });
  matchColumns(columns);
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
