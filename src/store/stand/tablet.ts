import { hash } from 'bcryptjs';
import { v4 as newId } from 'uuid';
import type { Store } from '../database';
import { getMeta, requestSync, setMeta, type Stand } from '../meta';
import { readQueue } from './queue';

export function inTablet<Result>(db: Store, work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', [db.meta, db.captures, db.deliveries], work);
}

/** Reads and writes in one transaction, so that a lead taken meanwhile keeps its running number. */
export function updateStand(db: Store, change: Partial<Stand>): Promise<void> {
  return db.transaction('rw', db.meta, async () => {
    const stand = await getMeta(db, 'stand');
    if (stand) await setMeta(db, 'stand', { ...stand, ...change });
  });
}

/** bcrypt salts it, and unlike `crypto.subtle` it also runs on plain HTTP. */
export function hashPin(pin: string): Promise<string> {
  return hash(pin, 8);
}

type Choices = Pick<Stand, 'deviceName' | 'event' | 'pinHash'>;

/** Leads still unsent from before stay queued, and are counted with the fair's. */
export function setUpTablet(db: Store, choices: Choices): Promise<void> {
  return inTablet(db, async () => {
    if (await getMeta(db, 'stand')) return updateStand(db, choices);
    const open = await db.deliveries.toArray();
    await db.captures
      .where('id')
      .noneOf(open.map(({ id }) => id))
      .delete();
    await setMeta(db, 'stand', { ...choices, deviceId: newId(), consultant: '', lastNumber: 0 });
    await requestSync(db);
  });
}

/** Erases the fair from the tablet, unless it holds the only copy of something. Says if it did. */
export function wipeTablet(db: Store): Promise<boolean> {
  return inTablet(db, async () => {
    if ((await readQueue(db)).unprotected > 0) return false;
    await Promise.all([db.captures.clear(), db.deliveries.clear(), db.meta.delete('stand')]);
    return true;
  });
}
