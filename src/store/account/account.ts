import { dequal } from 'dequal';
import { deviceStore, type Store } from '../database';
import { dropDownloads, unsentResends } from '../lead-removal';
import { type Account, getMeta, requestSync, setMeta } from '../meta';

function inAllTables<Result>(db: Store, work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', db.tables, work);
}

/** Hands the sync engine a new session or token. Anyone who is not an admin gets no downloaded leads. */
export function saveAccount(account: Account, db = deviceStore): Promise<void> {
  return inAllTables(db, async () => {
    if (dequal(await getMeta(db, 'account'), account)) return;
    if (!account.isAdmin) await dropDownloads(db);
    await setMeta(db, 'account', account);
    await requestSync(db);
  });
}

/** Changes the account only while `seen` is still its session, so a late reply undoes no sign-out. */
export function updateAccount(
  seen: Account,
  change: Partial<Account>,
  db = deviceStore,
): Promise<void> {
  return inAllTables(db, async () => {
    const account = await getMeta(db, 'account');
    if (account?.userId !== seen.userId || account.refreshToken !== seen.refreshToken) return;
    await saveAccount({ ...account, ...change }, db);
  });
}

/** How much signing out would lose. */
export async function countUnsent(db = deviceStore): Promise<{ edits: number; orphans: number }> {
  const resends = await unsentResends(db);
  const actions = await db.actions.filter(({ kind }) => kind !== 'notice').count();
  return {
    edits: actions + (await db.uploads.count()) + resends.length,
    orphans: await db.orphans.count(),
  };
}

/** Signing out removes the token, the downloaded leads and unsent actions. Unsent leads stay queued. */
export function forgetAccount(db = deviceStore): Promise<void> {
  return inAllTables(db, async () => {
    await dropDownloads(db);
    await Promise.all([db.meta.delete('account'), db.actions.clear(), db.uploads.clear()]);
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
