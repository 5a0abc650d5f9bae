import { db } from './database';
import { SUPABASE } from './records';
import { useLive } from './use-live';

export interface DeliveryProgress {
  /** `received` means that the server's receipt is stored. */
  state: 'saved' | 'received' | 'rejected';
  /** Every destination has it, webhooks included. */
  complete: boolean;
}

/** How far a submission stored on this device has got. Until the store answers, it is only saved. */
export function useDeliveryProgress(id: string): DeliveryProgress {
  const progress = useLive(
    () =>
      db.transaction('r', [db.captures, db.deliveries], async (): Promise<DeliveryProgress> => {
        const open = await db.deliveries.where({ id }).toArray();
        const received = (await db.captures.get(id))?.receivedAt !== undefined;
        const rejected = open.some(
          ({ destination, state }) => destination === SUPABASE && state === 'rejected',
        );
        return {
          state: received ? 'received' : rejected ? 'rejected' : 'saved',
          complete: open.length === 0,
        };
      }),
    [id],
  );
  return progress ?? { state: 'saved', complete: false };
}

/** Whether any submission on this device is waiting to reach the server. */
export function useHasUnsent(): boolean {
  const first = useLive(
    () => db.deliveries.where({ state: 'pending', destination: SUPABASE }).first(),
    [],
  );
  return first !== undefined;
}
