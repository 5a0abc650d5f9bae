import type { LeadSummary, PersonSummary } from '../people/summary';
import { isExpected, meetingsOf } from './meetings';
import { isOptedOut } from './opt-out';
import { isOpen, workText } from './work';

export interface NextStep {
  kind: 'action' | 'meeting';
  day: string;
  /** `HH:MM`, or empty. */
  time: string;
}

/** As `YYYY-MM-DD HH:MM`. A step with no time is due by the end of its day. */
export function dueAt({ day, time }: NextStep): string {
  return `${day} ${time || '24:00'}`;
}

/**
 * Their next action or their meeting, whichever comes first. A closed or opted-out person has none. An arranged
 * meeting stays until someone says whether they came, and a fair's booking only until its day is over.
 * `today` is a day, or a minute of it.
 */
export function nextStepOf(
  person: LeadSummary & Pick<PersonSummary, 'later'>,
  today: string,
): NextStep | undefined {
  if (!isOpen(person) || isOptedOut(person)) return undefined;
  const day = workText(person, 'nextAction');
  let next: NextStep | undefined = day
    ? { kind: 'action', day, time: workText(person, 'nextActionTime') }
    : undefined;
  // Lists ask this of everyone, and most have no meeting.
  if (!person.work.meetingDate && !person.booking && !person.later) return next;
  for (const meeting of meetingsOf(person).filter(isExpected)) {
    if (meeting.booking && meeting.day < today.slice(0, 10)) continue;
    const step: NextStep = { kind: 'meeting', day: meeting.day, time: meeting.time };
    if (!next || dueAt(step) <= dueAt(next)) next = step;
  }
  return next;
}
