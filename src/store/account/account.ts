import { dequal } from 'dequal';
import type { Store } from '../database';
import { type Account, getMeta, requestSync, setMeta } from '../meta';

function inAllTables<Result>(db: Store, work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', db.tables, work);
}

/** The downloaded leads that are still on their way to a webhook. */
export function unsentResends(db: Store): Promise<string[]> {
  return db.captures.filter(({ resent }) => resent === true).primaryKeys();
}

async function dropDownloads(db: Store): Promise<void> {
  const resends = await unsentResends(db);
  await db.captures.bulkDelete(resends);
  await db.deliveries.where('id').anyOf(resends).delete();
  const tables = [db.leads, db.summaries, db.tombstones, db.orphans, db.versions];
  await Promise.all(tables.map((table) => table.clear()));
  await db.meta.bulkDelete(['cursor', 'status:admin', 'status:edits', 'status:uploads']);
}

/** Hands the sync engine a new session or token. Anyone who is not an admin gets no downloaded leads. */
export function saveAccount(db: Store, account: Account): Promise<void> {
  return inAllTables(db, async () => {
    if (dequal(await getMeta(db, 'account'), account)) return;
    if (!account.isAdmin) await dropDownloads(db);
    await setMeta(db, 'account', account);
    await requestSync(db);
  });
}

/** Changes the account only while `seen` is still its session, so a late reply undoes no sign-out. */
export function updateAccount(db: Store, seen: Account, change: Partial<Account>): Promise<void> {
  return inAllTables(db, async () => {
    const account = await getMeta(db, 'account');
    if (account?.userId !== seen.userId || account.refreshToken !== seen.refreshToken) return;
    await saveAccount(db, { ...account, ...change });
  });
}

/** Signing out removes the token, the downloaded leads and unsent edits. Unsent leads stay queued. */
export function forgetAccount(db: Store): Promise<void> {
  return inAllTables(db, async () => {
    await dropDownloads(db);
    await Promise.all([db.meta.delete('account'), db.edits.clear(), db.uploads.clear()]);
  });
}

/**
 * Stores a reply only if the admin who asked is still signed in, in the same transaction as that
 * check. Otherwise a pull that lands after sign-out would put the leads back on a shared tablet.
 */
export function ifStillSignedIn(
  db: Store,
  asked: Account,
  work: (account: Account) => Promise<void>,
): Promise<void> {
  return inAllTables(db, async () => {
    const account = await getMeta(db, 'account');
    if (account?.userId === asked.userId && account.isAdmin) await work(account);
  });
}
