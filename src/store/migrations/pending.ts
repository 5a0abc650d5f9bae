import type { Dexie, Transaction } from 'dexie';
import type { Store } from '../database';

// A version's upgrade marks what has to be converted, and the conversion follows before the
// store answers its first query. A first visit then loads none of that code. It cannot be loaded
// inside the upgrade, whose transaction WebKit would leave hanging if the page were closed meanwhile.

/** For the upgrade that follows a change to `PersonSummary`. */
export async function markSummariesStale(upgrade: Transaction): Promise<void> {
  if ((await upgrade.table('leads').count()) === 0) return;
  await upgrade.table('meta').put({ key: 'staleSummaries', value: true });
}

/** IndexedDB numbers no more rows in a table that has once held this key. */
const LAST_KEY = 2 ** 53;

/**
 * Closes `edits`, release 1's queue, so that a tab which still runs it fails to save, and says so.
 * Deleting the table would not do: that tab's Dexie would make it again, and nothing would read it.
 */
export async function upgradeToVersion5(upgrade: Transaction): Promise<void> {
  const [edits, meta] = [upgrade.table('edits'), upgrade.table('meta')];
  await edits.delete(await edits.put({ seq: LAST_KEY }));
  // A visitor with nothing unsent has nothing to convert, and their next lead waits for no download.
  const accounts = await meta.bulkGet(['account', 'setAside']);
  if (accounts.some(Boolean) || (await upgrade.table('deliveries').count()) > 0)
    await meta.put({ key: 'staleRows', value: true });
  await markSummariesStale(upgrade);
}

export async function convertIfMarked(db: Dexie): Promise<void> {
  const marks = await db.table('meta').bulkGet(['staleRows', 'staleSummaries']);
  if (!marks.some(Boolean)) return;
  // On a full disk, it waits for the next start. The store must open all the same, to send its leads.
  await import('./convert').then(({ convert }) => convert(db as Store)).catch(console.error);
}
