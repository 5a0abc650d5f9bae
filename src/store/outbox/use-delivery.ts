import { type Received, receivedAs } from '@/domain/capture/receipt';
import { deviceStore as db } from '../database';
import { SUPABASE } from '../records';
import { useLive } from '../use-live';
import { useSentDirectly } from './submit-lead';

export interface DeliveryProgress {
  state: 'saved' | 'rejected' | Received;
  /** Every destination has it, webhooks included. */
  complete: boolean;
}

export function hasReceipt(state: DeliveryProgress['state']): state is Received {
  return state !== 'saved' && state !== 'rejected';
}

export function readProgress(id: string): Promise<DeliveryProgress> {
  return db.transaction('r', [db.captures, db.deliveries], async () => {
    const open = await db.deliveries.where({ id }).toArray();
    const lead = await db.captures.get(id);
    const rejected = open.some(
      ({ destination, state }) => destination === SUPABASE && state === 'rejected',
    );
    return {
      state: lead?.receivedAt !== undefined ? receivedAs(lead) : rejected ? 'rejected' : 'saved',
      complete: open.length === 0,
    };
  });
}

/** How far a lead confirmed on this device has got. Until the store answers, it is only saved. */
export function useDeliveryProgress(id: string): DeliveryProgress {
  const direct = useSentDirectly((answers) => answers[id]);
  const stored = useLive(() => readProgress(id), [id]);
  return (!direct && stored) || { state: direct ?? 'saved', complete: false };
}
