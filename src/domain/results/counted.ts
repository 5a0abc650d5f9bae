import type { LeadSummary, PersonSummary } from '../people/summary';
import { isFlagged, isSpam, isTrashed } from '../pipeline/work';

// Who is in the results at all. A test has no summary. The server has the same rule, as `private.counted_people`.

export function isCounted(person: PersonSummary): boolean {
  return !isTrashed(person) && !isSpam(person);
}

/** The leads by which a person who is counted has a row: their first, and any other that is not spam. */
export function countedLeads(person: PersonSummary): LeadSummary[] {
  return [person, ...(person.later?.filter((lead) => !isFlagged(lead)) ?? [])];
}
