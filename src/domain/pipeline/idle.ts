import { dayNumber, dayNumberAt } from '../formats/day-numbers';
import type { PersonSummary } from '../people/summary';
import { nextStepOf } from './next-step';
import { isOptedOut } from './opt-out';
import { isOpen } from './work';

export const IDLE_DAYS = 7;

/** How many São Paulo midnights have passed since an instant. `today` is a day, or a minute of it. */
export function daysSince(instant: number, today: string): number {
  return Math.max(0, (dayNumber(today.slice(0, 10)) ?? 0) - dayNumberAt(instant));
}

/** For how many days an open person has had nothing recorded and nothing ahead of them. Zero under a week. */
export function idleDays(person: PersonSummary, today: string): number {
  if (!isOpen(person) || isOptedOut(person)) return 0;
  const days = daysSince(Math.max(person.at, person.workedAt ?? 0), today);
  if (days < IDLE_DAYS) return 0;
  return (nextStepOf(person, today)?.day ?? '') < today.slice(0, 10) ? days : 0;
}
