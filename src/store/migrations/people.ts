import type { Lead } from '@/domain/capture/lead';
import { groupBy } from '@/domain/group-by';
import { byArrival, type Person, personIdOf } from '@/domain/people/person';
import { mergedWork, regroup } from '@/domain/people/regrouping';
import { isTrashed, personWork } from '@/domain/pipeline/work';
import type { Store } from '../database';
import { getMeta, setMeta } from '../meta';
import { isConverted, withActivities } from './entries';

/**
 * Release 2 kept work on every lead. Here a person's leads become one record, as they do in the
 * database, which has the last word at the next pull. A lead in the trash stays apart.
 */
export function toPeople(leads: readonly Lead[]): Person[] {
  const groups = groupBy(leads.toSorted(byArrival), (lead) =>
    isTrashed(lead) && !isConverted(lead) ? `trashed ${lead.id}` : personIdOf(lead),
  );
  return [...groups.values()].flatMap((group) => {
    const own = group.map(withActivities);
    const [first, ...later] = own;
    if (!first) return [];
    const brought = later
      .map(({ work }) => personWork(work))
      .filter((work) => Object.keys(work).length > 0);
    const byId = new Map(own.flatMap((lead) => lead.activities ?? []).map((one) => [one.id, one]));
    const activities = [...byId.values()].sort((a, b) => a.at.localeCompare(b.at));
    return regroup(first, later, brought.reduce(mergedWork, personWork(first.work)), activities);
  });
}

export function rowsOf(people: readonly Person[]): Lead[] {
  return people.flatMap(({ later, ...first }) => [first, ...later]);
}

/** Converts the downloads, and has them read again: a release 2 panel may have kept only part of a person. */
export async function convertPeople(db: Store, people: readonly Person[]): Promise<void> {
  await db.leads.bulkPut(rowsOf(people));
  await db.orphans.bulkPut(rowsOf(toPeople(await db.orphans.toArray())));
  const cursor = await getMeta(db, 'cursor');
  if (cursor) await setMeta(db, 'cursor', { ...cursor, revision: 0, complete: false });
}
