import type { Store } from '../database';
import { type Account, getMeta, setMeta } from '../meta';

/** Releases 1 and 2 stored an admin as `isAdmin`, and let a session that had ended keep its role. */
export async function convertAccount(db: Store): Promise<void> {
  const held: (Account & { isAdmin?: boolean }) | undefined = await getMeta(db, 'account');
  if (!held) return;
  const { isAdmin, ...account } = held;
  const role = account.role ?? (isAdmin ? 'admin' : undefined);
  const hasEnded = account.tokenRefused && !account.refreshToken;
  if (role && hasEnded) await setMeta(db, 'lostRole', role);
  await setMeta(db, 'account', { ...account, role: hasEnded ? undefined : role });
}

/** Release 1 did not note where its download began. Whatever follows the cursor counts as having come since. */
export async function convertCursor(db: Store): Promise<void> {
  const cursor = await getMeta(db, 'cursor');
  if (!cursor) return;
  const { revision, removedAfter = revision } = cursor;
  await setMeta(db, 'cursor', { ...cursor, removedAfter });
}
