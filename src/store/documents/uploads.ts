import { SITE } from '@/domain/sync/action';
import { withoutIdlePatches } from '@/domain/sync/fold';
import { withoutPictures } from '@/domain/sync/pictures';
import { deviceStore, type Store } from '../database';
import { replaceActions } from '../edits/actions';
import { requestSync } from '../meta';
import type { Upload } from '../records';

/** A picture to send, other than those that have just failed. */
export async function nextUpload(
  db: Store,
  skipped: ReadonlySet<string>,
): Promise<Upload | undefined> {
  const pending = await db.uploads.where({ state: 'pending' }).primaryKeys();
  const url = pending.find((other) => !skipped.has(other));
  return url === undefined ? undefined : db.uploads.get(url);
}

/** Records that Storage took a picture or, with a reason, that it never will. */
export function finishUpload(db: Store, url: string, reason?: string): Promise<void> {
  return db.transaction('rw', [db.uploads, db.meta], async () => {
    await (reason ? db.uploads.update(url, { state: 'rejected', reason }) : db.uploads.delete(url));
    // Actions that use the picture were waiting for it.
    await requestSync(db);
  });
}

export function retryUpload(url: string, db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.uploads, db.meta], async () => {
    await db.uploads.update(url, { state: 'pending', reason: undefined });
    await requestSync(db);
  });
}

/** Takes pictures that Storage will never have out of the unsent actions. */
export async function dropPictures(db: Store, urls: readonly string[]): Promise<void> {
  const queue = await db.actions.where({ target: SITE }).toArray();
  const cleaned = queue.flatMap((action) => {
    if (!('patches' in action)) return action;
    return withoutIdlePatches({ ...action, patches: withoutPictures(action.patches, urls) }) ?? [];
  });
  await replaceActions(db, queue, cleaned);
}

export function discardUpload(url: string, db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.uploads, db.actions, db.meta], async () => {
    if (await db.uploads.where({ url }).delete()) await dropPictures(db, [url]);
    await requestSync(db);
  });
}
