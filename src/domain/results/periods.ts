import { addDays, formatDay } from '../formats/time';
import { type Language, LOCALES } from '../language';

/** São Paulo days, both included. */
export interface Span {
  from: string;
  to: string;
}

export type Unit = 'week' | 'month';

const noon = (day: string): Date => new Date(`${day}T12:00:00Z`);

/** From 0 on Monday to 6 on Sunday. */
export function weekdayOf(day: string): number {
  return (noon(day).getUTCDay() + 6) % 7;
}

/** The week, from Monday, or the month that holds a day. */
export function spanAround(day: string, unit: Unit): Span {
  if (unit === 'week') {
    const from = addDays(day, -weekdayOf(day));
    return { from, to: addDays(from, 6) };
  }
  const from = `${day.slice(0, 7)}-01`;
  return { from, to: addDays(`${addDays(from, 31).slice(0, 7)}-01`, -1) };
}

export function spanBefore({ from }: Span, unit: Unit): Span {
  return spanAround(addDays(from, -1), unit);
}

/** A meeting or a COF that is planned for a later day has not happened. */
export function untilToday({ from, to }: Span, today: string): Span {
  return { from, to: to < today ? to : today };
}

export function daysIn({ from, to }: Span): string[] {
  const days: string[] = [];
  for (let day = from; day <= to; day = addDays(day, 1)) days.push(day);
  return days;
}

const months = new Map<Language, Intl.DateTimeFormat>();

/** A whole month by its name, and any other span by its days. Every link of the results asks for one. */
export function formatSpan({ from, to }: Span, language: Language): string {
  const month = spanAround(from, 'month');
  if (month.from !== from || month.to !== to)
    return [...new Set([from, to])].map((day) => formatDay(day, language)).join(' – ');
  const format =
    months.get(language) ??
    new Intl.DateTimeFormat(LOCALES[language], { month: 'long', year: 'numeric', timeZone: 'UTC' });
  months.set(language, format);
  return format.format(noon(from));
}

/** A `YYYY-MM` month by its name. */
export function formatMonth(month: string, language: Language): string {
  return formatSpan(spanAround(`${month}-01`, 'month'), language);
}

/** That many months as `YYYY-MM`, from the one that holds `day` backwards. */
export function monthsUpTo(day: string, count: number): string[] {
  const before = addDays(`${day.slice(0, 7)}-01`, -1);
  return count > 0 ? [day.slice(0, 7), ...monthsUpTo(before, count - 1)] : [];
}
