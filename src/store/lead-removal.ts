import { type Lead, outgoing, type Removal, type Tombstone } from '@/domain/capture/lead';
import { isEntryField, type Worked } from '@/domain/pipeline/work';
import { type Action, type Intent, patchesOf } from '@/domain/sync/action';
import { createdLeads } from '@/domain/sync/lead-actions';
import { deviceStore, type Store } from './database';
import {
  actionsOn,
  newActions,
  noticeOf,
  queueActions,
  replaceActions,
  seqsOf,
  stillStored,
} from './edits/actions';
import { readLeads } from './leads/leads';
import { updateSummaries } from './leads/summaries';
import { endLifetimes } from './lifetimes';
import { requestSync } from './meta';
import { closeDeliveries, relayLeads } from './outbox/outbox';
import { SUPABASE } from './records';
import { readQueue } from './stand/queue';

// What can destroy a lead, or this device's copy of one, starts in this file. Elsewhere, the outbox
// drops a lead's answers once every destination has them, and an erasure that was asked for is passed on.

/** Erases leads for good, on the server and the team's devices. One that someone has worked on since `seen` is spared. */
export function eraseLeads(seen: readonly Worked[], db = deviceStore): Promise<void> {
  const ids = seen.map(({ id }) => id);
  return db.transaction('rw', [db.leads, db.actions, db.meta], async () => {
    // A list does not show notes or calls, so those that this device holds count as seen.
    const held = new Map((await readLeads(ids, db)).map(({ id, work }) => [id, work]));
    await queueActions(db, ids, () =>
      seen.map(({ id, work }) => {
        const notes = Object.entries(held.get(id) ?? {}).filter(([field]) => isEntryField(field));
        return { kind: 'erase', target: id, seen: { ...Object.fromEntries(notes), ...work } };
      }),
    );
  });
}

/** Takes back imported leads, sparing those that anyone has worked on. The server checks that again. */
export function removeImported(ids: readonly string[], gesture: string, db: Store): Promise<void> {
  return db.transaction('rw', [db.leads, db.actions, db.meta], async () => {
    const [held, queues] = await Promise.all([db.leads.bulkGet([...ids]), actionsOn(db, ids)]);
    const untouched = ids.filter(
      (id, at) =>
        Object.keys(held[at]?.work_changes ?? {}).length === 0 &&
        queues.get(id)?.every(({ kind }) => kind === 'import'),
    );
    const imports = untouched.flatMap((id) => queues.get(id) ?? []);
    const neverSent = new Set(imports.flatMap(({ target, sentFor }) => (sentFor ? [] : target)));
    const undos = untouched
      .filter((id) => !neverSent.has(id))
      .map((target): Intent => ({ kind: 'undoImport', target }));
    await replaceActions(db, imports, newActions(undos, 'pending', gesture));
    await requestSync(db);
  });
}

/** An edit to an erased lead is lost, and its author is told, unless it only wanted the lead gone. */
function isWorthTelling(action: Action): boolean {
  const patches = action.kind === 'edit' ? patchesOf(action) : [];
  return patches.some(({ field, value }) => field !== 'trashed' || !value);
}

/** An import was undone, or had added the person twice. Nobody was erased, so the author keeps what they wrote. */
function withdrawalNotice(action: Action, lead: Lead | undefined): Action | [] {
  if (action.kind === 'notice') return action;
  const who = [lead?.data.name, lead?.data.phone, lead?.data.email].filter(Boolean).join(' · ');
  return isWorthTelling(action) ? noticeOf(action, 'withdrawn', who) : [];
}

/** What is left of an action once its lead has been erased. It holds nothing about the person. */
export function erasureNotice(action: Action): Action | [] {
  if (action.kind === 'notice')
    return { ...action, reason: 'erased', owner: undefined, notes: undefined };
  return isWorthTelling(action) ? noticeOf(action, 'erased') : [];
}

/** Removes every trace of the leads that the server has erased. */
export async function removeErased(db: Store, tombstones: Tombstone[]): Promise<void> {
  if (tombstones.length === 0) return;
  const ids = tombstones.map(({ id }) => id);
  const leads = await db.leads.bulkGet(ids);
  await updateSummaries(db, leads, []);
  // A push's reply, which may come late, lacks a tombstone's `people`.
  const held = await db.tombstones.bulkGet(ids);
  await db.tombstones.bulkPut(tombstones.map((row, at) => ({ ...held[at], ...row })));
  await Promise.all([db.leads, db.orphans, db.captures].map((table) => table.bulkDelete(ids)));
  await db.deliveries.where('id').anyOf(ids).delete();
  const withdrawn = new Map(
    tombstones.flatMap(({ id, context }, at) => (context.withdrawn ? [[id, leads[at]]] : [])),
  );
  const actions = [...(await actionsOn(db, ids)).values()].flat();
  const notices = actions.flatMap((action) =>
    withdrawn.has(action.target)
      ? withdrawalNotice(action, withdrawn.get(action.target))
      : erasureNotice(action),
  );
  await replaceActions(db, actions, notices);
}

/** Drops this device's copy of leads that are now someone else's. It leaves no tombstone. */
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
  const creations = await db.actions.filter(({ kind }) => kind === 'create').toArray();
  if (creations.length === 0) return;
  await relayLeads(
    db,
    createdLeads(creations).map((lead) => ({ item: outgoing(lead), destinations: [SUPABASE] })),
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
