import { versionOf } from '@/domain/sync/snapshot';
import type { Backend } from '@/remote/backend';
import { putAway, readLockedOut } from '@/store/account/account';
import {
  holdsWork,
  leadIdsOf,
  pruneSetAside,
  readSetAside,
  workedLeadsOf,
} from '@/store/account/set-aside';
import { getMeta } from '@/store/meta';
import type { Step, SyncContext } from '../context';
import { findErased, IDS_A_CALL } from './find-erased';

async function dropLockedDownloads({ db, backend }: SyncContext): Promise<void> {
  if (!(await readLockedOut(db))) return;
  const cursor = await getMeta(db, 'cursor');
  const copy = cursor && (await backend.checkCopy({ known: versionOf(cursor) }));
  await putAway(db, cursor, copy?.replaced ? copy.epoch : undefined);
}

/** A removed member's work can no longer be sent, so the team is told whom it was about. Telling again adds nothing. */
async function reportUnsent(backend: Backend, account: string, leads: string[]): Promise<void> {
  for (let at = 0; at < leads.length; at += IDS_A_CALL)
    await backend.reportUnsent(account, leads.slice(at, at + IDS_A_CALL));
}

async function checkSetAside({ db, backend }: SyncContext): Promise<void> {
  for (const held of (await readSetAside(db)).filter(holdsWork)) {
    const { now, erasures, removed } = await backend.checkCopy({ account: held.userId });
    if (removed && held.userId) await reportUnsent(backend, held.userId, workedLeadsOf(held));
    const asked = new Set(held.erasures === erasures ? [] : leadIdsOf(held));
    const erased = await findErased(backend, [...asked]);
    await pruneSetAside(db, held.userId, {
      now: Date.parse(now),
      erasures,
      asked,
      erased,
      removed,
    });
  }
}

/** Looks after what belongs to accounts that cannot sync here. It needs no session. */
export function putAwayStep(context: SyncContext): Step {
  return async () => {
    await dropLockedDownloads(context);
    await checkSetAside(context);
    return false;
  };
}
