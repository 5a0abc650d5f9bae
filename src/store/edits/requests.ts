import { type Lead, outgoing } from '@/domain/capture/lead';
import { type Action, type ActionRequest, patchesOf, SITE } from '@/domain/sync/action';
import { dependsOn } from '@/domain/sync/fold';
import { contestedFields, workToWrite } from '@/domain/sync/lead-actions';
import { CONFLICT } from '@/domain/sync/merge';
import { fieldsToWrite, mergeIntoSite } from '@/domain/sync/site-actions';
import { type SiteSnapshot, versionOf } from '@/domain/sync/snapshot';
import type { Store } from '../database';
import { heldWholeSite } from '../documents/documents';
import { pathOf, uploadsIn } from '../documents/upload-address';
import { type Account, getMeta } from '../meta';
import { actionsOn } from './actions';

/** Actions on their way to the server, with what this device held when it merged them. */
export interface Batch {
  actions: Action[];
  requests: ActionRequest[];
  site?: SiteSnapshot;
  epoch: string;
  /** By lead. */
  revisions: Map<string, number>;
}

const SCAN_SIZE = 100;

/** An action that uses a picture waits for it, so that other devices are never pointed at nothing. */
export function waitsForPicture(action: Action, unsent: readonly string[]): boolean {
  const values = patchesOf(action).map(({ value }) => value);
  return unsent.length > 0 && uploadsIn(values).some((url) => unsent.includes(url));
}

/** Once a seller has passed a lead on, the server takes nothing more of theirs for it. */
function passesOn(action: Action, sender: Account): boolean {
  return patchesOf(action).some(
    ({ field, value }) => field === 'owner_id' && value && value !== sender.userId,
  );
}

/** The oldest actions that wait for nothing. A target gets one, since each changes its version. */
async function readyActions(
  db: Store,
  sender: Account,
  limit: number,
  skipped: ReadonlySet<string>,
): Promise<Action[]> {
  const unsent = await db.uploads.toCollection().primaryKeys();
  const ready: Action[] = [];
  for (let offset = 0; ready.length === 0; offset += SCAN_SIZE) {
    const pending = await db.actions
      .where({ state: 'pending' })
      .offset(offset)
      .limit(SCAN_SIZE)
      .toArray();
    if (pending.length === 0) break;
    const queues = await actionsOn(
      db,
      pending.map(({ target }) => target),
    );
    for (const queue of queues.values()) {
      const isFree = (action: Action, at: number): boolean =>
        action.state === 'pending' &&
        !skipped.has(action.id) &&
        !waitsForPicture(action, unsent) &&
        !queue.slice(0, at).some((earlier) => dependsOn(action, earlier));
      const next =
        queue.find((action, at) => !passesOn(action, sender) && isFree(action, at)) ??
        queue.find(isFree);
      if (next) ready.push(next);
    }
  }
  return ready.slice(0, limit);
}

type Write = Omit<ActionRequest, 'id' | 'target'>;

function siteWrite(action: Action, site: SiteSnapshot | undefined): Write {
  const merged = site && mergeIntoSite(action, site.documents);
  if (!site || !merged || merged === CONFLICT) return {};
  const documents = fieldsToWrite(site.documents, merged);
  const named = uploadsIn(site.documents);
  const uploads = uploadsIn(documents).filter((url) => !named.includes(url));
  return { version: versionOf(site), documents, uploads: uploads.map(pathOf) };
}

function leadWrite(action: Action, lead: Lead | undefined, epoch: string): Write {
  if (action.kind === 'create') return { version: 'any', create: outgoing(action.lead) };
  if (action.kind === 'import') {
    const { work, person_id } = action.lead;
    return { version: 'any', import: { ...outgoing(action.lead), work, person_id } };
  }
  if (action.kind === 'undoImport') return { version: 'any', undo_import: true };
  if (action.kind === 'restore') return { version: 'any', restore: action.lead };
  if (action.kind === 'erase' && !action.seen) return { version: 'any', erase: true };
  if (action.kind === 'erase' && !lead) return { erase: true };
  if (!lead || contestedFields(action, lead).length > 0) return {};
  const version = versionOf({ epoch, revision: lead.revision });
  return action.kind === 'erase'
    ? { version, erase: true }
    : { version, work: workToWrite(action, lead), made_at: new Date(action.madeAt).toISOString() };
}

/**
 * An action that was sent for an earlier version waits for the server to say what became of that.
 * If it never arrived, it must first fold with what was done since, such as its undo.
 */
function unlessInDoubt({ sentFor }: Action, write: Write): Write {
  return sentFor && write.version !== sentFor && write.version !== 'any' ? {} : write;
}

/**
 * Merges the next actions with what this device holds, and marks them as sent. One that seems to be
 * in conflict only asks for its target's current version: the device may be behind, or the action
 * already applied.
 */
export function takeBatch(
  db: Store,
  sender: Account,
  limit: number,
  skipped: ReadonlySet<string>,
): Promise<Batch | undefined> {
  return db.transaction('rw', [db.actions, db.uploads, db.leads, db.meta], async () => {
    const [account, cursor] = await Promise.all([getMeta(db, 'account'), getMeta(db, 'cursor')]);
    // Someone else may have signed in since the step began, and the queue is theirs then.
    if (!cursor || account?.userId !== sender.userId) return undefined;
    const actions = await readyActions(db, sender, limit, skipped);
    if (actions.length === 0) return undefined;
    const [site, leads] = await Promise.all([
      actions.some(({ target }) => target === SITE) ? heldWholeSite(db) : undefined,
      db.leads.bulkGet(actions.map(({ target }) => target)),
    ]);
    const requests = actions.map((action, at) => ({
      id: action.id,
      target: action.target,
      ...unlessInDoubt(
        action,
        action.target === SITE
          ? siteWrite(action, site)
          : leadWrite(action, leads[at], cursor.epoch),
      ),
    }));
    await db.actions.bulkPut(
      actions.map((action, at) => ({
        ...action,
        sentFor: requests[at]?.version ?? action.sentFor,
      })),
    );
    const revisions = new Map(leads.flatMap((lead) => (lead ? [[lead.id, lead.revision]] : [])));
    return { actions, requests, site, epoch: cursor.epoch, revisions };
  });
}

export async function hasPendingActions(db: Store): Promise<boolean> {
  return (await db.actions.where({ state: 'pending' }).first()) !== undefined;
}
