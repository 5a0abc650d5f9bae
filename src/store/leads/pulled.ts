import { dequal } from 'dequal';
import type { Lead, Removal, Tombstone } from '@/domain/capture/lead';
import { peopleOf, personIdOf } from '@/domain/people/person';
import type { DocumentVersion } from '@/domain/sync/version';
import type { Role } from '@/domain/team/roles';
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

/**
 * Stores whole people from the server. Each lead is stored under its person's revision, so
 * a late reply neither undoes a newer row nor revives one that is gone.
 */
export async function saveLeads(db: Store, sent: Lead[], tombstones: Tombstone[]): Promise<void> {
  const revisions = new Map(sent.map(({ id, revision }) => [id, revision]));
  const leads = sent.map((lead) => ({ ...lead, revision: revisions.get(personIdOf(lead)) ?? 0 }));
  const ids = leads.map(({ id }) => id);
  const [held, buried] = await Promise.all([db.leads.bulkGet(ids), db.tombstones.bulkGet(ids)]);
  // A person whom the pulls have passed, and who is not here, has left this account.
  const pulled = (await getMeta(db, 'cursor'))?.revision ?? 0;
  const isCurrent = ({ revision, person_id }: Lead, at: number): boolean =>
    revision > (buried[at]?.revision ?? 0) &&
    revision >= (held[at]?.revision ?? (person_id ? 0 : pulled + 1));
  const current = leads.filter(isCurrent);
  const people = peopleOf(current);
  const fresh = new Set(people.map(({ id }) => id));
  const rows = current.filter((lead) => fresh.has(personIdOf(lead)));
  const replaced = new Set(rows.map(({ id }) => id));

  await db.leads.bulkPut(rows);
  await updateSummaries(
    db,
    held.filter((lead) => lead && replaced.has(lead.id)),
    people,
  );
  // An undone import's lead comes back if someone was working on it.
  const graves = buried.filter((row) => row !== undefined);
  await db.tombstones.bulkDelete(graves.flatMap(({ id }) => (replaced.has(id) ? id : [])));
  await removeErased(db, [...tombstones, ...graves.filter(({ id }) => !replaced.has(id))]);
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
  page: PulledRows & { role: Role; head: number; last_lead: number; team: Team | null },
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
  const hasBegunLong =
    !asked?.revision && !complete && revision < page.last_lead && page.role !== 'marketing';
  await setMeta(db, 'cursor', {
    epoch: page.epoch,
    revision,
    complete,
    removedAfter,
    ...(hasBegunLong && { queued: 0 }),
  });
  if (complete) await offerLostDocuments(db);
}

/**
 * Stores people of the account's queue ahead of the cursor, as the reply to an action does. The cursor's revision
 * stays, so the pulls still come to them, or to their removal or erasure. Call it as `savePage` is called.
 */
export async function saveQueuePage(
  db: Store,
  { epoch, leads, next }: { epoch: string; leads: Lead[]; next: number | null },
  asked: Cursor,
): Promise<void> {
  if (!dequal(await getMeta(db, 'cursor'), asked)) return;
  if (epoch !== asked.epoch) return startOver(db, epoch);
  await noteUnseen(db, leads, asked.removedAfter);
  await saveLeads(db, leads, []);
  const { queued: _queued, ...cursor } = asked;
  await setMeta(db, 'cursor', next === null ? cursor : { ...cursor, queued: next });
}
