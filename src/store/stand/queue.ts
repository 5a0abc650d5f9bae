import { ratingVersion } from '@/domain/stand/rating';
import type { RescuedLead } from '@/domain/stand/rescue-file';
import type { Store } from '../database';
import { getMeta } from '../meta';
import { inOrderTaken } from '../outbox/order';
import { type OutboxLead, SUPABASE } from '../records';

/** What became of the visitors taken on this tablet. Test leads are left out of everything. */
export interface Queue {
  captured: number;
  received: number;
  pending: number;
  /** Oldest first: leads that the server or a webhook lacks, or whose latest rating the server lacks. */
  unsent: (OutboxLead & RescuedLead)[];
  /** Of those, how many are in no rescue file either. */
  unprotected: number;
  rejected: { lead: OutboxLead; reason?: string }[];
  /** Leads that the server has, but without their latest rating. */
  awaitingRating: number;
  /** Submissions that some webhook still lacks. */
  awaitingWebhook: number;
}

export function readQueue(db: Store): Promise<Queue> {
  return db.transaction('r', [db.meta, db.captures, db.deliveries], async () => {
    const [stand, all, deliveries] = await Promise.all([
      getMeta(db, 'stand'),
      db.captures.toArray(),
      db.deliveries.toArray(),
    ]);
    const leads = all.filter(({ context }) => !context.test);
    const toServer = new Map(
      deliveries.filter((row) => row.destination === SUPABASE).map((row) => [row.id, row]),
    );
    const toWebhook = new Set(
      deliveries.filter((row) => row.destination !== SUPABASE).map(({ id }) => id),
    );
    const unsent = inOrderTaken(
      leads.filter(({ id }) => toServer.has(id) || toWebhook.has(id)),
    ).map((lead) => ({ ...lead, awaits_webhook: toWebhook.has(lead.id) }));
    const received = leads.filter(({ receivedAt }) => receivedAt !== undefined);

    return {
      captured: leads.length,
      received: received.length,
      pending: leads.length - received.length,
      unsent,
      unprotected: unsent.filter((item) => stand?.exported?.[item.id] !== ratingVersion(item))
        .length,
      rejected: unsent
        .filter(({ id }) => toServer.get(id)?.state === 'rejected')
        .map((lead) => ({ lead, reason: toServer.get(lead.id)?.reason })),
      awaitingRating: received.filter(({ id }) => toServer.has(id)).length,
      awaitingWebhook: leads.filter(({ id }) => toWebhook.has(id)).length,
    };
  });
}
