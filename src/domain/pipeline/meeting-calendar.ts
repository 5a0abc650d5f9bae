import ical from 'ical-generator';
import { instantOf } from '../capture/slots';
import type { Person } from '../people/person';
import { type Meeting, timesOfSlot } from './meetings';

const HOUR_MS = 3_600_000;

/** A meeting keeps its id when it is moved, so that a calendar updates its event. The next meeting gets another. */
function identityOf(person: Person, { booking }: Meeting): { id: string; sequence: number } {
  const changes = person.activities.filter(({ data }) => data.former);
  const ended = changes.filter(
    ({ kind, data }) => kind === 'meeting' && data.meeting !== 'scheduled',
  );
  return { id: booking?.id ?? `${person.id}-${ended.length}`, sequence: changes.length };
}

/** A calendar file for the seller. It lasts as long as its slot at a fair, and otherwise an hour. */
export function meetingCalendar(
  person: Person,
  meeting: Meeting,
  texts: { summary: string; description: string },
): string {
  const { day, time, place, booking } = meeting;
  const start = instantOf(day, time || '12:00');
  const [, end] = timesOfSlot(booking?.booking?.time ?? '');
  const calendar = ical({ prodId: { company: 'Vitrine', product: 'Reunião', language: 'PT' } });
  calendar.createEvent({
    ...identityOf(person, meeting),
    ...texts,
    start: new Date(start),
    end: time ? new Date(end ? instantOf(day, end) : start + HOUR_MS) : null,
    allDay: !time,
    location: place || null,
  });
  return calendar.toString();
}
