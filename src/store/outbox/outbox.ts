import { ratingVersion } from '@/domain/leads/rating';
import type { Rating, Submission, SubmissionItem } from '@/domain/leads/lead';
import type { Store } from '../database';
import { getMeta, requestSync, setMeta, type Stand } from '../meta';
import { type Capture, SUPABASE } from '../records';

function inOutbox<Result>(db: Store, work: () => Promise<Result>): Promise<Result> {
  return db.transaction('rw', [db.captures, db.deliveries, db.meta], work);
}

async function openDeliveries(
  db: Store,
  id: string,
  destinations: readonly string[],
): Promise<void> {
  await db.deliveries.bulkPut(
    destinations.map((destination) => ({ id, destination, state: 'pending', attempts: 0 })),
  );
}

/** A stand's tablet adds its own marks and its next running number. A test lead takes no number. */
function stamped(submission: Submission, stand: Stand): Submission {
  const context = {
    ...submission.context,
    event: stand.event,
    device_id: stand.deviceId,
    device_name: stand.deviceName,
    device_number: submission.context.test ? undefined : stand.lastNumber + 1,
    consultant: stand.consultant || undefined,
  };
  return { ...submission, context };
}

/**
 * Stores a visitor's submission with one delivery per destination, in one durable transaction.
 * When this resolves the lead may be confirmed. Calling it again with the same id does nothing.
 */
export function captureSubmission(
  db: Store,
  submission: Submission,
  webhooks: readonly string[],
): Promise<void> {
  return inOutbox(db, async () => {
    // A visitor is waiting, so the reads go out together, and then the writes.
    const [held, stand] = await Promise.all([db.captures.get(submission.id), getMeta(db, 'stand')]);
    if (held) return;
    const capture = stand ? stamped(submission, stand) : submission;
    const lastNumber = capture.context.device_number;
    await Promise.all([
      db.captures.add(capture),
      openDeliveries(db, submission.id, [SUPABASE, ...webhooks]),
      stand && lastNumber && setMeta(db, 'stand', { ...stand, lastNumber }),
      requestSync(db),
    ]);
  });
}

/** Queues submissions made elsewhere, under their own ids: a rescue file, or a resend to a webhook. */
export function relaySubmissions(
  db: Store,
  parcels: readonly { item: SubmissionItem; destinations: readonly string[] }[],
): Promise<void> {
  return inOutbox(db, async () => {
    for (const { item, destinations } of parcels.filter(
      (parcel) => parcel.destinations.length > 0,
    )) {
      const held = await db.captures.get(item.id);
      const rating = ratingVersion(held) > ratingVersion(item) ? held?.rating : item.rating;
      await db.captures.put({
        ...item,
        data: held?.data ?? item.data,
        receivedAt: held?.receivedAt,
        resent: held?.data ? held.resent : !destinations.includes(SUPABASE),
        rating,
      });
      await openDeliveries(db, item.id, destinations);
    }
    await requestSync(db);
  });
}

/** Rates a visitor, whether or not their submission has been sent. What is left out stays as it is. */
export function rateSubmission(
  db: Store,
  id: string,
  change: Omit<Rating, 'version'>,
): Promise<void> {
  return inOutbox(db, async () => {
    const capture = await db.captures.get(id);
    if (!capture) throw new Error(`No submission ${id} on this device`);
    const rating = { ...capture.rating, ...change, version: ratingVersion(capture) + 1 };
    await db.captures.put({ ...capture, rating });
    await openDeliveries(db, id, [SUPABASE]);
    await requestSync(db);
  });
}

export function retryDelivery(db: Store, id: string, destination: string): Promise<void> {
  return inOutbox(db, async () => {
    await db.deliveries.update([id, destination], {
      state: 'pending',
      attempts: 0,
      reason: undefined,
    });
    await requestSync(db);
  });
}

/** What counts a submission, and nothing about the person. */
function stripped({ id, form_id, captured_at, receivedAt, rating, context }: Capture): Capture {
  const { event, device_id, device_number, test } = context;
  return {
    id,
    form_id,
    captured_at,
    receivedAt,
    rating: rating && { version: rating.version, temperature: rating.temperature },
    context: { event, device_id, device_number, test },
  };
}

/**
 * Writes captures back without their delivery to `destination`, and without the personal data of
 * those that no other destination awaits. Call it in the transaction that read them.
 */
export async function settle(
  db: Store,
  captures: readonly Capture[],
  destination: string,
): Promise<void> {
  const ids = captures.map(({ id }) => id).sort();
  if (ids.length === 0) return;
  // A batch is taken in the order of its ids, so one range is far cheaper than a look-up for each.
  const open = await db.deliveries
    .where(':id')
    .between([ids[0]], [ids.at(-1), []])
    .primaryKeys();
  const awaited = new Set(open.filter(([, to]) => to !== destination).map(([id]) => id));
  await Promise.all([
    db.deliveries.bulkDelete(ids.map((id) => [id, destination])),
    db.captures.bulkPut(
      captures.map((capture) => (awaited.has(capture.id) ? capture : stripped(capture))),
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
    const captures = await db.captures.bulkGet([...ids]);
    await settle(
      db,
      captures.filter((capture) => capture !== undefined),
      destination,
    );
  });
}
