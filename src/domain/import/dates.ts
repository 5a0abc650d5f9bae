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

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(.*)$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)(.*)$/;
const DAY_AND_NAME =
  /^(\d\d?)(?: de |[-/. ])([a-z]{3,})\.?(?: de |[-/. ]|, )(\d{4}|\d\d)(?!\d)(.*)$/;
const NAME_AND_DAY = /^([a-z]{3,})\.? (\d\d?),? (\d{4})(.*)$/;
const TIME =
  /^(?:(?:t|,? +(?:as |- )?)(\d\d?)[:h](\d\d)?(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)?)? ?(z|utc|gmt)?(?:([+-]\d\d?):?(\d\d)?)?$/;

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

export function dateDoubts(dates: readonly string[]): DateDoubts {
  const parts = dates.map((text) => YEAR_LAST.exec(text.trim()));
  const isDay = (at: number): boolean => parts.some((part) => Number(part?.[at]) > 12);
  const order =
    isDay(1) || isDay(2)
      ? undefined
      : parts.find((part) => part && Number(part[1]) !== Number(part[2]))?.[0];
  return { monthFirst: isDay(2) && !isDay(1), order };
}

function partsOf(text: string, monthFirst: boolean): (string | undefined)[] {
  const month = (name = ''): string => String(MONTHS.findIndex((names) => names.test(name)) + 1);
  let found = YEAR_FIRST.exec(text);
  if (found) return found.slice(1);
  found = YEAR_LAST.exec(text);
  if (found) return [found[3], found[monthFirst ? 1 : 2], found[monthFirst ? 2 : 1], found[4]];
  found = DAY_AND_NAME.exec(text);
  if (found) return [found[3], month(found[2]), found[1], found[4]];
  found = NAME_AND_DAY.exec(text);
  return found ? [found[3], month(found[1]), found[2], found[4]] : [];
}

/** The instant that a cell names. With no zone it is São Paulo's, and with no time it is midnight. */
export function readDate(
  cell: string,
  { monthFirst }: DateRules,
  _yearless: 'past' | 'nearest' = 'past',
): number | undefined {
  const text = foldText(cell).replace(/\s+/g, ' ');
  if (SERIAL.test(text)) {
    const days = Number(text.replace(',', '.')) - SERIAL_OF_1970;
    return Math.round(days * 86_400) * 1000 - SAO_PAULO_HOURS * HOUR;
  }
  const [year, month, day, rest] = partsOf(text, monthFirst);
  const time = rest !== undefined && TIME.exec(rest);
  if (!time) return undefined;
  const [, hour = '0', minute = '0', second = '0', half, utc, zoneHours, zoneMinutes = '0'] = time;
  const date = new Date(Date.UTC(Number(year?.padStart(4, '20')), Number(month) - 1, Number(day)));
  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour);
  if (date.getUTCMonth() !== Number(month) - 1 || hours > 23 || Number(minute) > 59)
    return undefined;
  const zone = Number(zoneHours ?? (utc ? 0 : SAO_PAULO_HOURS));
  const offset = zone * HOUR + Math.sign(zone) * Number(zoneMinutes) * 60_000;
  return date.setUTCHours(hours, Number(minute), Number(second)) - offset;
}
