import { SyncError } from '@/domain/sync/failure';
import { ifStillSignedIn } from '@/store/account/account';
import { saveLeads, savePage } from '@/store/leads/pulled';
import { heldSiteVersion, saveSnapshot } from '@/store/documents/documents';
import { saveOutcome, nextEdits } from '@/store/edits/edit-outcomes';
import { getMeta } from '@/store/meta';
import { asAdmin } from './as-admin';
import { BatchSize } from './batch-size';
import type { Step, SyncContext } from '../context';

/** The server gives no more in one page. */
const PAGE_BYTES = 512 * 1024;

/** An edit leaves the queue in the transaction that stores its result, so the screen never flickers. */
export function pushEditsStep({ db, backend }: SyncContext): Step {
  const size = new BatchSize();
  return asAdmin(db, async (account) => {
    const edits = await nextEdits(db, size.current);
    if (edits.length === 0) return false;
    const held = await heldSiteVersion(db);
    const mutations = edits.map(({ id, target, field, base, value }) => ({
      id,
      target,
      field,
      base,
      value,
    }));
    const reply = await size.attempt(edits.length, () =>
      backend.applyEdits(account.accessToken, mutations),
    );

    await ifStillSignedIn(db, account, async () => {
      const { epoch, revision, documents } = reply.site ?? {};
      if (epoch && revision !== undefined && documents)
        await saveSnapshot(db, { epoch, revision, documents }, held);
      for (const outcome of reply.outcomes) await saveOutcome(db, outcome);
      // Rows from another epoch cannot be compared with those held: the next pull brings them.
      if ((await getMeta(db, 'cursor'))?.epoch === reply.epoch) {
        await saveLeads(db, reply.leads, reply.tombstones);
      }
    });
    if (edits.some(({ id }) => !reply.outcomes.some((outcome) => outcome.id === id))) {
      throw new SyncError({ kind: 'reply' });
    }
    return true;
  });
}

/** Reads pages until one is empty: a short page may only mean that something capped it. */
export function pullChangesStep({ db, backend }: SyncContext): Step {
  const bytes = new BatchSize(PAGE_BYTES);
  return asAdmin(db, async (account) => {
    const cursor = await getMeta(db, 'cursor');
    const page = await bytes.attempt(bytes.current, () =>
      backend.pullChanges(account.accessToken, cursor?.revision ?? 0, bytes.current),
    );
    await ifStillSignedIn(db, account, () => savePage(db, page, cursor));
    return !(await getMeta(db, 'cursor'))?.complete;
  });
}
