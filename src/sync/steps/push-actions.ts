import { failureOf, SyncError } from '@/domain/sync/failure';
import { saveReply } from '@/store/account/account';
import { dropSettledConflicts } from '@/store/edits/conflicts';
import { saveAnswer } from '@/store/edits/outcomes';
import { type Batch, hasPendingActions, takeBatch } from '@/store/edits/requests';
import { type Account, getMeta } from '@/store/meta';
import type { Step, SyncContext } from '../context';
import { asMember } from './as-member';
import { ACTIONS_AT_ONCE, BatchSize } from './batch-size';
import { FailedItems } from './failed-items';
import { pullChangesStep } from './pull-changes';
import { pullSiteStep } from './pull-site';
import { pullTeamSiteStep } from './pull-team-site';

/** Something in the request was refused, by a firewall for one, and a smaller request may pass. */
function isRefusal(error: unknown): boolean {
  const failure = failureOf(error);
  return failure.kind === 'status' && [400, 403, 413].includes(failure.status);
}

export function pushActionsStep(context: SyncContext): Step {
  const { db, backend } = context;
  const [size, failed] = [new BatchSize(ACTIONS_AT_ONCE), new FailedItems()];
  const pullSite = pullSiteStep(context, pullTeamSiteStep(context));
  const pullChanges = pullChangesStep(context);
  let connected = false;

  async function send(account: Account, batch: Batch): Promise<void> {
    const { requests } = batch;
    const { site, ...reply } = await size.attempt(requests.length, () =>
      backend.pushActions(account.accessToken, requests),
    );
    const snapshot = site?.documents
      ? { epoch: site.epoch, revision: site.revision, documents: site.documents }
      : undefined;
    await saveReply(db, account, reply.role, () =>
      saveAnswer(db, batch, { ...reply, site: snapshot }),
    );
    const answered = new Set(reply.outcomes.map(({ id }) => id));
    if (requests.some(({ id }) => !answered.has(id))) throw new SyncError({ kind: 'reply' });
  }

  async function push(account: Account): Promise<boolean> {
    const batch = await failed.next((skipped) => takeBatch(db, account, size.current, skipped));
    if (!batch) return false;
    try {
      await send(account, batch);
      return true;
    } catch (error) {
      const [first, second] = batch.actions;
      if (second && isRefusal(error)) return push(account);
      if (first && !second) failed.add(first.id);
      throw error;
    }
  }

  return asMember(db, async (account) => {
    const wasConnected = connected;
    connected = false;
    // An action that may have been sent no longer folds, so none is tried until the server has answered.
    if (await hasPendingActions(db)) {
      if (!wasConnected) await pullSite();
      // A reply's leads can be followed only from a cursor.
      if (!(await getMeta(db, 'cursor'))) await pullChanges();
      connected = await push(account);
    }
    if (!connected) await dropSettledConflicts(db);
    return connected;
  });
}
