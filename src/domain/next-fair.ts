import { v4 as newId } from 'uuid';
import { freeSlug } from './addresses';
import type { FairEvent } from './content/events';
import { addDays, isDay } from './time';

/** 52 weeks, so that each day keeps its weekday. */
const A_YEAR = 364;

function nextYear(text: string): string {
  return text.replace(/(?<!\d)20\d\d(?!\d)/g, (year) => String(Number(year) + 1));
}

/** A copy of a fair for the following year. It has an id and an address of its own, so no lead follows it. */
export function nextFair(fair: FairEvent, all: readonly FairEvent[]): FairEvent {
  const days = fair.days.map((day) => ({
    ...day,
    date: isDay(day.date) ? addDays(day.date, A_YEAR) : day.date,
  }));
  const year = days[0]?.date.slice(0, 4) ?? '';
  const dated = (text: string, joint: string): string =>
    nextYear(text) === text ? [text, year].filter(Boolean).join(joint) : nextYear(text);
  const slug = freeSlug(all, dated(fair.slug, '-'));
  const { formerSlugs: _, ...rest } = fair as FairEvent & { formerSlugs?: unknown };
  const name = dated(fair.name, ' ');
  return { ...rest, id: newId(), name, slug, days, bannerText: nextYear(fair.bannerText) };
}
