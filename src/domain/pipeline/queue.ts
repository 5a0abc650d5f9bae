import type { PersonSummary } from '../people/summary';
import { dueAt, nextStepOf } from './next-step';
import { isOptedOut } from './opt-out';
import { dueness, isUntried } from './standing';
import { isOpen, isSpam, isTrashed, ownerOf, temperatureOf, workText } from './work';

/** In the order that they are called. */
export const URGENCIES = ['overdue', 'news', 'new', 'today', 'unplanned'] as const;

export type Urgency = (typeof URGENCIES)[number];

/** Someone who has no rating may be warm, so they come before the cold. */
const BY_HEAT = ['hot', 'warm', '', 'cold'];

/** Why a person needs attention at the minute `now`, if they do. News does so at any stage. */
export function urgencyOf(person: PersonSummary, now: string): Urgency | undefined {
  if (isTrashed(person) || isSpam(person)) return undefined;
  // Someone who has opted out is there only for what has happened since, such as their writing again.
  if (isOptedOut(person))
    return person.work.news && person.work.news !== 'optedOut' ? 'news' : undefined;
  const step = nextStepOf(person, now);
  const due = dueness(step, now);
  if (due) return due;
  if (person.work.news) return 'news';
  if (step || !isOpen(person)) return undefined;
  return isUntried(person) ? 'new' : 'unplanned';
}

/** One's own people, and those who are nobody's. */
export function isInQueueOf(person: PersonSummary, accountId: string, now: string): boolean {
  const owner = ownerOf(person);
  return (!owner || owner === accountId) && urgencyOf(person, now) !== undefined;
}

/**
 * Who to call, in order. Steps go by when they are due, and otherwise one's own people come first.
 * Among equals the hottest is first, and then whoever has waited longest.
 */
export function queueOf(people: readonly PersonSummary[], now: string): PersonSummary[] {
  function rank(person: PersonSummary): string {
    const urgency = urgencyOf(person, now) ?? 'today';
    const step = (urgency === 'overdue' || urgency === 'today') && nextStepOf(person, now);
    return [
      URGENCIES.indexOf(urgency),
      step ? dueAt(step) : Number(!person.work.owner_id),
      BY_HEAT.indexOf(temperatureOf(person)),
      urgency === 'news' ? workText(person, 'newsAt') : '',
    ].join(' ');
  }
  return people
    .map((person) => ({ person, key: rank(person) }))
    .sort((a, b) => (a.key === b.key ? a.person.at - b.person.at : a.key < b.key ? -1 : 1))
    .map(({ person }) => person);
}
