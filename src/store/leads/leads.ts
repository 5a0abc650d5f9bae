import type { Lead } from '@/domain/leads/lead';
import type { LeadSummary } from '@/domain/leads/summary';
import { isTrashed, type Work, type Worked } from '@/domain/leads/work';
import { overlayLeads, workPatches } from '@/domain/sync/lead-actions';
import { deviceStore, type Store } from '../database';
import { actionsOn, queueActions } from '../edits/actions';
import { readSummaries, type SummaryCache } from './summaries';

/** Every lead but the tests and the erased, newest first, with this device's unsent actions. */
export async function leadSummaries(
  db: Store,
  cache: SummaryCache = new Map(),
): Promise<LeadSummary[]> {
  const [summaries, actions] = await db.transaction('r', [db.summaries, db.actions], () =>
    Promise.all([readSummaries(db, cache), db.actions.toArray()]),
  );
  return overlayLeads(summaries, actions).sort((a, b) => b.at - a.at || (a.id < b.id ? -1 : 1));
}

/** Whole leads in the order asked, with unsent actions. The erased are left out. */
export async function readLeads(ids: readonly string[], db = deviceStore): Promise<Lead[]> {
  const [leads, queues] = await db.transaction('r', [db.leads, db.actions], () =>
    Promise.all([db.leads.bulkGet([...ids]), actionsOn(db, ids)]),
  );
  return overlayLeads(
    leads.filter((lead) => lead !== undefined),
    [...queues.values()].flat(),
  );
}

/** The ids of the leads that count, newest first: no tests, and nothing in the trash. */
export async function activeLeadIds(db: Store, cache?: SummaryCache): Promise<string[]> {
  return (await leadSummaries(db, cache)).filter((lead) => !isTrashed(lead)).map(({ id }) => id);
}

/** How many leads and bookings belong to a fair, those in the trash included. */
export async function countLeadsOfEvent(id: string, db = deviceStore): Promise<number> {
  return (await leadSummaries(db)).filter(({ event }) => event === id).length;
}

/** Records the same change, or one worked out for each, on leads as the admin saw them. */
export function changeLeads(
  seen: readonly Worked[],
  change: Work | ((lead: Worked) => Work),
  db = deviceStore,
): Promise<void> {
  return queueActions(
    db,
    seen.map(({ id }) => id),
    (queues) =>
      // The screen may not have caught up with the admin's own last gesture, which they know of anyway.
      overlayLeads(seen, [...queues.values()].flat()).map((lead) => ({
        kind: 'edit',
        target: lead.id,
        patches: workPatches(lead, typeof change === 'function' ? change(lead) : change),
      })),
  );
}

/** Moves exactly these leads to the trash, so one that arrived since the admin looked stays. */
export async function trashLeads(ids: readonly string[], db = deviceStore): Promise<void> {
  const wanted = new Set(ids);
  const leads = (await leadSummaries(db)).filter(({ id }) => wanted.has(id));
  await changeLeads(leads, { trashed: true }, db);
}
