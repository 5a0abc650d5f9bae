import { v4 as newId } from 'uuid';
import { storableJson } from '@/domain/formats/json';
import { isNote } from '@/domain/pipeline/work';
import { type Action, type Intent, patchesOf } from '@/domain/sync/action';
import { enqueue } from '@/domain/sync/fold';
import { deviceStore, type Store } from '../database';
import { requestSync } from '../meta';

/** Past this many targets, reading the whole queue is quicker than a look-up for each. */
const MOST_LOOK_UPS = 500;

/** Each target's actions, oldest first. */
export async function actionsOn(
  db: Store,
  targets: readonly string[],
): Promise<Map<string, Action[]>> {
  const queues = new Map(targets.map((target): [string, Action[]] => [target, []]));
  const found =
    queues.size > MOST_LOOK_UPS
      ? [await db.actions.toArray()]
      : await Promise.all(
          [...queues.keys()].map((target) => db.actions.where({ target }).toArray()),
        );
  for (const action of found.flat()) queues.get(action.target)?.push(action);
  return queues;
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

export function newActions(
  intents: readonly Intent[],
  state: Action['state'],
  gesture = newId(),
): Action[] {
  const shared = { gesture, madeAt: Date.now(), state };
  const storable: Intent[] = JSON.parse(storableJson(intents));
  return storable.map((intent) => ({ ...intent, ...shared, id: newId() }));
}

/** Stores one gesture, which the screens show at once, and queues it. It has one intent for each target. */
export function queueActions(
  db: Store,
  targets: readonly string[],
  intentsFor: (queues: Map<string, Action[]>) => Intent[],
): Promise<void> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    const queues = await actionsOn(db, targets);
    const before = [...queues.values()].flat();
    for (const action of newActions(intentsFor(queues), 'pending')) {
      queues.set(action.target, enqueue(queues.get(action.target) ?? [], action));
    }
    await replaceActions(db, before, [...queues.values()].flat());
    await requestSync(db);
  });
}

/**
 * What stands in for an action that could not be kept, until its author has read it.
 * `who` is the lead's new owner, or the person in a lead that was withdrawn.
 */
export function noticeOf(
  action: Action,
  reason: 'erased' | 'removed' | 'withdrawn' | 'missing_upload',
  who?: string,
): Action {
  const { target, gesture, madeAt } = action;
  const fields = patchesOf(action)
    .filter(({ base, value }) => base !== value)
    .map(({ field }) => field);
  const notes = patchesOf(action).flatMap(({ value }) => (isNote(value) ? value.text : []));
  return {
    kind: 'notice',
    target,
    fields,
    ...(reason === 'removed' && { owner: who, notes }),
    ...(reason === 'withdrawn' && { notes: who ? [who, ...notes] : notes }),
    id: newId(),
    gesture,
    madeAt,
    state: 'rejected',
    reason,
  };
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
