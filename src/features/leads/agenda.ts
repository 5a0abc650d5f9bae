import type { FairEvent } from '@/domain/content/events';
import { eventDays } from '@/domain/events';
import type { LeadSummary } from '@/domain/leads/summary';

export interface Slot {
  event: string;
  day: string;
  time: string;
  leads: LeadSummary[];
}

/** Bookings by event, day and time; within a slot, whoever asked first. `leads` is newest first. */
export function agendaOf(leads: readonly LeadSummary[], events: readonly FairEvent[]): Slot[] {
  const slots = new Map<string, Slot>();
  for (const lead of leads.toReversed()) {
    if (!lead.booking) continue;
    const key = JSON.stringify([lead.event, lead.booking.day, lead.booking.time]);
    const slot = slots.get(key) ?? { event: lead.event, ...lead.booking, leads: [] };
    slots.set(key, slot);
    slot.leads.push(lead);
  }
  const dates = new Map(
    events.flatMap((event) =>
      eventDays(event).map(({ value, date }) => [`${event.slug} ${value}`, date]),
    ),
  );
  // A day that its event no longer has comes last, by the day of the month in its name.
  const order = ({ event, day, time }: Slot): string =>
    `${dates.get(`${event} ${day}`) ?? `9999 ${event} ${day.replace(/\D/g, '')}`} ${event} ${time}`;
  return [...slots.values()].sort((a, b) =>
    order(a).localeCompare(order(b), 'en', { numeric: true }),
  );
}
