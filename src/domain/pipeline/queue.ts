import type { LeadSummary } from '../people/summary';
import { isOpen, isSpam, isTrashed, stageOf, workText } from './work';

/** In the order that they are called. */
export const URGENCIES = ['overdue', 'new', 'today'] as const;

export type Urgency = (typeof URGENCIES)[number];

/** The day of its next action, or empty. A closed lead has none. */
export function dueDay(lead: LeadSummary): string {
  return lead.work.nextAction && isOpen(lead) ? workText(lead, 'nextAction') : '';
}

/** The same as `YYYY-MM-DD HH:MM`. An action with no time is due by the end of its day. */
export function dueAt(lead: LeadSummary): string | undefined {
  const day = dueDay(lead);
  return day ? `${day} ${workText(lead, 'nextActionTime') || '24:00'}` : undefined;
}

/** Why a lead needs a call at the minute `now`, if it does. */
export function urgencyOf(lead: LeadSummary, now: string): Urgency | undefined {
  if (isTrashed(lead) || isSpam(lead)) return undefined;
  const day = dueDay(lead);
  if (!day) return stageOf(lead) === 'new' && !lead.work.firstContactAt ? 'new' : undefined;
  if (day > now) return undefined;
  return (dueAt(lead) ?? now) < now ? 'overdue' : 'today';
}

/** One's own leads, and those that are nobody's. */
export function isInQueueOf(lead: LeadSummary, accountId: string, now: string): boolean {
  const owner = workText(lead, 'owner_id') || workText(lead, 'owner');
  return (!owner || owner === accountId) && urgencyOf(lead, now) !== undefined;
}

/** Who to call, in order. Among the new, one's own come first, and then whoever has waited longest. */
export function queueOf(leads: readonly LeadSummary[], now: string): LeadSummary[] {
  const rank = (lead: LeadSummary): string =>
    `${URGENCIES.indexOf(urgencyOf(lead, now) ?? 'today')} ${dueAt(lead) ?? (lead.work.owner_id ? 'a' : 'b')}`;
  return leads
    .map((lead) => ({ lead, key: rank(lead) }))
    .sort((a, b) => (a.key === b.key ? a.lead.at - b.lead.at : a.key < b.key ? -1 : 1))
    .map(({ lead }) => lead);
}
