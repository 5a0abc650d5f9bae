import { use } from 'react';
import type { NewLead } from '@/domain/leads/lead';
import { queueLead } from '@/store/outbox/queue-lead';
import { ANSWERING_MS } from '@/store/records';
import { DirectSendContext } from './direct-send';

export interface Confirmed {
  lead: NewLead;
  /** The server's answer, if it could not be stored here and was sent instead. */
  sentDirectly?: 'received' | 'waitlisted';
}

/** The one path of both forms. It rejects only when the lead is neither stored nor received. */
export function useSubmit(
  webhooks: readonly string[],
  awaitsAnswers: boolean,
): (lead: NewLead) => Promise<Confirmed> {
  const sendDirect = use(DirectSendContext);

  return async (lead) => {
    const queued = awaitsAnswers ? { ...lead, openUntil: Date.now() + ANSWERING_MS } : lead;
    const sentDirectly = await queueLead(queued, webhooks).then(
      () => undefined,
      () => sendDirect(lead, webhooks),
    );
    return { lead, sentDirectly };
  };
}
