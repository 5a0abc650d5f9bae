import type { FairEvent } from '@/domain/content/events';
import { findEvent } from '@/domain/event-addresses';
import type { LeadData } from '@/domain/leads/lead';
import { webhooksFor } from '@/domain/leads/webhook';
import type { Store } from '../database';
import { readLeads } from '../leads/leads';
import { relayLeads } from './outbox';

/** Queues leads for today's webhooks under their own ids, and says how many had one to go to. */
export async function resendLeads(
  db: Store,
  ids: readonly string[],
  contactWebhook: string,
  events: readonly FairEvent[],
): Promise<number> {
  const relayed = (await readLeads(db, ids)).map(({ id, data, context, captured_at, ...lead }) => {
    const form_id = lead.form_id === 'scheduling' ? 'scheduling' : 'contact';
    const configured =
      form_id === 'contact' ? contactWebhook : (findEvent(events, context.event)?.webhookUrl ?? '');
    return {
      item: { id, form_id, context, captured_at, data: data as LeadData } as const,
      destinations: webhooksFor(form_id, configured),
    };
  });
  await relayLeads(db, relayed);
  return relayed.filter(({ destinations }) => destinations.length > 0).length;
}
