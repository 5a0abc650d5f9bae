import * as v from 'valibot';
import { groupBy } from '../group-by';
import { oneSpelling } from '../people/source-names';
import type { LeadSummary, PersonSummary } from '../people/summary';
import { hasReached } from '../pipeline/stage-rules';
import { ownerOf, workText } from '../pipeline/work';
import { countedLeads, isCounted } from './counted';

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
  /** By owner, `key` is their name today, and this is their account. */
  owner_id: v.optional(v.string()),
  /** By campaign, `key` is in lower case. This is how a lead wrote it, if any used a capital. */
  name: v.optional(v.string()),
  /** How many people have a lead in this row. The rest counts only those whose first lead is in it. */
  leads: v.number(),
  meeting: v.number(),
  cof: v.number(),
  contract: v.number(),
  /** The median wait for a first contact, among those who have had one. */
  minutes: v.nullable(v.number()),
});

/** One row of the results table. The server counts the same way for marketing. */
export type Result = v.InferOutput<typeof resultSchema>;

export function median(values: Float64Array): number | null {
  const middle = (values.sort().length - 1) / 2;
  const [low, high] = [values[Math.floor(middle)], values[Math.ceil(middle)]];
  return low === undefined || high === undefined ? null : Math.round((low + high) / 2);
}

/** The row of one of a person's leads. The model that the team set stands for those of all their leads. */
export function rowOf(person: PersonSummary, lead: LeadSummary, group: Group): string {
  if (group === 'owner') return ownerOf(person);
  return (group === 'model' && workText(person, 'model')) || lead[group];
}

/** One of a person's leads. */
type Arrival = [person: PersonSummary, lead: LeadSummary];

function resultOf(key: string | null, arrivals: readonly Arrival[]): Result {
  const counts = { meeting: 0, cof: 0, contract: 0 };
  const waits: number[] = [];
  let [leads, last] = [0, ''];
  for (const [person, lead] of arrivals) {
    // A person's leads come one after another.
    if (person.id !== last) [leads, last] = [leads + 1, person.id];
    if (lead !== person) continue;
    for (const stage of MILESTONES) {
      if (!hasReached(person, stage)) break;
      counts[stage] += 1;
    }
    const contacted = workText(person, 'firstContactAt');
    const wait = contacted ? Date.parse(contacted) - person.at : NaN;
    if (!Number.isNaN(wait)) waits.push(Math.max(0, wait / 60_000));
  }
  return { key, leads, ...counts, minutes: median(Float64Array.from(waits)) };
}

/** Of a source's spellings, its row takes the name that an admin gave it, or else the first, which has the capitals. */
function spellingAmong(arrivals: readonly Arrival[]): (source: string) => string {
  const [posted, others] = [new Set<string>(), new Set<string>()];
  for (const [, lead] of arrivals) (lead.isPosted ? posted : others).add(lead.source);
  return oneSpelling([...[...posted].sort(), ...[...others].sort()]);
}

/** The total, and then the groups from the largest down. */
export function resultsOf(
  all: readonly PersonSummary[],
  group: Group,
  { from = '', to = '9999' }: Period,
): Result[] {
  const arrivals: Arrival[] = [];
  for (const person of all.filter(isCounted)) {
    for (const lead of countedLeads(person))
      if (lead.day >= from && lead.day <= to) arrivals.push([person, lead]);
  }
  const spell = group === 'source' ? spellingAmong(arrivals) : String;
  const groups = groupBy(arrivals, ([person, lead]) => spell(rowOf(person, lead, group)));
  function named(result: Result): Result {
    const own = groups.get(result.key ?? '') ?? [];
    if (group === 'campaign') {
      const [name] = [...new Set(own.map(([, lead]) => lead.campaignName))].sort();
      return name ? { ...result, name } : result;
    }
    const [[person] = []] = own;
    const owner_id = group === 'owner' && person && workText(person, 'owner_id');
    return owner_id ? { ...result, owner_id, key: workText(person, 'owner') || owner_id } : result;
  }
  const largest = [...groups]
    .map(([key, own]) => resultOf(key, own))
    .sort((a, b) => b.leads - a.leads || ((a.key ?? '') < (b.key ?? '') ? -1 : 1))
    .slice(0, MOST_GROUPS);
  return [resultOf(null, arrivals), ...largest.map(named)];
}
