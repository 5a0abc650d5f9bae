import { formatDay, isDay } from '@/domain/formats/time';
import { LOCALES } from '@/domain/language';
import type { Labels } from '@/domain/people/labels';
import type { Slot } from '@/domain/pipeline/agenda';

function weekdayOf(date: string, { language }: Labels): string {
  const [name = ''] = new Date(date)
    .toLocaleDateString(LOCALES[language], { weekday: 'long', timeZone: 'UTC' })
    .split('-');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** `Sexta, 26/06`. A fair's weekday is the announced one, and a day with no date goes by its option's name. */
export function dayName({ day, date }: Slot, labels: Labels): string {
  const name = labels.value('preferred_day', day);
  if (!isDay(date)) return name || date;
  const weekday = name.split(',')[0] || weekdayOf(date, labels);
  return `${weekday}, ${formatDay(date, labels.language).slice(0, 5)}`;
}
