import { use } from 'react';
import type { NewLead } from '@/domain/leads/lead';
import { webhooksFor } from '@/domain/leads/webhook';
import { queueLead } from '@/store/outbox/outbox';
import { DirectSendContext } from './direct-send';

export interface Confirmed {
  lead: NewLead;
  /** It could not be stored here, and the server has it instead. */
  sentDirectly: boolean;
}

/** The one path of both forms. It rejects only when the lead is neither stored nor received. */
export function useSubmit(configuredWebhook: string): (lead: NewLead) => Promise<Confirmed> {
  const sendDirect = use(DirectSendContext);

  return async (lead) => {
    const webhooks = webhooksFor(lead.form_id, configuredWebhook);
    const sentDirectly = await queueLead(lead, webhooks).then(
      () => false,
      () => sendDirect(lead, webhooks).then(() => true),
    );
    return { lead, sentDirectly };
  };
}
