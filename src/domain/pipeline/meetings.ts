import { holdsPlace } from '../capture/places';
import { isDay } from '../formats/time';
import { bookingsOf, type LeadSummary, type PersonSummary } from '../people/summary';
import type { FairEvent } from '../site/content/events';
import { eventDays } from '../site/events';
import { bookingStateOf, workText } from './work';

/** One that a seller arranged, or a booking at a fair. */
export interface Meeting {
  /** Empty for a booking that has only the name of its day. */
  day: string;
  /** When it starts, as `HH:MM`, or empty. */
  time: string;
  /** An address or a link. A booking's place is its fair. */
  place: string;
  /** An option of the field `meeting`, or of `booking`. Both have `attended`, `noShow` and `cancelled`. */
  state: string;
  booking?: LeadSummary;
}

export type MeetingPlan = Pick<Meeting, 'day' | 'time' | 'place'>;

type WithBookings = LeadSummary & Pick<PersonSummary, 'later'>;

/** `13h-15h` is from `13:00` to `15:00`, and `13h30-15h30` from `13:30` to `15:30`. */
export function timesOfSlot(slot: string): string[] {
  return [...slot.matchAll(/(\d\d?)h(\d\d)?/g)].map(
    ([, hour = '', minute = '00']) => `${hour.padStart(2, '0')}:${minute}`,
  );
}

/** The latest meeting that a seller arranged. Earlier ones are in the timeline. */
export function arrangedMeeting(person: Pick<LeadSummary, 'work'>): Meeting | undefined {
  const day = workText(person, 'meetingDate');
  if (!isDay(day)) return undefined;
  return {
    day,
    time: workText(person, 'meetingTime'),
    place: workText(person, 'meetingPlace'),
    state: workText(person, 'meeting') || 'scheduled',
  };
}

export function meetingsOf(person: WithBookings): Meeting[] {
  const booked = bookingsOf(person).map((booking) => ({
    day: booking.booking?.date ?? '',
    time: timesOfSlot(booking.booking?.time ?? '')[0] ?? '',
    place: '',
    state: bookingStateOf(booking),
    booking,
  }));
  const arranged = arrangedMeeting(person);
  return arranged ? [...booked, arranged] : booked;
}

/** A booking with its fair's stand and address as its place, and with its date where it had only its day's name. */
export function withFair(meeting: Meeting, fair: FairEvent | undefined): Meeting {
  if (!fair) return meeting;
  const { stand, pavilion, venue, address } = fair;
  const named = eventDays(fair).find(({ value }) => value === meeting.booking?.booking?.day);
  return {
    ...meeting,
    day: meeting.day || (named?.date ?? ''),
    place: [stand && `Estande ${stand}`, pavilion, venue, address].filter(Boolean).join(', '),
  };
}

/** Both sides have agreed on it, and nobody has yet said whether they came. */
export function isExpected({ state, booking }: Meeting): boolean {
  return booking ? state === 'confirmed' && holdsPlace(booking) : state === 'scheduled';
}

/** One with no time counts from the start of its day. `minute` is `YYYY-MM-DD HH:MM`. */
export function hasBegun({ day, time }: Meeting, minute: string): boolean {
  return day !== '' && `${day} ${time || '00:00'}` <= minute;
}

export function isAhead(meeting: Meeting, minute: string): boolean {
  return isExpected(meeting) && !hasBegun(meeting, minute);
}
