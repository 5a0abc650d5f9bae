import { outgoing, type Removal, type Tombstone } from '@/domain/capture/lead';
import { leadsOf } from '@/domain/people/person';
import { isChange } from '@/domain/pipeline/commands';
import { personWork, type Worked } from '@/domain/pipeline/work';
import { type Action, type Intent, isCommand } from '@/domain/sync/action';
import { isWork } from '@/domain/sync/command-queue';
import { seenOf } from '@/domain/sync/person-conflict';
import { afterTombstone, leadToReturn } from '@/domain/sync/tombstones';
import { deviceStore, type Store } from './database';
import {
  actionsOn,
  newActions,
  putAhead,
  queueActions,
  readServerTime,
  replaceActions,
  seqsOf,
  stillStored,
} from './edits/actions';
import { intentOf, type Seen } from './leads/act';
import { readPeople } from './leads/people';
import { updateSummaries } from './leads/summaries';
import { endLifetimes } from './lifetimes';
import { requestSync } from './meta';
import { closeDeliveries, relayLeads } from './outbox/outbox';
import { SUPABASE } from './records';
import { readQueue } from './stand/queue';

// What can destroy a lead, or this device's copy of one, starts in this file. Elsewhere, the outbox
// drops a lead's answers once every destination has them, and an erasure that was asked for is passed on.

/**
 * Erases people for good, on the server and the team's devices. One who has changed since they were `seen` is spared.
 * `erase` is for someone who asked, and keeps imports from bringing them back. `clear` is for the trash.
 */
export function erasePeople(
  people: readonly Seen[],
  command: 'erase' | 'clear',
  db = deviceStore,
): Promise<void> {
  return db.transaction('rw', [db.leads, db.actions, db.meta], async () => {
    // A list does not show notes or calls, so those that this device holds count as seen.
    const held = await readPeople(
      people.map(({ id }) => id),
      db,
    );
    const entries = new Map(held.map((person) => [person.id, seenOf(person).entries]));
    const intents = people.map((person) => {
      const leads = leadsOf<Worked>(person).map(({ id }) => id);
      const seen = { work: personWork(person.work), leads, entries: entries.get(person.id) ?? [] };
      return intentOf({ command, target: person.id, args: true, seen }, person);
    });
    await queueActions(db, intents);
  });
}

/** Takes back imported leads. The server spares any that someone has worked on meanwhile. */
export function removeImported(ids: readonly string[], gesture: string, db: Store): Promise<void> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    const queues = await actionsOn(db, ids);
    const isImport = (action: Action): boolean => isCommand(action) && action.command === 'import';
    // A lead that was never sent simply goes, with its assignment. One with work on it goes through the server.
    const neverSent = [...queues].filter(
      ([, queue]) =>
        queue.some(isImport) &&
        queue.every(
          (action) =>
            !action.sentFor &&
            (isImport(action) || (isCommand(action) && isChange(action) && !isWork(action))),
        ),
    );
    for (const [id] of neverSent) queues.delete(id);
    const undos = [...queues.keys()].map((target): Intent => ({
      kind: 'command',
      command: 'undo_import',
      target,
      args: true,
    }));
    await replaceActions(
      db,
      neverSent.flatMap(([, queue]) => queue),
      newActions(undos, 'pending', await readServerTime(db), gesture),
    );
    await requestSync(db);
  });
}

/** Removes every trace of the leads that the server has erased, and settles what waited on them. */
export async function removeErased(db: Store, sent: Tombstone[]): Promise<void> {
  if (sent.length === 0) return;
  const held = await db.leads.bulkGet(sent.map(({ id }) => id));
  // A tombstone that comes late is of an undone import's lead which has since come back.
  const gone = sent
    .map((tombstone, at) => ({ tombstone, lead: held[at] }))
    .filter(
      ({ tombstone, lead }) =>
        !tombstone.context.withdrawn || tombstone.revision > (lead?.revision ?? 0),
    );
  const ids = gone.map(({ tombstone }) => tombstone.id);
  await updateSummaries(
    db,
    gone.map(({ lead }) => lead),
    [],
  );
  await db.tombstones.bulkPut(gone.map(({ tombstone }) => tombstone));
  await Promise.all([db.leads, db.orphans, db.captures].map((table) => table.bulkDelete(ids)));
  await db.deliveries.where('id').anyOf(ids).delete();

  const [queues, now] = [await actionsOn(db, ids), await readServerTime(db)];
  const [before, after]: [Action[], Action[]] = [[], []];
  for (const { tombstone, lead } of gone) {
    const queue = queues.get(tombstone.id) ?? [];
    queues.delete(tombstone.id);
    const args = leadToReturn(tombstone, queue, lead);
    if (!args) {
      before.push(...queue);
      after.push(...afterTombstone(tombstone, queue));
    } else if (!queue.some((action) => isCommand(action) && action.command === 'restore')) {
      const intent = intentOf({ command: 'restore', target: args.id, args }, args);
      await putAhead(db, newActions([intent], 'pending', now), queue);
      await requestSync(db);
    }
  }
  await replaceActions(db, before, after);
}

