import type { Lead } from '@/domain/submissions/submission';
import { type LeadSummary, summarize } from '@/domain/submissions/summary';
import { newId } from '@/domain/uuid';
import type { Store } from './database';

/**
 * IndexedDB charges by the row, so reading 50,000 leads takes seconds. Their summaries are kept in
 * a few large rows instead, grouped by revision: a pulled page then writes only one or two of them.
 */
const REVISIONS_A_PAGE = 500;

function pageOf({ revision }: Lead): number {
  return Math.floor(revision / REVISIONS_A_PAGE);
}

/** Call it in the transaction that changes `leads`, with the rows that left it and those that came. */
export async function updateSummaries(
  db: Store,
  left: readonly (Lead | undefined)[],
  came: readonly Lead[],
): Promise<void> {
  const gone = left.filter((lead) => lead !== undefined);
  const goneIds = new Set(gone.map(({ id }) => id));
  const listed = came.filter(({ context }) => !context.test);
  const numbers = [...new Set([...gone, ...listed].map(pageOf))];
  const held = await db.summaries.bulkGet(numbers);
  const pages = numbers.map((number, at) => ({
    number,
    stamp: newId(),
    leads: [
      ...(held[at]?.leads ?? []).filter(({ id }) => !goneIds.has(id)),
      ...listed.filter((lead) => pageOf(lead) === number).map(summarize),
    ],
  }));
  await db.summaries.bulkPut(pages.filter(({ leads }) => leads.length > 0));
  await db.summaries.bulkDelete(
    pages.filter(({ leads }) => leads.length === 0).map(({ number }) => number),
  );
}

/** Pages already read, by stamp. */
export type SummaryCache = Map<string, LeadSummary[]>;

/** Every confirmed summary. Call it in a transaction; it reads only the pages that `cache` lacks. */
export async function readSummaries(db: Store, cache: SummaryCache): Promise<LeadSummary[]> {
  const known = new Map(cache);
  const stamps = (await db.summaries.orderBy('stamp').keys()) as string[];
  const missing = stamps.filter((stamp) => !known.has(stamp));
  const pages = await Promise.all(missing.map((stamp) => db.summaries.get({ stamp })));
  for (const page of pages) if (page) known.set(page.stamp, page.leads);
  cache.clear();
  for (const stamp of stamps) cache.set(stamp, known.get(stamp) ?? []);
  return ([] as LeadSummary[]).concat(...cache.values());
}
