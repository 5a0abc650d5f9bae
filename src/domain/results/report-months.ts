import { dayOf } from '../formats/time';
import { foldText } from '../formats/words';
import { dateDoubts, readDate } from '../import/dates';

/** The days that a report covers. A campaign's own start and end are not among them. */
const DATE_TITLE =
  /^(?:(?:inicio|termino|encerramento|fim) d[oe]s? relatorios?|reporting (?:starts|ends)|dia|day|data|date|mes|month|periodo|period)$/;

/**
 * The months that a pasted report's dates name, in order. They are in the lines `above` its
 * titles, and in its columns of dates. A column with no title may be one.
 */
export function reportMonths(above: string[][], titles: string[], rows: string[][]): string[] {
  const isDated = (_: string, at: number): boolean =>
    !titles[at] || DATE_TITLE.test(foldText(titles[at]));
  const cells = [
    ...above.map((row) => row.filter(Boolean).join(', ')),
    ...rows.flatMap((row) => row.filter(isDated)),
  ]
    .flatMap((cell) => cell.replace(/^\D*: /, '').split(/ (?:[-–]|a|até|to) /))
    // With no year, or as a bare number, it could be something else.
    .filter((cell) => /\b20\d\d\b|\d\/\d\d?\/\d\d/.test(cell) && /\D/.test(cell));
  const rules = { monthFirst: dateDoubts(cells).monthFirst, now: 0 };
  const months = cells.flatMap((cell) => {
    // A month by itself is read as its first day.
    const at =
      readDate(cell, rules) ??
      readDate(/^\d{4}/.test(cell) ? `${cell}-01` : `1/${cell}`, { ...rules, monthFirst: false });
    return at === undefined ? [] : dayOf(at).slice(0, 7);
  });
  return [...new Set(months)].sort();
}
