import { outgoing } from '@/domain/capture/lead';
import { groupBy } from '@/domain/group-by';
import { isChange } from '@/domain/pipeline/commands';
import {
  type Action,
  type ActionRequest,
  type CommandAction,
  isCommand,
  patchesOf,
  SITE,
} from '@/domain/sync/action';
import { waitsFor } from '@/domain/sync/command-queue';
import { dependsOn } from '@/domain/sync/fold';
import { CONFLICT } from '@/domain/sync/merge';
import { fieldsToWrite, mergeIntoSite } from '@/domain/sync/site-actions';
import { type SiteSnapshot, versionOf } from '@/domain/sync/snapshot';
import type { Store } from '../database';
import { heldWholeSite } from '../documents/documents';
import { pathOf, uploadsIn } from '../documents/upload-address';
import { confirmedPeople } from '../leads/people';
import { type Account, getMeta, setMeta } from '../meta';
import { actionsAbout, namedBy } from './actions';

/** Actions on their way to the server, with what this device held when it sent them. */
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

/** Once a seller has passed a person on, their changes to that person are only proposals. */
function passesOn(action: Action, sender: Account): boolean {
  const owner = isCommand(action) && isChange(action) && action.args.owner_id;
  return sender.role === 'sales' && Boolean(owner) && owner !== sender.userId;
}

function isBehind(later: Action, earlier: Action): boolean {
  if ((earlier.seq ?? 0) >= (later.seq ?? 0)) return false;
  if (isCommand(later) && isCommand(earlier)) return waitsFor(later, earlier);
  return dependsOn(later, earlier);
}

/** The oldest actions that wait for nothing. The site gets one, since each changes its version. */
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
    // A tab that still runs release 2 may have queued one. The next start converts it.
    const isOld = (action: Action): boolean => action.target !== SITE && !isCommand(action);
    if (pending.some(isOld))
      await Promise.all([setMeta(db, 'staleRows', true), setMeta(db, 'staleSummaries', true)]);
    // Commands on one person may name different leads of theirs, as they do on either side of a split.
    const named = pending.flatMap(namedBy);
    const people = await confirmedPeople(db, named);
    const peopleIn = (action: Action): string[] =>
      namedBy(action).map((id) => people.get(id)?.id ?? id);
    const around = await actionsAbout(db, [...new Set([...named, ...people.keys()])]);
    const queues = groupBy(
      around.flatMap((action) => peopleIn(action).map((id) => ({ id, action }))),
      ({ id }) => id,
    );
    const isFree = (action: Action): boolean =>
      !isOld(action) &&
      !skipped.has(action.id) &&
      !waitsForPicture(action, unsent) &&
      !peopleIn(action).some((id) =>
        queues.get(id)?.some((other) => isBehind(action, other.action)),
      );
    for (const [target, own] of groupBy(pending, (action) => action.target)) {
      const free = own.filter(isFree);
      const keeping = free.filter((action) => !passesOn(action, sender));
      ready.push(...(keeping.length > 0 ? keeping : free).slice(0, target === SITE ? 1 : limit));
    }
  }
  return ready.slice(0, limit);
}

type Write = Omit<ActionRequest, 'id' | 'target'>;

/**
 * An action that seems to be in conflict only asks for the site's current version: the device may be behind, or the
 * action already applied. So does one that was sent for an earlier version, until the server says what became of that.
 */
function siteWrite(action: Action, site: SiteSnapshot | undefined): Write {
  const merged = site && mergeIntoSite(action, site.documents);
  if (!site || !merged || merged === CONFLICT) return {};
  if (action.sentFor && action.sentFor !== versionOf(site)) return {};
  const documents = fieldsToWrite(site.documents, merged);
  const named = uploadsIn(site.documents);
  const uploads = uploadsIn(documents).filter((url) => !named.includes(url));
  return { version: versionOf(site), documents, uploads: uploads.map(pathOf) };
}

function argumentsOf(action: CommandAction): unknown {
  if (action.command === 'create') return outgoing(action.args);
  if (action.command !== 'import') return action.args;
  const { work, by_rule, activities = [] } = action.args;
  const notes = activities.flatMap(({ id, kind, data }) =>
    kind === 'note' ? { id, text: data.text } : [],
  );
  const lost_at = activities.find(({ kind, data }) => kind === 'stage' && !data.undated)?.at;
  return { ...outgoing(action.args), work, notes, by_rule, lost_at };
}

/** The server compares a command's `seen` with what it holds, so the command needs no version. */
function commandWrite(action: CommandAction): Write {
  return {
    version: 'any',
    made_at: new Date(action.madeAt).toISOString(),
    [action.command]: argumentsOf(action),
    ...('seen' in action && { seen: action.seen }),
    ...('yields' in action && { yields: action.yields }),
  };
}

/** Makes the next actions' requests, and marks them as sent. */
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
      db.leads.bulkGet([...new Set(actions.map(({ target }) => target))]),
    ]);
    const requests = actions.map((action) => ({
      id: action.id,
      target: action.target,
      ...(isCommand(action) ? commandWrite(action) : siteWrite(action, site)),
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
