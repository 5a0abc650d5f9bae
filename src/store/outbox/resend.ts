import type { LeadContext, LeadData, OutgoingLead } from '@/domain/leads/lead';
import { deviceStore } from '../database';
import { readLeads } from '../leads/leads';
import { relayLeads } from './outbox';

/** Queues leads for today's webhooks under their own ids, and says how many had one to go to. */
export async function resendLeads(
  ids: readonly string[],
  webhooksOf: (lead: OutgoingLead) => string[],
  db = deviceStore,
): Promise<number> {
  const relayed = (await readLeads(ids, db)).map(
    ({ id, form_id, data, context, captured_at, event_id }) => {
      const item: OutgoingLead = {
        id,
        form_id: form_id === 'scheduling' ? 'scheduling' : 'contact',
        data: data as LeadData,
        context: { ...(context as LeadContext), event_id: event_id ?? undefined },
        captured_at,
      };
      return { item, destinations: webhooksOf(item) };
    },
  );
  await relayLeads(db, relayed);
  return relayed.filter(({ destinations }) => destinations.length > 0).length;
}
