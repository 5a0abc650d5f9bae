import { holdsPlace, waitsForPlace } from '../capture/places';
import type { LeadSummary } from '../people/summary';
import type { FairEvent } from '../site/content/events';
import { eventDays } from '../site/events';
import { dueAt } from './queue';
import { workText } from './work';

export interface Slot {
  /** It holds next actions instead of bookings, and has no event or day. */
  actions?: true;
  event: string;
  /** The option's value, such as `sexta-26`, which two fairs can share. */
  day: string;
  /** Empty when the booking holds none and its fair no longer has the day. */
  date: string;
  time: string;
  leads: LeadSummary[];
}

const ACTIONS_KEY = 'actions';

/** What tells one day of a fair from another. All next actions count as one. */
export function dayKey({ actions, event, day, date }: Slot): string {
  return actions ? ACTIONS_KEY : date || (day && `${event} ${day}`);
}

function rankInSlot(lead: LeadSummary): number {
  return holdsPlace(lead) ? 0 : waitsForPlace(lead) ? 1 : 2;
}

/**
 * Bookings and next actions by day, time and event. A slot lists who has a place, who waits, and
 * then the rest, each by who asked first. `leads` is newest first.
 */
export function agendaOf(leads: readonly LeadSummary[], events: readonly FairEvent[]): Slot[] {
  const dates = new Map(
    events.flatMap((event) =>
      eventDays(event).map(({ value, date }) => [`${event.id} ${value}`, date]),
    ),
  );
  const slots = new Map<string, Slot>();
  const add = (lead: LeadSummary, place: Omit<Slot, 'leads'>): void => {
    const key = JSON.stringify([place.actions, place.event, place.date || place.day, place.time]);
    const slot = slots.get(key) ?? { ...place, leads: [] };
    slots.set(key, slot);
    slot.leads.push(lead);
  };
  for (const lead of leads.toReversed()) {
    const { event, booking } = lead;
    if (booking) {
      const date = booking.date || (dates.get(`${event} ${booking.day}`) ?? '');
      add(lead, { event, ...booking, date });
    }
    if (dueAt(lead)) {
      const [date, time] = [workText(lead, 'nextAction'), workText(lead, 'nextActionTime')];
      add({ ...lead, booking: undefined }, { actions: true, event: '', day: '', date, time });
    }
  }
  for (const slot of slots.values()) {
    if (!slot.actions) slot.leads.sort((a, b) => rankInSlot(a) - rankInSlot(b));
  }
  // A day with no date comes last, by the day of the month in its name.
  const order = ({ event, day, date, time }: Slot): string =>
    `${date || `9999 ${event} ${day.replace(/\D/g, '')}`} ${time} ${event}`;
  return [...slots.values()].sort((a, b) =>
    order(a).localeCompare(order(b), 'en', { numeric: true }),
  );
}
