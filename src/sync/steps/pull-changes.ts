import { saveReply } from '@/store/account/account';
import { savePage, saveQueuePage } from '@/store/leads/pulled';
import { getMeta } from '@/store/meta';
import type { Step, SyncContext } from '../context';
import { asMember } from './as-member';
import { BatchSize } from './batch-size';

/** The server gives no more in one page. */
const PAGE_BYTES = 512 * 1024;

/**
 * Reads pages until one is empty: a short page may only mean that something capped it. After the first
 * page of a long download, the people in the account's queue come ahead of the rest.
 */
export function pullChangesStep({ db, backend }: SyncContext): Step {
  const bytes = new BatchSize(PAGE_BYTES);
  return asMember(db, async (account) => {
    const [cursor, team] = await Promise.all([getMeta(db, 'cursor'), getMeta(db, 'team')]);
    // It starts over in a replaced database, which may have brought back someone or something that was removed.
    if (team?.read_at && cursor?.revision === 0 && !cursor.complete) {
      const { members, on_hold = [], destinations = [] } = team;
      const known = [...members.map(({ id }) => id), ...on_hold, ...destinations];
      await backend.repeatRemovals(account.accessToken, known, team.read_at);
    }
    if (cursor?.revision && cursor.queued !== undefined) {
      const from = { skip: cursor.queued, max_bytes: bytes.current };
      const queue = await bytes.attempt(bytes.current, () =>
        backend.pullQueue(account.accessToken, from),
      );
      await saveReply(db, account, queue.role, () => saveQueuePage(db, queue, cursor));
      return true;
    }
    const page = await bytes.attempt(bytes.current, () =>
      backend.pullChanges(account.accessToken, {
        after_revision: cursor?.revision ?? 0,
        max_bytes: bytes.current,
        // A device that holds no lead yet has none to drop.
        removed_after: cursor?.removedAfter ?? Number.MAX_SAFE_INTEGER,
        known_team: team?.version ?? '',
      }),
    );
    await saveReply(db, account, page.role, () => savePage(db, page, cursor));
    return !(await getMeta(db, 'cursor'))?.complete;
  });
}
