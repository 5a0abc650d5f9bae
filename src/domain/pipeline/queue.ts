import type { PersonSummary } from '../people/summary';
import { isOpen, isSpam, isTrashed, ownerOf, stageOf, type Worked, workText } from './work';

/** In the order that they are called. */
export const URGENCIES = ['overdue', 'news', 'new', 'today'] as const;

export type Urgency = (typeof URGENCIES)[number];

/** The day of their next action, or empty. A closed person has none. */
export function dueDay(person: Worked): string {
  return person.work.nextAction && isOpen(person) ? workText(person, 'nextAction') : '';
}

/** The same as `YYYY-MM-DD HH:MM`. An action with no time is due by the end of its day. */
export function dueAt(person: Worked): string | undefined {
  const day = dueDay(person);
  return day ? `${day} ${workText(person, 'nextActionTime') || '24:00'}` : undefined;
}

/** Why a person needs a call at the minute `now`, if they do. News does so at any stage. */
export function urgencyOf(person: Worked, now: string): Urgency | undefined {
  if (isTrashed(person) || isSpam(person)) return undefined;
  const day = dueDay(person);
  if (day && day <= now) return (dueAt(person) ?? now) < now ? 'overdue' : 'today';
  if (person.work.news) return 'news';
  return !day && stageOf(person) === 'new' && !person.work.firstContactAt ? 'new' : undefined;
}

/** One's own people, and those who are nobody's. */
export function isInQueueOf(person: Worked, accountId: string, now: string): boolean {
  const owner = ownerOf(person);
  return (!owner || owner === accountId) && urgencyOf(person, now) !== undefined;
}

/** Who to call, in order. Among the new, one's own come first, and then whoever has waited longest. */
export function queueOf(people: readonly PersonSummary[], now: string): PersonSummary[] {
  function rank(person: PersonSummary): string {
    const urgency = urgencyOf(person, now) ?? 'today';
    const since = urgency === 'news' ? workText(person, 'newsAt') : dueAt(person);
    return `${URGENCIES.indexOf(urgency)} ${since ?? (person.work.owner_id ? 'a' : 'b')}`;
  }
  return people
    .map((person) => ({ person, key: rank(person) }))
    .sort((a, b) => (a.key === b.key ? a.person.at - b.person.at : a.key < b.key ? -1 : 1))
    .map(({ person }) => person);
}
