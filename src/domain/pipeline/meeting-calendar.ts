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

/** It lasts as long as its slot at a fair, and otherwise an hour. One with no time has no end. */
function spanOf({ day, time, booking }: Meeting): { start: Date; end: Date | null } {
  const start = instantOf(day, time || '12:00');
  const [, end] = timesOfSlot(booking?.booking?.time ?? '');
  return {
    start: new Date(start),
    end: time ? new Date(end ? instantOf(day, end) : start + HOUR_MS) : null,
  };
}

/** The arguments of `send_meeting`. */
export interface MeetingInvitation {
  lead: string;
  booking: string | null;
  /** What the server must hold too, as `private.agreed_meeting` gives it. */
  agreed: string;
  calendar_id: string;
  sequence: number;
  starts: string;
  ends: string | null;
  place: string;
}

export function meetingInvitation(person: Person, meeting: Meeting): MeetingInvitation {
  const { day, time, place, booking } = meeting;
  const { id, sequence } = identityOf(person, meeting);
  const { start, end } = spanOf(meeting);
  const slot = booking?.booking;
  return {
    lead: person.id,
    booking: booking?.id ?? null,
    agreed: JSON.stringify(slot ? [slot.day, slot.time] : [day, time, place]),
    calendar_id: id,
    sequence,
    starts: start.toISOString(),
    ends: end?.toISOString() ?? null,
    place,
  };
}

/** A calendar file for the seller. */
export function meetingCalendar(
  person: Person,
  meeting: Meeting,
  texts: { summary: string; description: string },
): string {
  const calendar = ical({ prodId: { company: 'Vitrine', product: 'Reunião', language: 'PT' } });
  calendar.createEvent({
    ...identityOf(person, meeting),
    ...texts,
    ...spanOf(meeting),
    allDay: !meeting.time,
    location: meeting.place || null,
  });
  return calendar.toString();
}
