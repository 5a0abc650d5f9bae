import { holdsPlace, waitsForPlace } from '../capture/places';
import { bookingsOf, type LeadSummary, type PersonSummary } from '../people/summary';
import type { FairEvent } from '../site/content/events';
import { eventDays } from '../site/events';
import { dueAt } from './queue';
import { workText } from './work';

/** A person in a list. Under a slot of the agenda, `booked` is their booking there. */
export type Listed = PersonSummary & { booked?: LeadSummary };

export interface Slot {
  /** It holds next actions instead of bookings, and has no event or day. */
  actions?: true;
  event: string;
  /** The option's value, such as `sexta-26`, which two fairs can share. */
  day: string;
  /** Empty when the booking holds none and its fair no longer has the day. */
  date: string;
  time: string;
  people: Listed[];
}

const ACTIONS_KEY = 'actions';

/** What tells one day of a fair from another. All next actions count as one. */
export function dayKey({ actions, event, day, date }: Slot): string {
  return actions ? ACTIONS_KEY : date || (day && `${event} ${day}`);
}

/** In a slot, who has a place comes first, then who waits, and then the rest. Each goes by who asked first. */
function byPlace(a: Listed, b: Listed): number {
  const rank = ({ booked }: Listed): number =>
    !booked || holdsPlace(booked) ? 0 : waitsForPlace(booked) ? 1 : 2;
  return rank(a) - rank(b) || (a.booked ?? a).at - (b.booked ?? b).at;
}

/**
 * Bookings and next actions by day, time and event. A next action with no time, on the day of the person's
 * own booking, is that meeting, and is not listed again. `people` is newest first.
 */
export function agendaOf(people: readonly PersonSummary[], events: readonly FairEvent[]): Slot[] {
  const dates = new Map(
    events.flatMap((event) =>
      eventDays(event).map(({ value, date }) => [`${event.id} ${value}`, date]),
    ),
  );
  const slots = new Map<string, Slot>();
  const add = (person: Listed, place: Omit<Slot, 'people'>): void => {
    const key = JSON.stringify([place.actions, place.event, place.date || place.day, place.time]);
    const slot = slots.get(key) ?? { ...place, people: [] };
    slots.set(key, slot);
    slot.people.push(person);
  };
  for (const person of people.toReversed()) {
    const meetings: string[] = [];
    for (const booked of bookingsOf(person)) {
      const { event, booking: { day = '', time = '', date: given = '' } = {} } = booked;
      const date = given || (dates.get(`${event} ${day}`) ?? '');
      if (holdsPlace(booked)) meetings.push(date);
      add({ ...person, booked }, { event, day, date, time });
    }
    const [date, time] = [workText(person, 'nextAction'), workText(person, 'nextActionTime')];
    if (dueAt(person) && (time || !meetings.includes(date)))
      add(person, { actions: true, event: '', day: '', date, time });
  }
  for (const slot of slots.values()) slot.people.sort(byPlace);
  // A day with no date comes last, by the day of the month in its name.
  const order = ({ event, day, date, time }: Slot): string =>
    `${date || `9999 ${event} ${day.replace(/\D/g, '')}`} ${time} ${event}`;
  return [...slots.values()].sort((a, b) =>
    order(a).localeCompare(order(b), 'en', { numeric: true }),
  );
}
