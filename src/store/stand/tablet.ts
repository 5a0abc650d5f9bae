import { hash } from 'bcryptjs';
import { v4 as newId } from 'uuid';
import { deviceStore, type Store } from '../database';
import { dropDelivered } from '../lead-removal';
import { getMeta, requestSync, setMeta, type Stand } from '../meta';

export function inTablet<Result>(db: Store, work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', [db.meta, db.captures, db.deliveries], work);
}

/** Reads and writes in one transaction, so that a lead taken meanwhile keeps its running number. */
export function updateStand(change: Partial<Stand>, db = deviceStore): Promise<void> {
  return db.transaction('rw', db.meta, async () => {
    const stand = await getMeta(db, 'stand');
    if (stand) await setMeta(db, 'stand', { ...stand, ...change });
  });
}

/** bcrypt salts it, and unlike `crypto.subtle` it also runs on plain HTTP. */
export function hashPin(pin: string): Promise<string> {
  return hash(pin, 8);
}

type Choices = Pick<Stand, 'deviceName' | 'event' | 'eventId' | 'pinHash'>;

/** Leads still unsent from before stay queued, and are counted with the fair's. */
export function setUpTablet(choices: Choices, db = deviceStore): Promise<void> {
  return inTablet(db, async () => {
    if (await getMeta(db, 'stand')) return updateStand(choices, db);
    await dropDelivered(db);
    await setMeta(db, 'stand', { ...choices, deviceId: newId(), consultant: '', lastNumber: 0 });
    await requestSync(db);
  });
}
