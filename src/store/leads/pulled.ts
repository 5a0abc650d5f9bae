import { dequal } from 'dequal';
import type { Lead, Removal, Tombstone } from '@/domain/capture/lead';
import type { DocumentVersion } from '@/domain/sync/version';
import type { Team } from '@/domain/team/team';
import type { Store } from '../database';
import { dropRemoved, removeErased } from '../lead-removal';
import { type Cursor, getMeta, setMeta } from '../meta';
import { offerLostDocuments, offerLostWork, startOver } from './replaced-database';
import { updateSummaries } from './summaries';
import { noteUnseen } from './unseen';

/** The same number as the server keeps. */
const VERSIONS_KEPT = 50;

export interface PulledRows {
  epoch: string;
  leads: Lead[];
  removed: Removal[];
  tombstones: Tombstone[];
  versions: DocumentVersion[];
}

/** Stores rows from the server. A late reply neither undoes a newer row nor revives one that is gone. */
export async function saveLeads(db: Store, leads: Lead[], tombstones: Tombstone[]): Promise<void> {
  const ids = leads.map(({ id }) => id);
  const [held, buried] = await Promise.all([db.leads.bulkGet(ids), db.tombstones.bulkGet(ids)]);
  // A lead that the pulls have passed, and that is not here, has left this account.
  const pulled = (await getMeta(db, 'cursor'))?.revision ?? 0;
  const fresh = leads.filter(
    (lead, at) => !buried[at] && lead.revision > (held[at]?.revision ?? pulled),
  );
  const replaced = new Set(fresh.map(({ id }) => id));
  await db.leads.bulkPut(fresh);
  await updateSummaries(
    db,
    held.filter((lead) => lead && replaced.has(lead.id)),
    fresh,
  );
  await removeErased(db, [...tombstones, ...buried.filter((row) => row !== undefined)]);
  await offerLostWork(db, ids);
}

export async function saveRows(
  db: Store,
  { leads, removed, tombstones, versions }: PulledRows,
): Promise<void> {
  await saveLeads(db, leads, tombstones);
  await dropRemoved(db, removed);
  await db.versions.bulkPut(versions);
  for (const key of new Set(versions.map((version) => version.key))) {
    const revisions = await db.versions.where({ key }).primaryKeys();
    await db.versions.bulkDelete(revisions.slice(0, -VERSIONS_KEPT));
  }
}

/**
 * Stores a page with its cursor. Call it in one transaction, with the cursor that it was asked from.
 * `head` is the highest revision that the server has.
 */
export async function savePage(
  db: Store,
  page: PulledRows & { head: number; last_lead: number; team: Team | null },
  asked: Cursor | undefined,
): Promise<void> {
  if (!dequal(await getMeta(db, 'cursor'), asked)) return;
  if (asked && (asked.epoch !== page.epoch || asked.revision > page.head)) {
    // The former team stays for one more pull, which first repeats the removals that it shows.
    await startOver(db, page.epoch);
    return;
  }
  if (page.team) await setMeta(db, 'team', page.team);
  const revisions = [...page.leads, ...page.removed, ...page.tombstones, ...page.versions].map(
    (row) => row.revision,
  );
  const complete = revisions.length === 0;
  if (complete && asked?.complete) return;
  const revision = Math.max(asked?.revision ?? 0, ...revisions);
  const removedAfter = asked?.removedAfter ?? page.last_lead;
  await noteUnseen(db, page.leads, removedAfter);
  await saveRows(db, page);
  await setMeta(db, 'cursor', { epoch: page.epoch, revision, complete, removedAfter });
  if (complete) await offerLostDocuments(db);
}
