import type { NewLead } from '@/domain/capture/lead';
import { firstName } from '@/domain/formats/text';
import { deviceStore, type Store } from '../database';
import { getMeta, requestSync, setMeta, type Visitor } from '../meta';
import { type OutboxLead, SUPABASE } from '../records';
import { withReopening } from '../reopening';
import { withStandMarks } from '../stand/marks';

const VISITORS_KEPT = 10;

export function inOutbox<Result>(db: Store, work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', [db.captures, db.deliveries, db.meta], work);
}

export async function openDeliveries(
  db: Store,
  id: string,
  destinations: readonly string[],
): Promise<void> {
  await db.deliveries.bulkPut(
    destinations.map((destination) => ({ id, destination, state: 'pending', attempts: 0 })),
  );
}

/** A booking joins the contact that it follows, so that the visitor is rated once. */
function withVisitor({ id, data, context }: NewLead, visitors: Visitor[] = []): Visitor[] {
  const known = visitors.find(({ ids }) => ids[0] === context.follows);
  if (known) return visitors.with(visitors.indexOf(known), { ...known, ids: [...known.ids, id] });
  const visitor = { ids: [id], firstName: firstName(data.name), at: Date.now(), notes: [] };
  return [visitor, ...visitors].slice(0, VISITORS_KEPT);
}

/**
 * Stores a visitor's lead with one delivery per destination, in one durable transaction.
 * When this resolves the lead may be confirmed. Calling it again with the same id does nothing.
 */
export function queueLead(
  lead: NewLead & Pick<OutboxLead, 'openUntil' | 'slot'>,
  webhooks: readonly string[],
  db = deviceStore,
): Promise<void> {
  const write = async (): Promise<void> => {
    // A visitor is waiting, so the reads go out together, and then the writes.
    const [held, stand, visitors, lastPosition = 0, offset] = await Promise.all([
      db.captures.get(lead.id),
      getMeta(db, 'stand'),
      getMeta(db, 'visitors'),
      getMeta(db, 'lastPosition'),
      getMeta(db, 'clockOffset'),
    ]);
    if (held) return;
    const marked = stand ? withStandMarks(lead, stand, stand.lastNumber + 1) : lead;
    const lastNumber = marked.context.device_number;
    // A lead that was read from a QR code has its visitor's time, which this clock had no part in.
    const captured_at =
      offset && !lead.context.handed_over
        ? new Date(Date.parse(lead.captured_at) + offset).toISOString()
        : lead.captured_at;
    await Promise.all([
      db.captures.add({ ...marked, captured_at, position: lastPosition + 1 }),
      setMeta(db, 'lastPosition', lastPosition + 1),
      openDeliveries(db, lead.id, [SUPABASE, ...webhooks]),
      stand && lastNumber && setMeta(db, 'stand', { ...stand, lastNumber }),
      stand && !lead.context.test && setMeta(db, 'visitors', withVisitor(lead, visitors)),
      requestSync(db),
    ]);
  };
  return withReopening(db, () => inOutbox(db, write));
}
