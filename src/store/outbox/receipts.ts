import type { Collection } from 'dexie';
import { marksOf, type ReceiptMarks } from '@/domain/capture/receipt';
import type { Failure } from '@/domain/sync/failure';
import type { Store } from '../database';
import { type Delivery, type OutboxLead, SUPABASE } from '../records';
import { finishDeliveries } from './outbox';

export function pendingFor(db: Store, destination: string): Collection<Delivery, [string, string]> {
  return db.deliveries
    .where('[state+destination+attempts]')
    .between(['pending', destination, 0], ['pending', destination, Infinity]);
}

export async function hasPending(db: Store, destination: string): Promise<boolean> {
  return (await pendingFor(db, destination).first()) !== undefined;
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
  sent: readonly OutboxLead[],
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

export async function recordStrike(db: Store, id: string): Promise<void> {
  await db.deliveries.update([id, SUPABASE], (delivery) => {
    delivery.strikes = (delivery.strikes ?? 0) + 1;
  });
}

/** Only the server's explicit reason parks a lead. It keeps its data, to be seen and exported. */
export async function recordRejection(db: Store, id: string, reason: string): Promise<void> {
  await db.deliveries.update([id, SUPABASE], { state: 'rejected', reason, failure: undefined });
}

/** A receipt covers what was sent. If the visitor was rated meanwhile, the delivery stays open. */
export function recordReceipts(
  db: Store,
  sent: readonly OutboxLead[],
  now: number,
  receipts?: ReadonlyMap<string, ReceiptMarks & { id: string }>,
): Promise<void> {
  return db.transaction('rw', [db.captures, db.deliveries], async () => {
    const versions = new Map(sent.map(({ id, rating }) => [id, rating?.version]));
    const received = (await db.captures.bulkGet([...versions.keys()]))
      .filter((lead) => lead !== undefined)
      .map((lead) => ({
        ...lead,
        receivedAt: lead.receivedAt ?? now,
        ...marksOf(receipts?.get(lead.id)),
      }));
    const covered = ({ id, rating }: OutboxLead): boolean => versions.get(id) === rating?.version;
    await db.captures.bulkPut(received.filter((lead) => !covered(lead)));
    await finishDeliveries(db, received.filter(covered), SUPABASE);
  });
}
