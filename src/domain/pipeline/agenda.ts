import { holdsPlace, waitsForPlace } from '../capture/places';
import type { LeadSummary, PersonSummary } from '../people/summary';
import type { FairEvent } from '../site/content/events';
import { eventDays } from '../site/events';
import { arrangedMeeting, type Meeting, meetingsOf } from './meetings';
import { isOpen, workText } from './work';

/** A person in a list. In the agenda, the rest says why they are there. */
export type Listed = PersonSummary & {
  meeting?: Meeting;
  /** The lead of that meeting, if it is a fair's booking. */
  booked?: LeadSummary;
  /** When their meeting or next action starts. */
  time?: string;
};

/** One slot of a fair, or all that the team itself planned for one day. */
export interface Slot {
  /** It holds meetings and next actions, and has no event, day or time. */
  planned?: true;
  event: string;
  /** The option's value, such as `sexta-26`, which two fairs can share. */
  day: string;
  /** Empty when the booking holds none and its fair no longer has the day. */
  date: string;
  time: string;
  people: Listed[];
}

const PLANNED_KEY = 'actions';

/** What tells one day of a fair from another. All that the team planned counts as one. */
export function dayKey({ planned, event, day, date }: Slot): string {
  return planned ? PLANNED_KEY : date || (day && `${event} ${day}`);
}

const actionDay = (person: PersonSummary): string =>
  person.work.nextAction && isOpen(person) ? workText(person, 'nextAction') : '';

/** Any other stays whatever the stage, since its person may come although a colleague has closed them. */
const stands = ({ state }: Meeting): boolean => state !== 'cancelled';

export function isOnAgenda(person: PersonSummary): boolean {
  if (person.booking || actionDay(person) || person.later?.some(({ booking }) => booking))
    return true;
  const meeting = person.work.meetingDate ? arrangedMeeting(person) : undefined;
  return meeting !== undefined && stands(meeting);
}

/** In a fair's slot, who has a place comes first, then who waits, and then the rest. Each goes by who asked first. */
function byPlace(a: Listed, b: Listed): number {
  const rank = ({ booked }: Listed): number =>
    !booked || holdsPlace(booked) ? 0 : waitsForPlace(booked) ? 1 : 2;
  return rank(a) - rank(b) || (a.booked ?? a).at - (b.booked ?? b).at;
}

function byTime(a: Listed, b: Listed): number {
  const [first, second] = [a.time || '24:00', b.time || '24:00'];
  return Number(first > second) - Number(first < second);
}

/** Today and the days to come, then the past from the latest back, and then the days with no date. A fair's slots open their day. */
function inDayOrder(slots: Slot[], today: string): Slot[] {
  const part = ({ date }: Slot): number => (!date ? 2 : date < today ? 1 : 0);
  const within = ({ planned, event, day, date, time }: Slot): string =>
    `${date ? '' : `${event} ${day.replace(/\D/g, '')}`} ${planned ? '24h' : time} ${event}`;
  return slots.sort(
    (a, b) =>
      part(a) - part(b) ||
      (part(a) === 1 ? -1 : 1) * a.date.localeCompare(b.date) ||
      within(a).localeCompare(within(b), 'en', { numeric: true }),
  );
}

/**
 * Meetings and next actions by day, with a fair's bookings under their slots. A next action with no time,
 * on the day of the person's own meeting, is that meeting, and is not listed again. `people` is newest first.
 */
export function agendaOf(
  people: readonly PersonSummary[],
  events: readonly FairEvent[],
  today: string,
): Slot[] {
  const dates = new Map(
    events.flatMap((event) =>
      eventDays(event).map(({ value, date }) => [`${event.id} ${value}`, date]),
    ),
  );
  const slots = new Map<string, Slot>();
  const add = (person: Listed, place: Omit<Slot, 'people'>): void => {
    const key = JSON.stringify([place.planned, place.event, place.date || place.day, place.time]);
    const slot = slots.get(key) ?? { ...place, people: [] };
    slots.set(key, slot);
    slot.people.push(person);
  };
  const plan = (person: Listed, date: string): void =>
    add(person, { planned: true, event: '', day: '', date, time: '' });

  for (const person of people.toReversed()) {
    const meetingDays: string[] = [];
    for (const meeting of meetingsOf(person).filter(stands)) {
      const booked = meeting.booking;
      if (booked) {
        const { event, booking: { day = '', time = '' } = {} } = booked;
        const date = meeting.day || (dates.get(`${event} ${day}`) ?? '');
        if (holdsPlace(booked)) meetingDays.push(date);
        add({ ...person, meeting, booked }, { event, day, date, time });
      } else {
        if (meeting.state === 'scheduled') meetingDays.push(meeting.day);
        plan({ ...person, meeting, time: meeting.time }, meeting.day);
      }
    }
    const [date, time] = [actionDay(person), workText(person, 'nextActionTime')];
    if (date && (time || !meetingDays.includes(date))) plan({ ...person, time }, date);
  }
  for (const slot of slots.values()) slot.people.sort(slot.planned ? byTime : byPlace);
  return inDayOrder([...slots.values()], today);
}
