import type { Rating, OutgoingLead } from '@/domain/capture/lead';
import { marksOf } from '@/domain/capture/receipt';
import { ratingVersion } from '@/domain/stand/rating';
import { deviceStore, type Store } from '../database';
import { getMeta, requestSync, setMeta } from '../meta';
import { type OutboxLead, SUPABASE } from '../records';
import { inOutbox, openDeliveries } from './queue-lead';

/** Queues leads made elsewhere, under their own ids and in the order given: a rescue file, or a resend to a webhook. */
export function relayLeads(
  db: Store,
  relayed: readonly { item: OutgoingLead; destinations: readonly string[] }[],
): Promise<void> {
  return inOutbox(db, async () => {
    let position = (await getMeta(db, 'lastPosition')) ?? 0;
    for (const { item, destinations } of relayed.filter((lead) => lead.destinations.length > 0)) {
      const held = await db.captures.get(item.id);
      const rating = ratingVersion(held) > ratingVersion(item) ? held?.rating : item.rating;
      await db.captures.put({
        ...item,
        // This device may still be sending its own copy, which must lose nothing.
        data:
          held?.data && ratingVersion(held) >= ratingVersion(item)
            ? held.data
            : (item.data ?? held?.data),
        context: held?.data ? { ...held.context, ...item.context } : item.context,
        position: held?.data ? held.position : ++position,
        receivedAt: held?.receivedAt,
        resent: !destinations.includes(SUPABASE) && (!held?.data || held.resent),
        rating,
      });
      await openDeliveries(db, item.id, destinations);
    }
    await setMeta(db, 'lastPosition', position);
    await requestSync(db);
  });
}

/** Rates a visitor, whether or not their lead has been sent. What is left out stays as it is. */
export function rateLead(
  id: string,
  change: Omit<Rating, 'version'>,
  db = deviceStore,
): Promise<void> {
  return inOutbox(db, async () => {
    const lead = await db.captures.get(id);
    if (!lead) throw new Error(`No lead ${id} on this device`);
    const rating = { ...lead.rating, ...change, version: ratingVersion(lead) + 1 };
    await db.captures.put({ ...lead, rating });
    await openDeliveries(db, id, [SUPABASE]);
    await requestSync(db);
  });
}

export function retryDelivery(id: string, destination: string, db = deviceStore): Promise<void> {
  return inOutbox(db, async () => {
    await db.deliveries.update([id, destination], {
      state: 'pending',
      attempts: 0,
      reason: undefined,
    });
    await requestSync(db);
  });
}

/** The stub of a delivered lead. It stays so that the stand can count and rate its visitors. */
function withoutPersonalData(lead: OutboxLead): OutboxLead {
  const { id, form_id, captured_at, receivedAt, slot, rating, context } = lead;
  const { event, device_id, device_number, test } = context;
  return {
    id,
    form_id,
    captured_at,
    receivedAt,
    ...marksOf(lead),
    ...(slot && { slot }),
    rating: rating && { version: rating.version, temperature: rating.temperature },
    context: { event, device_id, device_number, test },
  };
}

/**
 * Writes leads back without their delivery to `destination`, and without the personal data of
 * those that no other destination awaits. Call it in the transaction that read them.
 */
export async function finishDeliveries(
  db: Store,
  leads: readonly OutboxLead[],
  destination: string,
): Promise<void> {
  const ids = leads.map(({ id }) => id);
  const open = await Promise.all(
    ids.map((id) => db.deliveries.where(':id').between([id], [id, []]).primaryKeys()),
  );
  const awaited = new Set(open.flat().flatMap(([id, to]) => (to === destination ? [] : id)));
  await Promise.all([
    db.deliveries.bulkDelete(ids.map((id) => [id, destination])),
    db.captures.bulkPut(
      leads.map((lead) => (awaited.has(lead.id) ? lead : withoutPersonalData(lead))),
    ),
  ]);
}

/** Ends deliveries that a webhook has taken, or that an admin has given up. */
export function closeDeliveries(
  db: Store,
  ids: readonly string[],
  destination: string,
): Promise<void> {
  return inOutbox(db, async () => {
    const leads = await db.captures.bulkGet([...ids]);
    await finishDeliveries(
      db,
      leads.filter((lead) => lead !== undefined),
      destination,
    );
  });
}
