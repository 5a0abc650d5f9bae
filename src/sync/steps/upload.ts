import { failureOf } from '@/domain/sync/failure';
import { requestSync } from '@/store/meta';
import { asAdmin } from './as-admin';
import type { Step, SyncContext } from '../context';

/** Too large, or not a kind of picture that the bucket takes: sending it again cannot help. */
const FINAL_STATUSES = new Set([413, 415, 422]);

export function uploadStep({ db, backend }: SyncContext): Step {
  return asAdmin(db, async ({ accessToken }) => {
    const upload = await db.uploads.where({ state: 'pending' }).first();
    if (!upload) return false;
    const { url, path, bytes, type = '' } = upload;
    // The admin may delete the picture while it is on its way; that removal must stay queued.
    const unchanged = db.uploads
      .where({ url })
      .and((held) => Boolean(held.bytes) === Boolean(bytes));
    try {
      await (bytes
        ? backend.putPicture(accessToken, path, bytes, type)
        : backend.removePicture(accessToken, path));
      await unchanged.delete();
    } catch (error) {
      const failure = failureOf(error);
      if (failure.kind !== 'status' || !FINAL_STATUSES.has(failure.status)) throw error;
      await unchanged.modify({
        state: 'rejected',
        reason: failure.message ?? String(failure.status),
      });
    }
    // Edits that use the picture were waiting for it.
    await requestSync(db);
    return true;
  });
}
