import ical from 'ical-generator';
import { instantOf } from '../capture/slots';
import { timesOfSlot, withFair } from '../pipeline/meetings';
import type { FairEvent } from '../site/content/events';
import type { CandidateMeeting } from './candidate';

const HOUR_MS = 3_600_000;

/** A meeting as its candidate is told of it. `start` and `end` are `HH:MM` in São Paulo, or empty. */
export interface ShownMeeting {
  day: string;
  start: string;
  end: string;
  place: string;
}

export function shownMeeting({ plan, state }: CandidateMeeting, fair?: FairEvent): ShownMeeting {
  const [start = '', end = ''] = plan.booking ? timesOfSlot(plan.time) : [plan.time];
  const { day, place } = withFair({ ...plan, state, booking: undefined }, fair);
  return { day, start, end, place };
}

/** It lasts as long as its slot at a fair, and otherwise an hour. It leaves out the page's link, since calendars are shared. */
export function candidateCalendar(
  { day, start, end, place }: ShownMeeting,
  event: CandidateMeeting['event'] & { summary: string },
): string {
  const starts = instantOf(day, start || '12:00');
  const calendar = ical({ prodId: { company: 'Vitrine', product: 'Reunião', language: 'PT' } });
  calendar.createEvent({
    ...event,
    start: new Date(starts),
    end: start ? new Date(end ? instantOf(day, end) : starts + HOUR_MS) : null,
    allDay: !start,
    location: place || null,
  });
  return calendar.toString();
}
