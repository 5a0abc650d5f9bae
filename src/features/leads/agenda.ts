import type { FairEvent } from '@/domain/content/events';
import { eventDays } from '@/domain/events';
import type { LeadSummary } from '@/domain/leads/summary';

export interface Slot {
  event: string;
  /** The option's value, such as `sexta-26`, which two fairs can share. */
  day: string;
  /** Empty when the booking holds none and its fair no longer has the day. */
  date: string;
  time: string;
  leads: LeadSummary[];
}

/** What tells one day of the agenda from another. */
export function dayKey({ event, day, date }: Slot): string {
  return date || (day && `${event} ${day}`);
}

/** Bookings by day, event and time; within a slot, whoever asked first. `leads` is newest first. */
export function agendaOf(leads: readonly LeadSummary[], events: readonly FairEvent[]): Slot[] {
  const dates = new Map(
    events.flatMap((event) =>
      eventDays(event).map(({ value, date }) => [`${event.id} ${value}`, date]),
    ),
  );
  const slots = new Map<string, Slot>();
  for (const lead of leads.toReversed()) {
    if (!lead.booking) continue;
    const { event, booking } = lead;
    const date = booking.date || (dates.get(`${event} ${booking.day}`) ?? '');
    const key = JSON.stringify([event, date || booking.day, booking.time]);
    const slot = slots.get(key) ?? { event, ...booking, date, leads: [] };
    slots.set(key, slot);
    slot.leads.push(lead);
  }
  // A day with no date comes last, by the day of the month in its name.
  const order = ({ event, day, date, time }: Slot): string =>
    `${date || `9999 ${event} ${day.replace(/\D/g, '')}`} ${event} ${time}`;
  return [...slots.values()].sort((a, b) =>
    order(a).localeCompare(order(b), 'en', { numeric: true }),
  );
}
