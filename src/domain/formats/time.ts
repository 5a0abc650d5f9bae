import { type Language, LOCALES } from '../language';

/** Every date is shown and grouped in the network's time, wherever the device is. */
const TIME_ZONE = 'America/Sao_Paulo';

const formats = new Map<string, Intl.DateTimeFormat>();

/** Building a format costs far more than using it, and lists use one thousands of times. */
function formatFor(locale: string, timeStyle?: 'short' | 'medium'): Intl.DateTimeFormat {
  const key = `${locale} ${timeStyle}`;
  const format =
    formats.get(key) ??
    new Intl.DateTimeFormat(locale, { dateStyle: 'short', timeStyle, timeZone: TIME_ZONE });
  formats.set(key, format);
  return format;
}

export function formatDateTime(instant: string | number, language: Language): string {
  return formatFor(LOCALES[language], 'short').format(new Date(instant));
}

/** For a record that is kept as proof, which is always in Portuguese. */
export function formatToSecond(instant: string): string {
  return formatFor(LOCALES.pt, 'medium').format(new Date(instant));
}

/** The São Paulo calendar day of an instant, as `YYYY-MM-DD`. */
export function dayOf(instant: string | number): string {
  return formatFor('sv-SE').format(new Date(instant));
}

/** The São Paulo wall clock at an instant, as `YYYY-MM-DD HH:MM`. */
export function minuteOf(instant: string | number): string {
  return formatFor('sv-SE', 'short').format(new Date(instant));
}

/** The `YYYY-MM-DD` day that comes `days` after another. */
export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** Noon keeps a `YYYY-MM-DD` day the same in São Paulo, where midnight UTC is the day before. */
export function formatDay(day: string, language: Language): string {
  return formatFor(LOCALES[language]).format(new Date(`${day}T12:00:00Z`));
}

export function isDay(text: string): boolean {
  const noon = Date.parse(`${text}T12:00:00Z`);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(noon) && dayOf(noon) === text;
}

const SPANS = [
  ['day', 1440],
  ['hour', 60],
  ['minute', 1],
] as const;

/** How long before `now` an instant was, in its largest whole unit: "há 3 horas". */
export function formatAgo(instant: number, now: number, language: Language): string {
  const minutes = Math.max(1, (now - instant) / 60_000);
  const [unit, length] = SPANS.find(([, span]) => minutes >= span) ?? SPANS[2];
  return new Intl.RelativeTimeFormat(LOCALES[language]).format(-Math.floor(minutes / length), unit);
}
