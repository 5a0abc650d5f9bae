import { ratingVersion } from '@/domain/leads/rating';
import type { Store } from '../database';
import { getMeta } from '../meta';
import { type Capture, SUPABASE } from '../records';

/** What became of the visitors taken on this tablet. Test leads are left out of everything. */
export interface Queue {
  captured: number;
  received: number;
  pending: number;
  /** Oldest first: submissions that the server lacks, or whose latest rating it lacks. */
  unsent: Capture[];
  /** Of those, how many are in no rescue file either. */
  unprotected: number;
  rejected: { capture: Capture; reason?: string }[];
  /** Submissions that some webhook still lacks. */
  awaitingWebhook: number;
  lastVisitor?: Capture;
}

export function readQueue(db: Store): Promise<Queue> {
  return db.transaction('r', [db.meta, db.captures, db.deliveries], async () => {
    const [stand, all, deliveries] = await Promise.all([
      getMeta(db, 'stand'),
      db.captures.toArray(),
      db.deliveries.toArray(),
    ]);
    // By running number, because the clock may be corrected in the middle of a fair.
    const captures = all
      .filter(({ context }) => !context.test)
      .sort((a, b) => (a.context.device_number ?? 0) - (b.context.device_number ?? 0));
    const toServer = new Map(
      deliveries.filter((row) => row.destination === SUPABASE).map((row) => [row.id, row]),
    );
    const toWebhook = new Set(
      deliveries.filter((row) => row.destination !== SUPABASE).map(({ id }) => id),
    );
    const unsent = captures.filter(({ id }) => toServer.has(id));
    const received = captures.filter(({ receivedAt }) => receivedAt !== undefined).length;

    return {
      captured: captures.length,
      received,
      pending: captures.length - received,
      unsent,
      unprotected: unsent.filter((item) => stand?.exported?.[item.id] !== ratingVersion(item))
        .length,
      rejected: unsent
        .filter(({ id }) => toServer.get(id)?.state === 'rejected')
        .map((capture) => ({ capture, reason: toServer.get(capture.id)?.reason })),
      awaitingWebhook: captures.filter(({ id }) => toWebhook.has(id)).length,
      lastVisitor: captures.findLast(({ context }) => context.device_id === stand?.deviceId),
    };
  });
}
