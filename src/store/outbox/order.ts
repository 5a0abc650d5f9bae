import type { Store } from '../database';
import type { Delivery, OutboxLead } from '../records';
import { pendingFor } from './receipts';

type Ordered = Pick<OutboxLead, 'position'>;

export function inOrderTaken<Lead extends Ordered>(leads: readonly Lead[]): Lead[] {
  return leads.toSorted((a, b) => (a.position ?? 0) - (b.position ?? 0));
}

/** Reading a very long queue at once would keep the page from answering taps. */
const READ_AT_ONCE = 500;

/** Those of `ids` that the destination still awaits, in the order asked. */
export function readPending(
  db: Store,
  destination: string,
  ids: readonly string[],
): Promise<{ lead: OutboxLead; delivery: Delivery }[]> {
  return db.transaction('r', [db.captures, db.deliveries], async () => {
    const [leads, deliveries] = await Promise.all([
      db.captures.bulkGet([...ids]),
      db.deliveries.bulkGet(ids.map((id) => [id, destination])),
    ]);
    return leads.flatMap((lead, at) => {
      const delivery = deliveries[at];
      return lead && delivery?.state === 'pending' ? { lead, delivery } : [];
    });
  });
}

/** Every delivery that a destination awaits, in the order that the leads were taken. */
export async function readLine(db: Store, destination: string): Promise<Delivery[]> {
  // Chromium clears the index entries of deleted rows only while it may write. Otherwise every
  // later look at the queue would step over them.
  const keys = await db.transaction('rw', db.deliveries, () =>
    pendingFor(db, destination).primaryKeys(),
  );
  const line: (Ordered & { delivery: Delivery })[] = [];
  for (let at = 0; at < keys.length; at += READ_AT_ONCE) {
    const ids = keys.slice(at, at + READ_AT_ONCE).map(([id]) => id);
    for (const { lead, delivery } of await readPending(db, destination, ids)) {
      line.push({ position: lead.position, delivery });
    }
  }
  return inOrderTaken(line).map(({ delivery }) => delivery);
}
