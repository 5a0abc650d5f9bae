import type { Failure } from '@/domain/failure';
import type { Store } from './database';
import { closeDeliveries } from './outbox';
import { type Capture, SUPABASE } from './records';

/** What a destination should be sent next. Those tried least go first, so none can block the rest. */
export function nextCaptures(db: Store, destination: string, limit: number): Promise<Capture[]> {
  return db.transaction('r', [db.deliveries, db.captures], async () => {
    const keys = await db.deliveries
      .where('[state+destination+attempts]')
      .between(['pending', destination, 0], ['pending', destination, Infinity])
      .limit(limit)
      .primaryKeys();
    const captures = await db.captures.bulkGet(keys.map(([id]) => id));
    return captures.filter((capture) => capture !== undefined);
  });
}

/** Every destination with something pending, found without reading the queue itself. */
export async function pendingDestinations(db: Store): Promise<string[]> {
  const found: string[] = [];
  for (;;) {
    const next = await db.deliveries
      .where('[state+destination+attempts]')
      .between(['pending', found.at(-1) ?? '', Infinity], ['pending', []])
      .first();
    if (!next) return found;
    found.push(next.destination);
  }
}

export function recordFailure(
  db: Store,
  sent: readonly Capture[],
  destination: string,
  failure: Failure,
): Promise<void> {
  return db.transaction('rw', db.deliveries, async () => {
    const open = await db.deliveries.bulkGet(sent.map(({ id }) => [id, destination]));
    await db.deliveries.bulkPut(
      open
        .filter((delivery) => delivery !== undefined)
        .map((delivery) => ({ ...delivery, attempts: delivery.attempts + 1, failure })),
    );
  });
}

/** Only the server's explicit reason parks a submission. It keeps its data, to be seen and exported. */
export async function recordRejection(db: Store, id: string, reason: string): Promise<void> {
  await db.deliveries.update([id, SUPABASE], { state: 'rejected', reason, failure: undefined });
}

/** A receipt covers what was sent. If the visitor was rated meanwhile, the delivery stays open. */
export function recordReceipts(db: Store, sent: readonly Capture[], now: number): Promise<void> {
  return db.transaction('rw', [db.captures, db.deliveries, db.meta], async () => {
    const held = await db.captures.bulkGet(sent.map(({ id }) => id));
    await db.captures.bulkPut(
      held
        .filter((capture) => capture !== undefined)
        .map((capture) => ({ ...capture, receivedAt: capture.receivedAt ?? now })),
    );
    const covered = sent.filter(({ rating }, at) => held[at]?.rating?.version === rating?.version);
    await closeDeliveries(
      db,
      covered.map(({ id }) => id),
      SUPABASE,
    );
  });
}
