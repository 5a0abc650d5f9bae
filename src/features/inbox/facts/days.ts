import { nearDay } from '@/domain/formats/near-day';
import { addDays, dayOf, formatDay, isDay, minuteOf } from '@/domain/formats/time';
import type { Language } from '@/domain/language';

// `now` is a day, or a minute of it.

/** `Hoje`, `26/06`, or with its year if that is months away. A script may have stored anything for a day. */
export function shortDay(day: string, now: string, language: Language): string {
  if (!isDay(day)) return day;
  const today = now.slice(0, 10);
  const near = nearDay(day, today, language);
  if (near) return near;
  const text = formatDay(day, language);
  const isClose = day > addDays(today, -120) && day < addDays(today, 120);
  return isClose ? text.slice(0, 5) : `${text.slice(0, 6)}${day.slice(2, 4)}`;
}

/** The time, if it was today, or else the day. */
export function shortInstant(at: number, now: string, language: Language): string {
  return now.startsWith(dayOf(at)) ? minuteOf(at).slice(-5) : shortDay(dayOf(at), now, language);
}
