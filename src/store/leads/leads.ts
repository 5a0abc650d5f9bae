import { type Lead, type NewLead, unsentLead } from '@/domain/capture/lead';
import { type LeadSummary, summarize } from '@/domain/people/summary';
import { isTrashed, ownerChange, type Work, type Worked } from '@/domain/pipeline/work';
import { patchesOf } from '@/domain/sync/action';
import { createdLeads, overlayLeads, workPatches } from '@/domain/sync/lead-actions';
import type { Member } from '@/domain/team/team';
import { deviceStore, type Store } from '../database';
import { actionsOn, queueActions } from '../edits/actions';
import { readSummaries, type SummaryCache } from './summaries';

/** Every lead but the tests and the erased, newest first, with this device's unsent actions. */
export async function leadSummaries(
  db: Store,
  cache: SummaryCache = new Map(),
): Promise<LeadSummary[]> {
  const leads = await db.transaction('r', [db.summaries, db.leads, db.actions], async () => {
    const [summaries, actions] = await Promise.all([
      readSummaries(db, cache),
      db.actions.toArray(),
    ]);
    // A new lead, a correction and a note change more of a summary than its work.
    const rewritten = new Set(
      actions
        .filter(
          (action) =>
            createdLeads([action]).length > 0 ||
            patchesOf(action).some(({ field }) => field.includes(':')),
        )
        .map(({ target }) => target),
    );
    const others =
      rewritten.size > 0 ? summaries.filter(({ id }) => !rewritten.has(id)) : summaries;
    const whole = rewritten.size > 0 ? await readLeads([...rewritten], db) : [];
    return overlayLeads(others, actions).concat(whole.map(summarize));
  });
  return leads.sort((a, b) => b.at - a.at || (a.id < b.id ? -1 : 1));
}

/** Whole leads in the order asked, with unsent actions. The erased are left out. */
export async function readLeads(ids: readonly string[], db = deviceStore): Promise<Lead[]> {
  const [held, queues] = await db.transaction('r', [db.leads, db.actions], () =>
    Promise.all([db.leads.bulkGet([...ids]), actionsOn(db, ids)]),
  );
  return overlayLeads(
    ids.flatMap((id, at) => held[at] ?? createdLeads(queues.get(id) ?? [])),
    [...queues.values()].flat(),
  );
}

/** Only a lead that was handed over has a form and a date of its own. */
interface TypedLead extends Pick<NewLead, 'id' | 'data'>, Partial<Omit<NewLead, 'id' | 'data'>> {
  source: string;
  /** With none, the team's rule chooses. */
  owner?: Pick<Member, 'id' | 'name'>;
  work?: Work;
}

/**
 * Stores a lead that someone on the team took, and their first `work` on it. Calling it again with
 * the same id adds only the work.
 */
export function createLead(
  { source, owner, work = {}, ...typed }: TypedLead,
  db = deviceStore,
): Promise<void> {
  const { id } = typed;
  const lead = unsentLead(
    {
      form_id: 'contact',
      captured_at: new Date().toISOString(),
      ...typed,
      context: { ...typed.context, manual_source: source, consultant_id: owner?.id },
    },
    ownerChange(owner),
  );
  return db.transaction('rw', [db.actions, db.meta], async () => {
    await queueActions(db, [id], (queues) =>
      queues.get(id)?.length ? [] : [{ kind: 'create', target: id, lead }],
    );
    await changeLeads([lead], work, db);
  });
}

/** The ids of the leads that count, newest first: no tests, and nothing in the trash. */
export async function activeLeadIds(db: Store, cache?: SummaryCache): Promise<string[]> {
  return (await leadSummaries(db, cache)).filter((lead) => !isTrashed(lead)).map(({ id }) => id);
}

/** Records the same change, or one worked out for each, on leads as their author saw them. */
export function changeLeads(
  seen: readonly Worked[],
  change: Work | ((lead: Worked) => Work),
  db = deviceStore,
): Promise<void> {
  return queueActions(
    db,
    seen.map(({ id }) => id),
    (queues) =>
      // The screen may not have caught up with their own last gesture, which they know of anyway.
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
