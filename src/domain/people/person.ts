import type { Activity, Lead } from '../capture/lead';
import { receivedCofs } from '../cof/progress';
import type { JsonObject } from '../formats/json';
import { groupBy } from '../group-by';
import {
  CONTACT_FIELDS,
  correctedData,
  isFlagged,
  withWorkOf,
  type Worked,
} from '../pipeline/work';
import { CONTACT_PREFIX } from '../pipeline/work-fields';

/** A person is their first lead, whose `work` is their record, with all else that is theirs. */
export type Person = Lead & {
  /** Their other leads, oldest first. */
  later: Lead[];
  /** Oldest first. */
  activities: Activity[];
};

export function personIdOf({ id, person_id }: Pick<Lead, 'id' | 'person_id'>): string {
  return person_id ?? id;
}

export function leadsOf<One extends Worked>(person: One & { later?: readonly One[] }): One[] {
  return person.later ? [person, ...person.later] : [person];
}

/** Their bookings, each with the person's work beside its own. */
export function bookingLeadsOf(person: Person): Lead[] {
  return leadsOf<Lead>(person)
    .filter(({ form_id }) => form_id === 'scheduling')
    .map((lead) => withWorkOf(person, lead));
}

export function underEachLead(people: readonly Person[]): Map<string, Person> {
  return new Map(
    people.flatMap((person) => leadsOf(person).map(({ id }) => [id, person] as const)),
  );
}

/** As the server orders them. */
export function byArrival(a: Lead, b: Lead): number {
  const apart = (time: 'created_at' | 'captured_at'): number =>
    Date.parse(a[time]) - Date.parse(b[time]);
  return apart('created_at') || apart('captured_at') || (a.id < b.id ? -1 : 1);
}

/** The people whose first leads are among these. */
export function peopleOf(leads: readonly Lead[]): Person[] {
  const later = groupBy(
    leads.filter(({ person_id }) => person_id),
    personIdOf,
  );
  return leads
    .filter(({ person_id }) => !person_id)
    .map((first) => ({
      ...first,
      later: later.get(first.id)?.sort(byArrival) ?? [],
      activities: first.activities ?? [],
    }));
}

const OF_ONE_LEAD = [...CONTACT_FIELDS, 'phone_e164', 'preferred_day', 'preferred_time'];

/**
 * The details on their record, with the answers of all their leads. A later lead adds
 * only the answers that the earlier ones lack and the team has not cleared, and never a detail.
 */
export function answersOf(person: Person): JsonObject {
  const answers = correctedData(person);
  for (const { data } of person.later.filter((lead) => !isFlagged(lead))) {
    for (const [name, value] of Object.entries(data)) {
      const isSettled = (answers[name] ?? '') !== '' || person.work[CONTACT_PREFIX + name] === '';
      if (!OF_ONE_LEAD.includes(name) && !isSettled) answers[name] = value;
    }
  }
  return answers;
}

/** Assigning or trashing a person is not work on them. */
export function isWorkField(field: string): boolean {
  return !['owner', 'owner_id', 'consultant', 'trashed', 'news', 'newsAt'].includes(field);
}

/** Whether there is more to them than an import and an assignment. `private.undo_import` decides. */
export function isWorked({ work_changes = {}, activities }: Person): boolean {
  return (
    Object.keys(work_changes).some(isWorkField) ||
    receivedCofs(activities).length > 0 ||
    activities.some(
      ({ kind, data }) => ['note', 'call', 'proposal', 'join'].includes(kind) && !data.imported,
    )
  );
}
