import * as v from 'valibot';
import type { LeadSummary, PersonSummary } from '../people/summary';
import { furthestStage } from '../pipeline/stage-rules';
import { isFlagged, isSpam, isTrashed, stageOf } from '../pipeline/work';

const counts = v.record(v.string(), v.number());

export const totalsSchema = v.object({
  day: counts,
  stage: counts,
  reached: counts,
  state: counts,
});

/** How many people have each value of each measure. The server counts the same way for marketing. */
export type Totals = v.InferOutput<typeof totalsSchema>;

export function countBy(
  people: readonly PersonSummary[],
  key: (person: PersonSummary) => string,
): Record<string, number> {
  const found = new Map<string, number>();
  for (const value of people.map(key)) found.set(value, (found.get(value) ?? 0) + 1);
  return Object.fromEntries(found);
}

export function isCounted(person: PersonSummary): boolean {
  return !isTrashed(person) && !isSpam(person);
}

/** The leads by which a person who is counted has a row: their first, and any other that is not spam. */
export function countedLeads(person: PersonSummary): LeadSummary[] {
  return [person, ...(person.later?.filter((lead) => !isFlagged(lead)) ?? [])];
}

export function totalsOf(all: readonly PersonSummary[]): Totals {
  const people = all.filter(isCounted);
  return {
    day: countBy(people, ({ day }) => day),
    stage: countBy(people, stageOf),
    reached: countBy(people, furthestStage),
    state: countBy(people, ({ state }) => state),
  };
}
