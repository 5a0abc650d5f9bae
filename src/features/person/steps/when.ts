import { nearDay } from '@/domain/formats/near-day';
import { addDays, isDay } from '@/domain/formats/time';
import { type Language, LOCALES } from '@/domain/language';
import type { NextStep } from '@/domain/pipeline/next-step';
import { stepMessages } from './messages';

function format(day: string, language: Language, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day)
    .toLocaleDateString(LOCALES[language], { ...parts, timeZone: 'UTC' })
    .replaceAll('.', '');
}

/** A day of the coming weeks in a word or two: "Amanhã", or "qui 7". */
export function shortDay(day: string, today: string, language: Language): string {
  const weekday = format(day, language, { weekday: 'short' });
  return nearDay(day, today, language) ?? `${weekday} ${Number(day.slice(8))}`;
}

/** "amanhã, 14:00", or "qui, 7 de jan, 14:00". The year is said only if it is another and far off. */
export function whenText(
  { day, time }: { day: string; time: string },
  today: string,
  language: Language,
): string {
  if (!isDay(day)) return day;
  const isFar = day < addDays(today, -180) || day > addDays(today, 180);
  const year = isFar ? 'numeric' : undefined;
  const named =
    nearDay(day, today, language)?.toLowerCase() ??
    format(day, language, { weekday: 'short', day: 'numeric', month: 'short', year });
  return time ? `${named}, ${time}` : named;
}

/** "Reunião · amanhã, 14:00". */
export function stepText(step: NextStep, today: string, language: Language): string {
  return `${stepMessages.steps[step.kind][language]} · ${whenText(step, today, language)}`;
}
