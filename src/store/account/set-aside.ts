import type { Store } from '../database';
import { dropDownloads, dropUnsent, setLeadsAside, unsentResends } from '../lead-removal';
import { getMeta, setMeta } from '../meta';

/** Empties the store for another account, and keeps what `email` had not sent until they are back. */
export async function setAside(db: Store, email: string): Promise<void> {
  const [site, cursor] = [await getMeta(db, 'site'), await getMeta(db, 'cursor')];
  // The database has been replaced, so this device may hold the last copy of its leads.
  if (site && cursor && site.epoch !== cursor.epoch) await setLeadsAside(db);
  const resent = await unsentResends(db);
  const unsent = {
    actions: await db.actions.toArray(),
    uploads: await db.uploads.toArray(),
    orphans: await db.orphans.toArray(),
    resends: await db.captures.where('id').anyOf(resent).toArray(),
    deliveries: await db.deliveries.where('id').anyOf(resent).toArray(),
  };
  await dropUnsent(db);
  await dropDownloads(db);
  if (Object.values(unsent).every(({ length }) => length === 0)) return;
  await setMeta(db, 'setAside', [...((await getMeta(db, 'setAside')) ?? []), { email, ...unsent }]);
}

/** It goes by address, because an account has another id in a database that was made anew. */
export async function takeBack(db: Store, email: string): Promise<void> {
  const all = (await getMeta(db, 'setAside')) ?? [];
  const own = all.filter((held) => held.email === email);
  if (own.length === 0) return;
  for (const unsent of own) {
    await db.actions.bulkPut(unsent.actions);
    await db.uploads.bulkPut(unsent.uploads);
    await db.orphans.bulkPut(unsent.orphans);
    await db.captures.bulkPut(unsent.resends);
    await db.deliveries.bulkPut(unsent.deliveries);
  }
  await setMeta(
    db,
    'setAside',
    all.filter((held) => held.email !== email),
  );
}
