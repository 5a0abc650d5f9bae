import { foldText } from '../formats/words.ts';

const MONTHS = [
  'jan',
  'fev|feb',
  'mar',
  'abr|apr',
  'mai|may',
  'jun',
  'jul',
  'ago|aug',
  'set|sep',
  'out|oct',
  'nov',
  'dez|dec',
].map((names) => new RegExp(`^(?:${names})`));

const WEEKDAY =
  /^(?:dom|seg|ter|qua|qui|sex|sab|sun|mon|tue|wed|thu|fri|sat)[a-z]*(?:-feira)?\.?,? /;
const YEAR_FIRST = /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?<rest>.*)$/;
const PACKED = /^(?<year>20\d\d)(?<month>\d\d)(?<day>\d\d)$/;
/** The one form whose order is in doubt. With no year it needs a slash, or 1.5 would be a date. */
const NUMBERS =
  /^(?<day>\d\d?)(?:\/|[-.](?=\d\d?[-.]))(?<month>\d\d?)(?:[-/.](?<year>\d{4}|\d\d))?(?![\d/])(?<rest>.*)$/;
const YEAR_AND_REST = /(?:(?: de |[-/. ]|, )(?<year>\d{4}|\d\d)(?![\d:h]))?(?<rest>.*)$/.source;
const DAY_AND_NAME = new RegExp(
  `^(?<day>\\d\\d?)(?:º|st|nd|rd|th)?(?: de |[-/. ])(?<month>[a-z]{3,})\\.?${YEAR_AND_REST}`,
);
const NAME_AND_DAY = new RegExp(
  `^(?<month>[a-z]{3,})\\.? (?<day>\\d\\d?)(?:st|nd|rd|th)?(?!\\d)${YEAR_AND_REST}`,
);
const TIME =
  /^(?:(?:t|,? (?:as |at |- )?)(\d\d?)[:h](\d\d)?(?:min)?(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.?m\.?)?)? ?(?:brt|(z|utc|gmt))? ?(?:([+-]\d\d?):?(\d\d)?)?(?: \(.*\))?$/;

/** Seconds or milliseconds since 1970, as programs write them, for the years from 2014 to 2033. */
const UNIX_TIME = /^(1[4-9]\d{8})(\d{3})?$/;

/** Excel counts days from the end of 1899. These are the years from 2009 to 2064. */
const SERIAL = /^[45]\d{4}(?:[.,]\d+)?$/;
const SERIAL_OF_1970 = 25_569;

const HOUR = 3_600_000;
/** São Paulo has had no summer time since 2019. */
const SAO_PAULO_HOURS = -3;

/** How to read the dates that do not say it themselves. */
export interface DateRules {
  monthFirst: boolean;
  /** For dates that have none. Unset, each takes the last time that its day came. */
  year?: number;
  now: number;
}

/** What a sheet's dates leave open, each with a cell that shows it. */
export interface DateDoubts {
  /** What the cells show, or else the likelier answer. */
  monthFirst: boolean;
  /** A date that could be day-first or month-first, when no other settles it. */
  order?: string;
  /** A date with no year. */
  year?: string;
}

/** Folded, and cut where no date could still be going on. */
function plainDate(cell: string): string {
  const text = cell.slice(0, 100).trim();
  return /[^\d/:. -]|  /.test(text)
    ? foldText(text).replace(/\s+/g, ' ').replace(WEEKDAY, '')
    : text;
}

function monthNamed(name = ''): number {
  return MONTHS.findIndex((names) => names.test(name)) + 1;
}

function namedParts(text: string): Record<string, string | undefined> | undefined {
  const parts = (DAY_AND_NAME.exec(text) ?? NAME_AND_DAY.exec(text))?.groups;
  const month = monthNamed(parts?.month);
  return month ? { ...parts, month: String(month) } : undefined;
}

/** One date that can only be day-first settles the order, and so does one that can only be month-first. */
export function dateDoubts(cells: readonly string[]): DateDoubts {
  let [dayFirst, monthFirst] = [false, false];
  let [order, year]: (string | undefined)[] = [];
  for (const cell of cells) {
    // Most cells of a long list have nothing to add, and the page waits for this.
    if (!cell || /^\d{4}/.test(cell) || (dayFirst && /^\d+\/\d+\/\d/.test(cell))) continue;
    const text = plainDate(cell);
    const numbers = NUMBERS.exec(text)?.groups;
    const parts = numbers ?? namedParts(text);
    if (parts && !parts.year) year ??= cell.trim();
    if (!numbers) continue;
    const [first, second] = [Number(numbers.day), Number(numbers.month)];
    if (first > 12) dayFirst ||= second <= 12;
    else if (second > 12) monthFirst = true;
    else if (first !== second) order ??= cell.trim();
  }
  if (dayFirst || monthFirst) return { monthFirst: !dayFirst, year };
  // Brazilians write neither AM nor PM.
  return { monthFirst: /[ap]\.?m\b/i.test(order ?? ''), order, year };
}

function partsOf(
  text: string,
  monthFirst: boolean,
): Record<string, string | undefined> | undefined {
  const numbers = NUMBERS.exec(text)?.groups;
  if (numbers) return monthFirst ? { ...numbers, day: numbers.month, month: numbers.day } : numbers;
  return (YEAR_FIRST.exec(text) ?? PACKED.exec(text))?.groups ?? namedParts(text);
}

/** The time from a day's midnight in UTC, for what follows the date. */
function timeOf(rest: string): number | undefined {
  const time = TIME.exec(rest);
  if (!time) return undefined;
  const [, hour = '0', minute = '0', second = '0', half, utc, zoneHours, zoneMinutes = '0'] = time;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  if (hours > 23 || Number(minute) > 59) return undefined;
  const zone = Number(zoneHours ?? (utc ? 0 : SAO_PAULO_HOURS));
  const minutes = Number(minute) - Math.sign(zone) * Number(zoneMinutes);
  return (hours - zone) * HOUR + minutes * 60_000 + Number(second) * 1000;
}

/**
 * The instant that a cell names. With no zone it is São Paulo's, and with no time it is midnight.
 * A date with no year lies in the past, but an appointment's is the `nearest`, which may lie ahead.
 */
export function readDate(
  cell: string,
  { monthFirst, year: givenYear, now }: DateRules,
  yearless: 'past' | 'nearest' = 'past',
): number | undefined {
  const text = plainDate(cell);
  if (SERIAL.test(text)) {
    const days = Number(text.replace(',', '.')) - SERIAL_OF_1970;
    return Math.round(days * 86_400) * 1000 - SAO_PAULO_HOURS * HOUR;
  }
  const [, seconds, milliseconds = '000'] = UNIX_TIME.exec(text) ?? [];
  if (seconds) return Number(seconds + milliseconds);

  const { year = givenYear?.toString(), month, day, rest = '' } = partsOf(text, monthFirst) ?? {};
  const time = timeOf(rest);
  if (!day || time === undefined) return undefined;
  const inYear = (number: number): number[] => {
    const date = new Date(Date.UTC(number, Number(month) - 1, Number(day)));
    return number >= 1970 && date.getUTCMonth() === Number(month) - 1
      ? [date.getTime() + time]
      : [];
  };
  if (year) return inYear(Number(year.padStart(4, '20')))[0];
  const latest = now + (yearless === 'past' ? 24 : 183 * 24) * HOUR;
  const next = new Date(now).getUTCFullYear() + 1;
  // Only one year in four has 29 February.
  return [0, 1, 2, 3, 4, 5].flatMap((back) => inYear(next - back)).find((at) => at <= latest);
}
