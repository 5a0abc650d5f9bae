import type { Tombstone } from '@/domain/capture/lead';
import { byArrival, leadsOf } from '@/domain/people/person';
import { isOtherCopy } from '@/domain/stand/hand-over';
import { ratingVersion } from '@/domain/stand/rating';
import { type CommandIntent, isCommand, SITE } from '@/domain/sync/action';
import { lostActivities, lostChanges, lostRegroupings } from '@/domain/sync/lost-work';
import { lostPatches } from '@/domain/sync/site-history';
import { roleOfDownloads } from '../account/set-aside';
import { deviceStore, type Store } from '../database';
import { newActions, putAhead, queueActions, readServerTime } from '../edits/actions';
import { releaseOrphans, setLeadsAside } from '../lead-removal';
import { getMeta, requestSync, setMeta } from '../meta';
import { intentOf } from './act';
import { confirmedPeople } from './people';

// After a backup is restored, a device may hold the last copy of a lead or of a change. Nothing here is sent
// without asking, except that what was erased or removed is so again, and that activities go back.

/** An import that was undone is undone again, which bars nobody. */
function repeatOf({ id: target, context, people = [] }: Tombstone): CommandIntent {
  return context.withdrawn
    ? { kind: 'command', command: 'undo_import', target, args: true }
    : { kind: 'command', command: 'repeat_erasure', target, args: people };
}

export async function startOver(db: Store, epoch: string): Promise<void> {
  const isAdmin = (await roleOfDownloads(db)) === 'admin';
  const erased = isAdmin ? await db.tombstones.toArray() : [];
  const versions = [
    ...((await getMeta(db, 'formerVersions')) ?? []),
    ...(await db.versions.toArray()),
  ];
  versions.sort((a, b) => a.created_at.localeCompare(b.created_at));
  const latest = new Map(versions.map((version) => [version.key, version]));
  await setMeta(db, 'formerVersions', [...latest.values()]);
  await setLeadsAside(db);
  await queueActions(db, erased.map(repeatOf));
  await setMeta(db, 'cursor', { epoch, revision: 0, complete: false, removedAfter: 0 });
}

/** Compares leads that have just been stored with this device's copies from before. */
export async function offerLostWork(db: Store, ids: string[]): Promise<void> {
  if ((await db.orphans.count()) === 0) return;
  const orphans = (await db.orphans.bulkGet(ids)).filter((orphan) => orphan !== undefined);
  const people = await confirmedPeople(
    db,
    orphans.map(({ id }) => id),
  );
  const found = orphans.flatMap((orphan) => {
    const person = people.get(orphan.id);
    const lead = person && leadsOf(person).find(({ id }) => id === orphan.id);
    return person && lead ? [{ orphan, lead, person }] : [];
  });
  const [team, now] = [await getMeta(db, 'team'), await readServerTime(db)];
  const isAdmin = (await roleOfDownloads(db)) === 'admin';
  const returned = found.flatMap(({ orphan, person }) =>
    lostActivities(orphan, person).map((command) => intentOf(command, person)),
  );
  const offers = found.flatMap(({ orphan, lead, person }) =>
    [
      ...(isAdmin ? lostRegroupings(orphan, person) : []),
      ...lostChanges(orphan, lead, person, team),
    ].map((command): CommandIntent => ({ ...intentOf(command, person), recovered: true })),
  );
  await db.actions.bulkAdd([
    ...newActions(returned, 'pending', now),
    ...newActions(offers, 'conflict', now),
  ]);
  if (returned.length > 0) await requestSync(db);
  await releaseOrphans(
    db,
    found.map(({ lead }) => lead.id),
  );
  // An orphan with a later rating, or with the other side of a hand-over, stays, since only returning
  // it restores those. Its work and activities are already on their way.
  const fuller = found.filter(
    ({ orphan, lead }) => ratingVersion(orphan) > ratingVersion(lead) || isOtherCopy(lead, orphan),
  );
  await db.orphans.bulkPut(fuller.map(({ orphan }) => ({ ...orphan, work: {}, activities: [] })));
}

/** Call it once the new database's history has been read to its end. */
export async function offerLostDocuments(db: Store): Promise<void> {
  const former = await getMeta(db, 'formerVersions');
  if (!former) return;
  const history = await db.versions.reverse().toArray();
  const patches = former.flatMap((version) => lostPatches(version, history));
  await db.meta.delete('formerVersions');
  if (patches.length === 0) return;
  await db.actions.bulkAdd(
    newActions([{ kind: 'recover', target: SITE, patches }], 'conflict', await readServerTime(db)),
  );
  await requestSync(db);
}

/** Sends the leads that a replaced database lacks back to it, with their dates and notes. */
export function restoreOrphans(db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.orphans, db.actions, db.meta], async () => {
    // A person's first lead goes before their others.
    const orphans = (await db.orphans.toArray()).sort(
      (a, b) => Number(Boolean(a.person_id)) - Number(Boolean(b.person_id)) || byArrival(a, b),
    );
    const ids = orphans.map(({ id }) => id);
    const restores = orphans.map((lead) => ({
      ...intentOf({ command: 'restore', target: lead.id, args: lead }, lead),
      other: lead.person_id ?? undefined,
    }));
    const actions = newActions(restores, 'pending', await readServerTime(db));
    // Every command moves back, so that none ends up ahead of another that it builds on.
    await putAhead(db, actions, await db.actions.filter(isCommand).toArray());
    await releaseOrphans(db, ids);
    await requestSync(db);
  });
}
