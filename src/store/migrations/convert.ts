import type { Store } from '../database';
import { rebuildSummaries } from '../leads/summaries';
import type { Meta } from '../meta';
import { convertAccount, convertCursor } from './account';
import { convertEdits, dropQueuedDeletions } from './edit-queue';
import { numberOutbox } from './outbox-order';

/** The work and the end of its mark are one transaction, so neither a crash nor a second tab repeats it. */
function once(db: Store, mark: keyof Meta, work: () => Promise<void>): Promise<void> {
  return db.transaction('rw', db.tables, async () => {
    if (!(await db.meta.get(mark))) return;
    await work();
    await db.meta.delete(mark);
  });
}

/** Gives what releases 1 and 2 stored the shape that the rest of the code knows. */
export async function convert(db: Store): Promise<void> {
  await once(db, 'staleRows', async () => {
    await numberOutbox(db);
    await convertAccount(db);
    await convertCursor(db);
    await convertEdits(db);
    await dropQueuedDeletions(db);
  });
  await once(db, 'staleSummaries', async () => rebuildSummaries(db, await db.leads.toArray()));
}
