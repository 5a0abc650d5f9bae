import { ifStillSignedIn } from '@/store/account/account';
import { savePage } from '@/store/leads/pulled';
import { getMeta } from '@/store/meta';
import type { Step, SyncContext } from '../context';
import { asAdmin } from './as-admin';
import { BatchSize } from './batch-size';

/** The server gives no more in one page. */
const PAGE_BYTES = 512 * 1024;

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
