import { dequal } from 'dequal';
import { type DocumentVersion, leadTarget } from '@/domain/sync/edits';
import { ratingVersion } from '@/domain/leads/rating';
import type { Lead, Tombstone } from '@/domain/leads/lead';
import type { Store } from '../database';
import { queueEdits } from '../edits/edits';
import { type Cursor, getMeta, setMeta } from '../meta';
import { updateSummaries } from './summaries';

/** The server keeps as many. */
const VERSIONS_KEPT = 50;

export interface ChangesPage {
  epoch: string;
  /** The highest revision that the server has. */
  head: number;
  leads: Lead[];
  tombstones: Tombstone[];
  versions: DocumentVersion[];
}

/** Stores rows from the server. A late reply neither undoes a newer row nor revives an erased one. */
export async function saveLeads(db: Store, leads: Lead[], tombstones: Tombstone[]): Promise<void> {
  const ids = leads.map(({ id }) => id);
  const [held, buried] = await Promise.all([db.leads.bulkGet(ids), db.tombstones.bulkGet(ids)]);
  const fresh = leads.filter(
    (lead, at) => !buried[at] && lead.revision > (held[at]?.revision ?? 0),
  );
  const replaced = new Set(fresh.map(({ id }) => id));
  await db.leads.bulkPut(fresh);
  await updateSummaries(
    db,
    held.filter((lead) => lead && replaced.has(lead.id)),
    fresh,
  );

  const erased = tombstones.map(({ id }) => id);
  await updateSummaries(db, await db.leads.bulkGet(erased), []);
  await db.tombstones.bulkPut(tombstones);
  await db.leads.bulkDelete(erased);
  await db.captures.bulkDelete(erased);
  await db.deliveries.where('id').anyOf(erased).delete();
  await db.edits.where('target').anyOf(erased.map(leadTarget)).delete();
  if (await db.orphans.count()) await releaseOrphans(db, leads, erased);
}

/** A tablet can send a lead to a replaced database again, without what was recorded on it since. */
async function releaseOrphans(db: Store, leads: Lead[], erased: string[]): Promise<void> {
  const orphans = await db.orphans.bulkGet(leads.map(({ id }) => id));
  const whole = leads.filter(
    (lead, at) =>
      Object.keys(orphans[at]?.work ?? {}).every((field) => field in lead.work) &&
      ratingVersion(orphans[at]) <= ratingVersion(lead),
  );
  await db.orphans.bulkDelete([...whole.map(({ id }) => id), ...erased]);
}

async function saveVersions(db: Store, versions: DocumentVersion[]): Promise<void> {
  await db.versions.bulkPut(versions);
  for (const key of new Set(versions.map((version) => version.key))) {
    const revisions = await db.versions.where({ key }).primaryKeys();
    await db.versions.bulkDelete(revisions.slice(0, -VERSIONS_KEPT));
  }
}

/**
 * Starts again on a replaced database. This device may hold the last copy of a lead, so its leads
 * are set aside, not dropped; and what it saw erased is erased there too.
 */
async function startOver(db: Store, epoch: string): Promise<void> {
  await db.orphans.bulkPut(await db.leads.toArray());
  const erased = await db.tombstones.toCollection().primaryKeys();
  await Promise.all(
    [db.leads, db.summaries, db.tombstones, db.versions].map((table) => table.clear()),
  );
  await queueEdits(
    db,
    erased.map((id) => ({ target: leadTarget(id), field: 'erased', base: null, value: true })),
  );
  await setMeta(db, 'cursor', { epoch, revision: 0, complete: false });
}

/** Stores a page with its cursor. Call it in one transaction, with the cursor it was asked from. */
export async function savePage(
  db: Store,
  page: ChangesPage,
  asked: Cursor | undefined,
): Promise<void> {
  if (!dequal(await getMeta(db, 'cursor'), asked)) return;
  if (asked && (asked.epoch !== page.epoch || asked.revision > page.head)) {
    await startOver(db, page.epoch);
    return;
  }
  const revisions = [...page.leads, ...page.tombstones, ...page.versions].map(
    (row) => row.revision,
  );
  if (revisions.length === 0 && asked?.complete) return;
  await saveLeads(db, page.leads, page.tombstones);
  await saveVersions(db, page.versions);
  await setMeta(db, 'cursor', {
    epoch: page.epoch,
    revision: Math.max(asked?.revision ?? 0, ...revisions),
    complete: revisions.length === 0,
  });
}

/** Sends the leads that a replaced database lacks back to it, with their dates and notes. */
export function restoreOrphans(db: Store): Promise<void> {
  return db.transaction('rw', [db.orphans, db.edits, db.meta], async () => {
    const orphans = await db.orphans.toArray();
    await queueEdits(
      db,
      orphans.map((lead) => ({
        target: leadTarget(lead.id),
        field: 'restored',
        base: null,
        value: lead,
      })),
    );
    await db.orphans.clear();
  });
}
