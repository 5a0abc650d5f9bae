import { v4 as newId } from 'uuid';
import { storableJson } from '@/domain/formats/json';
import { groupBy } from '@/domain/group-by';
import { type Action, type Intent, isCommand } from '@/domain/sync/action';
import { enqueueCommand } from '@/domain/sync/command-queue';
import { enqueue } from '@/domain/sync/fold';
import { deviceStore, type Store } from '../database';
import { getMeta, requestSync } from '../meta';
import { rowsUnder } from '../rows-under';

/** Each target's actions, oldest first. */
export async function actionsOn(
  db: Store,
  targets: readonly string[],
): Promise<Map<string, Action[]>> {
  const found = groupBy(await rowsUnder(db.actions, 'target', targets), ({ target }) => target);
  return new Map(targets.map((target) => [target, found.get(target) ?? []]));
}

/** The leads, or the site, that an action concerns. */
export function namedBy(action: Action): string[] {
  return isCommand(action) && action.other ? [action.target, action.other] : [action.target];
}

/** The actions that concern any of these, oldest first. */
export async function actionsAbout(db: Store, ids: readonly string[]): Promise<Action[]> {
  const [own, asOther] = await Promise.all([
    rowsUnder(db.actions, 'target', ids),
    // Few actions have another person, so one pass is quicker than a look-up for each id.
    db.actions
      .where('other')
      .anyOf([...ids])
      .toArray(),
  ]);
  const bySeq = new Map([...own, ...asOther].map((action) => [action.seq ?? 0, action]));
  return [...bySeq].sort(([a], [b]) => a - b).map(([, action]) => action);
}

export function seqsOf(actions: readonly Action[]): number[] {
  return actions.flatMap(({ seq }) => seq ?? []);
}

/** Stores the difference between two states of the queue. */
export async function replaceActions(
  db: Store,
  before: readonly Action[],
  after: readonly Action[],
): Promise<void> {
  const [held, kept] = [new Set(before), new Set(after)];
  await db.actions.bulkDelete(seqsOf(before.filter((action) => !kept.has(action))));
  await db.actions.bulkPut(after.filter((action) => !held.has(action)));
}

/** Puts new actions ahead of some that are waiting. Those go again after them, even if they had been refused. */
export async function putAhead(
  db: Store,
  first: readonly Action[],
  waiting: readonly Action[],
): Promise<void> {
  const again = waiting.map(({ seq: _seq, ...action }): Action =>
    action.state === 'rejected' && action.kind !== 'notice'
      ? { ...action, state: 'pending', reason: undefined }
      : action,
  );
  await replaceActions(db, waiting, [...first, ...again]);
}

/** The time by the server's clock, as far as this device has measured it. */
export async function readServerTime(db: Store): Promise<number> {
  return Date.now() + ((await getMeta(db, 'clockOffset')) ?? 0);
}

export function newActions(
  intents: readonly Intent[],
  state: Action['state'],
  madeAt: number,
  gesture = newId(),
): Action[] {
  const storable: Intent[] = JSON.parse(storableJson(intents));
  return storable.map((intent) => ({ ...intent, gesture, madeAt, state, id: newId() }));
}

/** Stores one gesture, which the screens show at once, and queues it. Gives the actions that it made. */
export function queueActions(db: Store, intents: readonly Intent[]): Promise<Action[]> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    const queues = await actionsOn(
      db,
      intents.map(({ target }) => target),
    );
    const before = [...queues.values()].flat();
    const made = newActions(intents, 'pending', await readServerTime(db));
    for (const action of made) {
      const queue = queues.get(action.target) ?? [];
      queues.set(
        action.target,
        isCommand(action) ? enqueueCommand(queue, action) : enqueue(queue, action),
      );
    }
    await replaceActions(db, before, [...queues.values()].flat());
    await requestSync(db);
    return made;
  });
}

/** Those of the actions that a screen listed which are still stored as it saw them. */
export async function stillStored(db: Store, listed: readonly Action[]): Promise<Action[]> {
  const stored = await db.actions.bulkGet(seqsOf(listed));
  return stored.filter(
    (action, at): action is Action =>
      action?.id === listed[at]?.id && action?.state === listed[at]?.state,
  );
}

export function retryActions(listed: readonly Action[], db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    const rejected = (await stillStored(db, listed)).filter(
      ({ state, kind }) => state === 'rejected' && kind !== 'notice',
    );
    await db.actions.bulkPut(
      rejected.map((action) => ({ ...action, state: 'pending', reason: undefined })),
    );
    await requestSync(db);
  });
}
