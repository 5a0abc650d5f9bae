import { dequal } from 'dequal';
import { type Action, isCommand } from '@/domain/sync/action';
import type { Role } from '@/domain/team/roles';
import { deviceStore, type Store } from '../database';
import { dropDownloads, dropUnsent, relayCreated, unsentResends } from '../lead-removal';
import { startOver } from '../leads/replaced-database';
import { endLifetimes } from '../lifetimes';
import { type Account, type Cursor, getMeta, requestSync, setMeta } from '../meta';
import { dropSetAside, readSetAside, roleOfDownloads, setAside, takeBack } from './set-aside';

function inAllTables<Result>(db: Store, work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', db.tables, work);
}

/** A new admin may hold all that they held, and the device may have the last copy of some of it. */
async function readAgain(db: Store): Promise<void> {
  const cursor = await getMeta(db, 'cursor');
  if (cursor) await setMeta(db, 'cursor', { ...cursor, revision: 0, complete: false });
}

/** Empties the store for another account. */
async function makeWay(db: Store, held: Account): Promise<void> {
  const [site, cursor] = [await getMeta(db, 'site'), await getMeta(db, 'cursor')];
  // The database has been replaced, so this device may hold the last copy of its leads.
  if (site && cursor && site.epoch !== cursor.epoch) await startOver(db, site.epoch);
  await setAside(db, held);
}

/** With no role the panel locks at once, and the downloads wait for `putAway`. */
async function changeRole(db: Store, role: Role | undefined): Promise<void> {
  const former = await roleOfDownloads(db);
  if (role) await db.meta.delete('lostRole');
  else if (former) await setMeta(db, 'lostRole', former);
  if (role && role !== former) await (role === 'admin' ? readAgain : dropDownloads)(db);
}

/** Hands the sync engine a new session or token. Downloads go when the person changes, or their role narrows. */
export function saveAccount(account: Account, db = deviceStore): Promise<void> {
  return inAllTables(db, async () => {
    const [held, role] = [await getMeta(db, 'account'), account.role];
    if (dequal(held, account)) return;
    if (held) await (held.userId === account.userId ? changeRole(db, role) : makeWay(db, held));
    await (role ? takeBack(db, account.email, role) : relayCreated(db));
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

/** The server has said that this session is over, so it counts as having lost its role. */
export function endSession(seen: Account, db = deviceStore): Promise<void> {
  return updateAccount(seen, { role: undefined, refreshToken: undefined, tokenRefused: true }, db);
}

/** The account that has no role, while the store still holds its downloads or its queue. */
export async function readLockedOut(db: Store): Promise<Account | undefined> {
  const account = await getMeta(db, 'account');
  if (!account || account.role) return undefined;
  const queued = (await db.actions.count()) + (await db.uploads.count());
  return queued > 0 || (await getMeta(db, 'lostRole')) ? account : undefined;
}

/**
 * Removes the downloads of an account that has no role, and sets its unsent work aside. `newEpoch` says that the
 * database has been replaced since `cursor`: the leads may then be the last copy, and are set aside too.
 */
export function putAway(db: Store, cursor?: Cursor, newEpoch?: string): Promise<void> {
  return inAllTables(db, async () => {
    const account = await readLockedOut(db);
    if (!account || !dequal(await getMeta(db, 'cursor'), cursor)) return;
    if (newEpoch) await startOver(db, newEpoch);
    await setAside(db, account);
  });
}

const isEdit = (action: Action): boolean =>
  isCommand(action) ? action.command !== 'create' : action.kind !== 'notice';

/** How much signing out would lose. An account with no role has its work set aside. */
export async function countUnsent(db = deviceStore): Promise<{ edits: number; orphans: number }> {
  const email = (await getMeta(db, 'account'))?.email;
  const own = (await readSetAside(db)).filter((held) => held.email === email);
  const gestures = (actions: Action[]): Set<string> =>
    new Set(actions.filter(isEdit).map(({ gesture, target }) => `${gesture} ${target}`));
  const queued = gestures(await db.actions.toArray()).size + (await db.uploads.count());
  const resends = await unsentResends(db);
  const aside = own.flatMap((held) => [
    ...gestures(held.actions),
    ...held.uploads,
    ...held.resends,
  ]);
  return {
    edits: queued + resends.length + aside.length,
    orphans: (await db.orphans.count()) + own.flatMap(({ orphans }) => orphans).length,
  };
}

/**
 * Signing out removes the token, the downloaded leads and unsent actions, which can hold notes
 * about people on a tablet that others use. Unsent leads stay queued.
 */
export function forgetAccount(db = deviceStore): Promise<void> {
  return inAllTables(db, async () => {
    await dropUnsent(db);
    await dropDownloads(db);
    const account = await getMeta(db, 'account');
    if (account) await dropSetAside(db, account.email);
    await endLifetimes(db, 'session');
  });
}

/**
 * Stores a reply only if whoever asked is still signed in with the same role, in the same transaction as that
 * check. Otherwise a pull that lands after sign-out would put the leads back on a shared tablet.
 */
export function ifStillSignedIn(
  db: Store,
  asked: Account,
  work: (account: Account) => Promise<void>,
): Promise<void> {
  return inAllTables(db, async () => {
    const account = await getMeta(db, 'account');
    if (account?.userId === asked.userId && account.role === asked.role) await work(account);
  });
}

/** A reply that was made for another role only says that the role has changed. */
export function saveReply(
  db: Store,
  asked: Account,
  role: Role,
  save: () => Promise<void>,
): Promise<void> {
  return ifStillSignedIn(db, asked, (account) =>
    role === account.role ? save() : saveAccount({ ...account, role }, db),
  );
}
