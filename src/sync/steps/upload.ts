import { failureOf } from '@/domain/sync/failure';
import { editsSite } from '@/domain/team/roles';
import { finishUpload, nextUpload } from '@/store/documents/uploads';
import { getMeta, setMeta } from '@/store/meta';
import type { Step, SyncContext } from '../context';
import { asMember } from './as-member';
import { FailedItems } from './failed-items';

/** Too large, or not a kind of picture that the bucket takes: sending it again cannot help. */
const FINAL_STATUSES = new Set([413, 415, 422]);
const SWEEP_EVERY_MS = 24 * 3_600_000;

/** There may be no scheduler, so each editor's device deletes the expired uploads once a day. */
async function sweep({ db, backend, clock }: SyncContext, token: string): Promise<void> {
  const sweptAt = (await getMeta(db, 'uploadsSweptAt')) ?? -Infinity;
  if (Math.abs(clock.now() - sweptAt) < SWEEP_EVERY_MS) return;
  await backend.removeExpiredPictures(token).catch((error: unknown) => {
    // An editor who has become a seller is refused too. The pull says whether they have left the team.
    if (failureOf(error).kind !== 'notAdmin') throw error;
  });
  await setMeta(db, 'uploadsSweptAt', clock.now());
}

export function uploadStep(context: SyncContext): Step {
  const { db, backend } = context;
  const failed = new FailedItems();
  return asMember(db, async (account) => {
    const { accessToken } = account;
    const upload = await failed.next((skipped) => nextUpload(db, skipped));
    if (!upload) {
      if (editsSite(account.role)) await sweep(context, accessToken);
      return false;
    }
    const { url, path, bytes, type } = upload;
    try {
      await backend.putPicture(accessToken, path, bytes, type);
      await finishUpload(db, url);
    } catch (error) {
      const failure = failureOf(error);
      if (failure.kind !== 'status' || !FINAL_STATUSES.has(failure.status)) {
        failed.add(url);
        throw error;
      }
      await finishUpload(db, url, failure.message ?? String(failure.status));
    }
    return true;
  });
}
