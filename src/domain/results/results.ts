import * as v from 'valibot';
import { groupBy } from '../group-by';
import type { LeadSummary } from '../people/summary';
import { hasReached } from '../pipeline/stage-rules';
import { workText } from '../pipeline/work';
import { isCounted } from './totals';

export const MILESTONES = ['meeting', 'cof', 'contract'] as const;
const MOST_GROUPS = 500;

export type Group = 'source' | 'campaign' | 'event' | 'model' | 'owner';

/** São Paulo days, both included. */
export interface Period {
  from?: string;
  to?: string;
}

export const resultSchema = v.object({
  /** Null for the total, and empty for the leads that have no such value. */
  key: v.nullable(v.string()),
  leads: v.number(),
  meeting: v.number(),
  cof: v.number(),
  contract: v.number(),
  /** The median wait for a first contact, among the leads that have had one. */
  minutes: v.nullable(v.number()),
});

/** One row of the results table. The server counts the same way for marketing. */
export type Result = v.InferOutput<typeof resultSchema>;

function median(values: Float64Array): number | null {
  const middle = (values.sort().length - 1) / 2;
  const [low, high] = [values[Math.floor(middle)], values[Math.ceil(middle)]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}

function resultOf(key: string | null, leads: readonly LeadSummary[]): Result {
  const counts = { meeting: 0, cof: 0, contract: 0 };
  const waits: number[] = [];
  for (const lead of leads) {
    for (const stage of MILESTONES) {
      if (!hasReached(lead, stage)) break;
      counts[stage] += 1;
    }
    const contacted = workText(lead, 'firstContactAt');
    const wait = contacted ? Date.parse(contacted) - lead.at : NaN;
    if (!Number.isNaN(wait)) waits.push(Math.max(0, wait / 60_000));
  }
  return { key, leads: leads.length, ...counts, minutes: median(Float64Array.from(waits)) };
}

/** The total, and then the groups from the largest down. */
export function resultsOf(
  all: readonly LeadSummary[],
  group: Group,
  { from = '', to = '9999' }: Period,
): Result[] {
  const leads = all.filter((lead) => lead.day >= from && lead.day <= to && isCounted(lead));
  const groups = groupBy(leads, (lead) =>
    group === 'owner' ? workText(lead, 'owner') : lead[group],
  );
  const largest = [...groups]
    .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || (a < b ? -1 : 1))
    .slice(0, MOST_GROUPS);
  return [resultOf(null, leads), ...largest.map(([key, members]) => resultOf(key, members))];
}
