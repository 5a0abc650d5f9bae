import type { FranchiseModel } from '@/domain/content/models';
import type { LeadSummary } from '@/domain/leads/summary';
import { stageOf, STAGES } from '@/domain/leads/work';
import { addDays } from '@/domain/time';

export type Tally = [key: string, count: number][];

function countBy(
  leads: readonly LeadSummary[],
  key: (lead: LeadSummary) => string,
): Map<string, number> {
  const counts = new Map<string, number>();
  for (const value of leads.map(key)) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

export function sumOf(tally: Tally): number {
  return tally.reduce((sum, [, count]) => sum + count, 0);
}

/** The largest first. */
export function ranked(leads: readonly LeadSummary[], key: (lead: LeadSummary) => string): Tally {
  return [...countBy(leads, key)].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

/** The `days` São Paulo days up to today, the empty ones included. */
export function byDay(leads: readonly LeadSummary[], today: string, days: number): Tally {
  const counts = countBy(leads, ({ day }) => day);
  return Array.from({ length: days }, (_, at) => {
    const day = addDays(today, at + 1 - days);
    return [day, counts.get(day) ?? 0];
  });
}

/** The leads with no model, such as bookings, count under ''. */
export function byModel(leads: readonly LeadSummary[], models: readonly FranchiseModel[]): Tally {
  const counts = countBy(leads, ({ model }) => model);
  const known: Tally = models.map(({ id, name }) => [name, counts.get(id) ?? 0]);
  return [...known, ['', leads.length - sumOf(known)]];
}

/** How many reached each stage or went past it. A lost lead is known to have reached the first. */
export function funnel(leads: readonly LeadSummary[]): Tally {
  const counts = countBy(leads, stageOf);
  const now: Tally = STAGES.map((stage) => [stage, counts.get(stage) ?? 0]);
  return now.map(([stage, count], at) => {
    if (stage === 'new') return [stage, leads.length];
    return [stage, stage === 'lost' ? count : sumOf(now.slice(at, -1))];
  });
}
