import type { PersonSummary } from '../people/summary';
import { idleDays } from './idle';
import { dueAt, type NextStep, nextStepOf } from './next-step';
import { isOptedOut } from './opt-out';
import { isOpen, stageOf, type Worked } from './work';

// Where the follow-up of a person stands. The queue, the filters and the dashboard all use these words.
// `now` is a minute, as `YYYY-MM-DD HH:MM`.

export function isUntried(person: Worked): boolean {
  return stageOf(person) === 'new' && !person.work.firstContactAt && !isOptedOut(person);
}

/** Nothing, for a step on a later day. As text, a day sorts before its own minutes. */
export function dueness(step: NextStep | undefined, now: string): 'overdue' | 'today' | undefined {
  if (!step || step.day > now) return undefined;
  return dueAt(step) < now ? 'overdue' : 'today';
}

export const STANDINGS = {
  untried: isUntried,
  due: (person, now) => dueness(nextStepOf(person, now), now) !== undefined,
  overdue: (person, now) => dueness(nextStepOf(person, now), now) === 'overdue',
  today: (person, now) => dueness(nextStepOf(person, now), now) === 'today',
  /** For someone who has never been tried, the first call is the next step. */
  unplanned: (person, now) =>
    isOpen(person) && !isOptedOut(person) && !isUntried(person) && !nextStepOf(person, now),
  idle: (person, now) => idleDays(person, now) > 0,
} satisfies Record<string, (person: PersonSummary, now: string) => boolean>;

export type Standing = keyof typeof STANDINGS;
