import { v4 as newId } from 'uuid';
import { addDays, isDay } from '../formats/time';
import { freeSlug } from './addresses';
import type { FairEvent } from './content/events';

/** The same weekday, nearest to the same date some years later. */
function yearsLater(date: string, years: number): string {
  return isDay(date) ? addDays(date, Math.round((years * 365.25) / 7) * 7) : date;
}

/**
 * A copy of a fair for the first later year in which its dates are still to come. It has an id and an
 * address of its own, so no lead follows it.
 */
export function nextFair(fair: FairEvent, all: readonly FairEvent[], today: string): FairEvent {
  let years = 1;
  while (fair.days.some(({ date }) => isDay(date) && yearsLater(date, years) <= today)) years += 1;
  const days = fair.days.map((day) => ({ ...day, date: yearsLater(day.date, years) }));
  const nextYear = (text: string): string =>
    text.replace(/(?<!\d)20\d\d(?!\d)/g, (year) => String(Number(year) + years));
  const year = days[0]?.date.slice(0, 4) ?? '';
  const dated = (text: string, joint: string): string =>
    nextYear(text) === text ? [text, year].filter(Boolean).join(joint) : nextYear(text);
  const slug = freeSlug(all, dated(fair.slug, '-'));
  const { formerSlugs: _, ...rest } = fair as FairEvent & { formerSlugs?: unknown };
  const name = dated(fair.name, ' ');
  return { ...rest, id: newId(), name, slug, days, bannerText: nextYear(fair.bannerText) };
}
