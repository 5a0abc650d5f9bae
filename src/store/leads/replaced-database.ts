import type { Lead } from '@/domain/capture/lead';
import { isOtherCopy } from '@/domain/stand/hand-over';
import { ratingVersion } from '@/domain/stand/rating';
import { type Intent, SITE } from '@/domain/sync/action';
import { workPatches, workToWrite } from '@/domain/sync/lead-actions';
import { lostPatches } from '@/domain/sync/site-history';
import type { Team } from '@/domain/team/team';
import { roleOfDownloads } from '../account/set-aside';
import { deviceStore, type Store } from '../database';
import { actionsOn, newActions, queueActions, seqsOf } from '../edits/actions';
import { releaseOrphans, setLeadsAside } from '../lead-removal';
import { getMeta, requestSync, setMeta } from '../meta';

// After a backup is restored, a device may hold the last copy of a lead or of a change.
// Nothing here is sent without asking, except that what was erased or removed is so again.

export async function startOver(db: Store, epoch: string): Promise<void> {
  const isAdmin = (await roleOfDownloads(db)) === 'admin';
  const erased = isAdmin ? await db.tombstones.toCollection().primaryKeys() : [];
  const versions = [
    ...((await getMeta(db, 'formerVersions')) ?? []),
    ...(await db.versions.toArray()),
  ];
  versions.sort((a, b) => a.created_at.localeCompare(b.created_at));
  const latest = new Map(versions.map((version) => [version.key, version]));
  await setMeta(db, 'formerVersions', [...latest.values()]);
  await setLeadsAside(db);
  await queueActions(db, erased, () => erased.map((target) => ({ kind: 'erase', target })));
  await setMeta(db, 'cursor', { epoch, revision: 0, complete: false, removedAfter: 0 });
}

const OWNER = ['owner', 'owner_id'];

/** An owner's name and id are one value, though a typed name changes only the first. */
function changedAt({ work_changes }: Lead, field: string): string {
  const times = (OWNER.includes(field) ? OWNER : [field]).map(
    (name) => work_changes?.[name]?.at ?? '',
  );
  return times.toSorted().at(-1) ?? '';
}

function mayOwnLeads({ members, on_hold = [] }: Team, account: string): boolean {
  return (
    on_hold.includes(account) ||
    members.some(({ id, role }) => id === account && role !== 'marketing')
  );
}

/**
 * Offers the fields that the orphan changed later than the lead did. The server's clock dated both.
 * An owner who can own no lead now is left out, because the server would refuse the rest with them.
 */
function lostWork(orphan: Lead, lead: Lead, team: Team | undefined): Intent[] {
  const { owner_id } = orphan.work;
  const isUnknown = team && typeof owner_id === 'string' && !mayOwnLeads(team, owner_id);
  const later = Object.entries(orphan.work).filter(
    ([field]) =>
      changedAt(orphan, field) >= changedAt(lead, field) && !(isUnknown && OWNER.includes(field)),
  );
  const patches = workPatches(lead, Object.fromEntries(later));
  const offer: Intent = { kind: 'recover', target: lead.id, patches };
  const differing = workToWrite(offer, lead);
  const lost = patches.filter(({ field }) => field in differing);
  return lost.length > 0 ? [{ ...offer, patches: lost }] : [];
}

/** Compares leads that have just been stored with this device's copies from before. */
export async function offerLostWork(db: Store, ids: string[]): Promise<void> {
  if ((await db.orphans.count()) === 0) return;
  const [orphans, leads] = await Promise.all([db.orphans.bulkGet(ids), db.leads.bulkGet(ids)]);
  const pairs = orphans.flatMap((orphan, at) => {
    const lead = leads[at];
    return orphan && lead ? [{ orphan, lead }] : [];
  });
  const team = await getMeta(db, 'team');
  const offers = pairs.flatMap(({ orphan, lead }) => lostWork(orphan, lead, team));
  await db.actions.bulkAdd(newActions(offers, 'conflict'));
  await releaseOrphans(
    db,
    pairs.map(({ lead }) => lead.id),
  );
  // An orphan with a later rating, or with the other side of a hand-over, stays, since only returning
  // it restores those. Its work is already offered.
  const fuller = pairs.filter(
    ({ orphan, lead }) => ratingVersion(orphan) > ratingVersion(lead) || isOtherCopy(lead, orphan),
  );
  await db.orphans.bulkPut(fuller.map(({ orphan }) => ({ ...orphan, work: {} })));
}

/** Call it once the new database's history has been read to its end. */
export async function offerLostDocuments(db: Store): Promise<void> {
  const former = await getMeta(db, 'formerVersions');
  if (!former) return;
  const history = await db.versions.reverse().toArray();
  const patches = former.flatMap((version) => lostPatches(version, history));
  await db.meta.delete('formerVersions');
  if (patches.length === 0) return;
  await db.actions.bulkAdd(newActions([{ kind: 'recover', target: SITE, patches }], 'conflict'));
  await requestSync(db);
}

/** Sends the leads that a replaced database lacks back to it, with their dates and notes. */
export function restoreOrphans(db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.orphans, db.actions, db.meta], async () => {
    const orphans = await db.orphans.toArray();
    const ids = orphans.map(({ id }) => id);
    const waiting = [...(await actionsOn(db, ids)).values()].flat();
    const restores = orphans.map((lead): Intent => ({ kind: 'restore', target: lead.id, lead }));
    // What was waiting for these leads goes again, after them.
    await db.actions.bulkDelete(seqsOf(waiting));
    await db.actions.bulkAdd([
      ...newActions(restores, 'pending'),
      ...waiting.map(({ seq: _seq, reason: _reason, ...action }) => ({
        ...action,
        state: action.state === 'rejected' ? 'pending' : action.state,
      })),
    ]);
    await releaseOrphans(db, ids);
    await requestSync(db);
  });
}
