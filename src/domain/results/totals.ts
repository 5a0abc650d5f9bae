import * as v from 'valibot';
import type { LeadSummary } from '../people/summary';
import { furthestStage } from '../pipeline/stage-rules';
import { isSpam, isTrashed, stageOf } from '../pipeline/work';

const counts = v.record(v.string(), v.number());

export const totalsSchema = v.object({
  day: counts,
  stage: counts,
  reached: counts,
  state: counts,
});

/** How many leads have each value of each measure. The server counts the same way for marketing. */
export type Totals = v.InferOutput<typeof totalsSchema>;

export function countBy(
  leads: readonly LeadSummary[],
  key: (lead: LeadSummary) => string,
): Record<string, number> {
  const found = new Map<string, number>();
  for (const value of leads.map(key)) found.set(value, (found.get(value) ?? 0) + 1);
  return Object.fromEntries(found);
}

export function isCounted(lead: LeadSummary): boolean {
  return !isTrashed(lead) && !isSpam(lead);
}

export function totalsOf(all: readonly LeadSummary[]): Totals {
  const leads = all.filter(isCounted);
  return {
    day: countBy(leads, ({ day }) => day),
    stage: countBy(leads, stageOf),
    reached: countBy(leads, furthestStage),
    state: countBy(leads, ({ state }) => state),
  };
}
