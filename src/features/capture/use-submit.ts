import { use } from 'react';
import type { NewLead } from '@/domain/capture/lead';
import type { Received } from '@/domain/capture/receipt';
import type { AskedSlot } from '@/domain/capture/slots';
import { queueLead } from '@/store/outbox/queue-lead';
import { ANSWERING_MS } from '@/store/records';
import { DirectSendContext } from './direct-send';

export interface Confirmed {
  lead: NewLead;
  slot?: AskedSlot;
  /** The server's answer, if it could not be stored here and was sent instead. */
  sentDirectly?: Received;
}

/** The one path of both forms. It rejects only when the lead is neither stored nor received. */
export function useSubmit(
  webhooks: readonly string[],
  awaitsAnswers: boolean,
): (lead: NewLead, slot?: AskedSlot) => Promise<Confirmed> {
  const sendDirect = use(DirectSendContext);

  return async (lead, slot) => {
    const queued = {
      ...lead,
      ...(slot && { slot }),
      ...(awaitsAnswers && { openUntil: Date.now() + ANSWERING_MS }),
    };
    const sentDirectly = await queueLead(queued, webhooks).then(
      () => undefined,
      () => sendDirect(lead, webhooks),
    );
    return { lead, slot, sentDirectly };
  };
}
