import { formatDay } from '@/domain/formats/time';
import type { Labels } from '@/domain/people/labels';
import type { Slot } from '@/domain/pipeline/agenda';

/** `Sexta, 26/06`. The weekday is the announced one, and a day with no date goes by its option's name. */
export function dayName({ day, date }: Slot, labels: Labels): string {
  const name = labels.value('preferred_day', day);
  if (!date) return name;
  return [name.split(',')[0], formatDay(date, labels.language).slice(0, 5)]
    .filter(Boolean)
    .join(', ');
}
