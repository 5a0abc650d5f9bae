import { addDays, dayOf, formatDay, isDay, minuteOf } from '@/domain/formats/time';
import { inLanguage, type Language } from '@/domain/language';
import { listMessages } from '../messages';

// `now` is a day, or a minute of it.

export function nearDay(day: string, now: string): 'yesterday' | 'today' | 'tomorrow' | undefined {
  const today = now.slice(0, 10);
  if (day === today) return 'today';
  if (day === addDays(today, 1)) return 'tomorrow';
  return day === addDays(today, -1) ? 'yesterday' : undefined;
}

/** `Hoje`, `26/06`, or with its year if that is months away. A script may have stored anything for a day. */
export function shortDay(day: string, now: string, language: Language): string {
  if (!isDay(day)) return day;
  const near = nearDay(day, now);
  if (near) return inLanguage(listMessages, language).nearDays[near];
  const [text, today] = [formatDay(day, language), now.slice(0, 10)];
  const isClose = day > addDays(today, -120) && day < addDays(today, 120);
  return isClose ? text.slice(0, 5) : `${text.slice(0, 6)}${day.slice(2, 4)}`;
}

/** The time, if it was today, or else the day. */
export function shortInstant(at: number, now: string, language: Language): string {
  return now.startsWith(dayOf(at)) ? minuteOf(at).slice(-5) : shortDay(dayOf(at), now, language);
}
