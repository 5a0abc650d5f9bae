import { outgoing, type OutgoingLead } from '@/domain/capture/lead';
import { correctedData, isSpam } from '@/domain/pipeline/work';
import { deviceStore } from '../database';
import { readLeads } from '../leads/leads';
import { relayLeads } from './outbox';

/** Queues leads for today's webhooks under their own ids, and says how many had one to go to. */
export async function resendLeads(
  ids: readonly string[],
  webhooksOf: (lead: OutgoingLead) => string[],
  db = deviceStore,
): Promise<number> {
  const relayed = (await readLeads(ids, db)).map((lead) => {
    const context = { ...lead.context, event_id: lead.event_id ?? undefined, trap: isSpam(lead) };
    const item = outgoing({ ...lead, data: correctedData(lead), context });
    return { item, destinations: webhooksOf(item) };
  });
  await relayLeads(db, relayed);
  return relayed.filter(({ destinations }) => destinations.length > 0).length;
}
