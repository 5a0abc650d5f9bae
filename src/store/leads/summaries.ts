import type { Table } from 'dexie';
import { v4 as newId } from 'uuid';
import type { Lead } from '@/domain/capture/lead';
import type { Person } from '@/domain/people/person';
import { type PersonSummary, summarize } from '@/domain/people/summary';
import type { SummaryPage } from '../records';

/**
 * IndexedDB charges by the row, so reading 50,000 people takes seconds. Their summaries are kept in
 * a few large rows instead, grouped by revision: a pulled page then writes only one or two of them.
 */
const REVISIONS_A_PAGE = 1000;

interface HasSummaries {
  summaries: Table<SummaryPage, [number: number, stamp: string]>;
}

function pageOf({ revision }: Lead): number {
  return Math.floor(revision / REVISIONS_A_PAGE);
}

function summariesIn(page: SummaryPage | undefined): PersonSummary[] {
  return page ? (JSON.parse(page.json) as PersonSummary[]) : [];
}

/** Call it in the transaction that changes `leads`, with the rows that left it and the people who came. */
export async function updateSummaries(
  db: HasSummaries,
  left: readonly (Lead | undefined)[],
  came: readonly Person[],
): Promise<void> {
  const gone = left.filter((lead): lead is Lead => lead !== undefined && !lead.person_id);
  const goneIds = new Set(gone.map(({ id }) => id));
  const listed = came.filter(({ context }) => !context.test);
  for (const number of new Set([...gone, ...listed].map(pageOf))) {
    const held = await db.summaries
      .where(':id')
      .between([number], [number + 1])
      .first();
    const summaries = [
      ...summariesIn(held).filter(({ id }) => !goneIds.has(id)),
      ...listed.filter((lead) => pageOf(lead) === number).map(summarize),
    ];
    if (held) await db.summaries.delete([number, held.stamp]);
    if (summaries.length > 0) {
      await db.summaries.add({ number, stamp: newId(), json: JSON.stringify(summaries) });
    }
  }
}

export async function rebuildSummaries(db: HasSummaries, people: readonly Person[]): Promise<void> {
  await db.summaries.clear();
  await updateSummaries(db, [], people);
}

/** Pages already read, by stamp. */
export type SummaryCache = Map<string, PersonSummary[]>;

/** Every confirmed summary. Call it in a transaction; it reads only the pages that `cache` lacks. */
export async function readSummaries(
  db: HasSummaries,
  cache: SummaryCache,
): Promise<PersonSummary[]> {
  // In order of revision people are nearly in order of date, which makes sorting them cheap.
  const listed = await db.summaries.toCollection().primaryKeys();
  const pages = await Promise.all(
    listed.map((key) => cache.get(key[1]) ?? db.summaries.get(key, summariesIn)),
  );
  cache.clear();
  listed.forEach(([, stamp], at) => cache.set(stamp, pages[at] ?? []));
  return ([] as PersonSummary[]).concat(...pages);
}
