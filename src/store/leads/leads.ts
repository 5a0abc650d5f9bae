import { type Edit, LEAD_TARGET, leadTarget, overlayLeads } from '@/domain/sync/edits';
import type { Lead } from '@/domain/leads/lead';
import type { LeadSummary } from '@/domain/leads/summary';
import { isTrashed, type Work, type Worked } from '@/domain/leads/work';
import type { Store } from '../database';
import { queueEdits } from '../edits/edits';
import { readSummaries, type SummaryCache } from './summaries';

function leadEdits(db: Store): Promise<Edit[]> {
  return db.edits.where('target').between(LEAD_TARGET, `${LEAD_TARGET}\uFFFF`).sortBy('seq');
}

/** Every lead but the tests and the erased, newest first, with this device's unsent edits. */
export async function leadSummaries(
  db: Store,
  cache: SummaryCache = new Map(),
): Promise<LeadSummary[]> {
  const [summaries, edits] = await db.transaction('r', [db.summaries, db.edits], () =>
    Promise.all([readSummaries(db, cache), leadEdits(db)]),
  );
  return overlayLeads(summaries, edits).sort((a, b) => b.at - a.at || (a.id < b.id ? -1 : 1));
}

/** Whole leads in the order asked, with unsent edits. The erased are left out. */
export async function readLeads(db: Store, ids: readonly string[]): Promise<Lead[]> {
  const [leads, edits] = await db.transaction('r', [db.leads, db.edits], () =>
    Promise.all([db.leads.bulkGet([...ids]), leadEdits(db)]),
  );
  return overlayLeads(
    leads.filter((lead) => lead !== undefined),
    edits,
  );
}

/** The rows that `leadSummaries` leaves out for being tests, newest first. It reads every lead. */
export async function testLeads(db: Store): Promise<Lead[]> {
  const [leads, edits] = await db.transaction('r', [db.leads, db.edits], () =>
    Promise.all([db.leads.toArray(), leadEdits(db)]),
  );
  const tests = leads.filter(({ context }) => context.test);
  return overlayLeads(tests, edits).sort((a, b) => b.revision - a.revision);
}

/** The ids of the leads that count, newest first: no tests, and nothing in the trash. */
export async function activeLeadIds(db: Store, cache?: SummaryCache): Promise<string[]> {
  return (await leadSummaries(db, cache)).filter((lead) => !isTrashed(lead)).map(({ id }) => id);
}

/** Records the same change, or one worked out for each, on leads as the admin saw them. */
export function changeLeads<Seen extends Worked>(
  db: Store,
  seen: readonly Seen[],
  change: Work | ((lead: Seen) => Work),
): Promise<void> {
  return queueEdits(
    db,
    seen.flatMap((lead) =>
      Object.entries(typeof change === 'function' ? change(lead) : change).map(
        ([field, value]) => ({
          target: leadTarget(lead.id),
          field,
          base: lead.work[field] ?? null,
          value,
        }),
      ),
    ),
  );
}

/** Moves exactly these leads to the trash, so one that arrived since the admin looked stays. */
export async function trashLeads(db: Store, ids: readonly string[]): Promise<void> {
  const wanted = new Set(ids);
  const leads = (await leadSummaries(db)).filter(({ id }) => wanted.has(id));
  await changeLeads(db, leads, { trashed: true });
}
