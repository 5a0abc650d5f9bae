import { type Lead, outgoing, type OutgoingLead } from '@/domain/capture/lead';
import { leadsOf } from '@/domain/people/person';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { correctedData, isFlagged, withWorkOf } from '@/domain/pipeline/work';
import { deviceStore } from '../database';
import { readPeople } from '../leads/people';
import { relayLeads } from './outbox';

/** Queues leads for today's webhooks under their own ids, and says how many had one to go to. */
export async function resendLeads(
  ids: readonly string[],
  webhooksOf: (lead: OutgoingLead) => string[],
  db = deviceStore,
): Promise<number> {
  const wanted = new Set(ids);
  const leads = (await readPeople(ids, db)).flatMap((person) =>
    leadsOf<Lead>(person).flatMap((lead) => (wanted.has(lead.id) ? withWorkOf(person, lead) : [])),
  );
  const relayed = leads.map((lead) => {
    const context = {
      ...lead.context,
      event_id: lead.event_id ?? undefined,
      trap: isFlagged(lead),
      ...(isOptedOut(lead) && { marketing_opt_in: false }),
    };
    const item = outgoing({ ...lead, data: correctedData(lead), context });
    return { item, destinations: webhooksOf(item) };
  });
  await relayLeads(db, relayed);
  return relayed.filter(({ destinations }) => destinations.length > 0).length;
}