/** Drops this device's copy of people who are now someone else's. It leaves no tombstone. */
export async function dropRemoved(db: Store, removed: Removal[]): Promise<void> {
  if (removed.length === 0) return;
  const ids = removed.map(({ id }) => id);
  const gone = (await db.leads.bulkGet(ids)).flatMap((lead, at) =>
    lead && lead.revision < (removed[at]?.revision ?? 0) ? lead : [],
  );
  await updateSummaries(db, gone, []);
  await db.leads.bulkDelete(gone.map(({ id }) => id));
  await releaseOrphans(db, ids);
}

/** Turns every downloaded lead into an orphan, because the database has been replaced. */
export async function setLeadsAside(db: Store): Promise<void> {
  await db.orphans.bulkPut(await db.leads.toArray());
  await endLifetimes(db, 'epoch');
}

/** For orphans that the database turned out to have, or that an action now carries. */
export function releaseOrphans(db: Store, ids: string[]): Promise<void> {
  return db.orphans.bulkDelete(ids);
}

/** Gives up what may be the last copy of these leads. The screen asks first. */
export function discardOrphans(db = deviceStore): Promise<void> {
  return db.orphans.clear();
}

/** Gives up actions. One that was adding a lead or returning an orphan takes that lead with it. The screen asks first. */
export function discardActions(listed: readonly Action[], db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    await db.actions.bulkDelete(seqsOf(await stillStored(db, listed)));
    await requestSync(db);
  });
}

/** Gives up a webhook, or a lead that the server refused. One that it may still take stays: it was confirmed to someone. */
export function discardDelivery(id: string, destination: string, db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.captures, db.deliveries, db.meta], async () => {
    const delivery = await db.deliveries.get([id, destination]);
    if (destination === SUPABASE && delivery?.state !== 'rejected') return;
    await closeDeliveries(db, [id], destination);
  });
}

/** The downloaded leads that are still on their way to a webhook. */
export function unsentResends(db: Store): Promise<string[]> {
  return db.captures.filter(({ resent }) => resent === true).primaryKeys();
}

/** A lead that was typed in needs no account to be sent, so it leaves through the outbox instead. */
export async function relayCreated(db: Store): Promise<void> {
  const creations = (await db.actions.toArray())
    .filter(isCommand)
    .filter((action) => action.command === 'create');
  if (creations.length === 0) return;
  await relayLeads(
    db,
    creations.map(({ args }) => ({ item: outgoing(args), destinations: [SUPABASE] })),
  );
  await db.actions.bulkDelete(seqsOf(creations));
}

/** Empties an account's queue. Its new leads are still sent. */
export async function dropUnsent(db: Store): Promise<void> {
  await relayCreated(db);
  await endLifetimes(db, 'queue');
}

/** Removes what only an account may hold, orphans included. Leads taken on this device stay queued. */
export async function dropDownloads(db: Store): Promise<void> {
  const resends = await unsentResends(db);
  await db.captures.bulkDelete(resends);
  await db.deliveries.where('id').anyOf(resends).delete();
  await endLifetimes(db, 'download', 'epoch');
}

/** Removes the stubs of leads that every destination has, so that a new fair counts from zero. */
export async function dropDelivered(db: Store): Promise<void> {
  const open = await db.deliveries.toArray();
  await db.captures
    .where('id')
    .noneOf(open.map(({ id }) => id))
    .delete();
}

/** Erases the fair from the tablet, unless it holds the only copy of something. Says if it did. */
export function wipeTablet(db = deviceStore): Promise<boolean> {
  return db.transaction('rw', db.tables, async () => {
    if ((await readQueue(db)).unprotected > 0) return false;
    await endLifetimes(db, 'fair');
    return true;
  });
}
