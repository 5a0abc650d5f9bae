import { deviceStore as db } from '../database';
import { type OutboxLead, SUPABASE } from '../records';
import { useLive } from '../use-live';

export interface DeliveryProgress {
  /** `received` and `waitlisted` mean that the server's receipt is stored. */
  state: 'saved' | 'received' | 'waitlisted' | 'rejected';
  /** Every destination has it, webhooks included. */
  complete: boolean;
}

/** A visitor who comes back later than this has probably come for something new. */
const RECEIPT_SHOWN_MS = 24 * 3_600_000;

function readProgress(id: string): Promise<DeliveryProgress> {
  return db.transaction('r', [db.captures, db.deliveries], async () => {
    const open = await db.deliveries.where({ id }).toArray();
    const lead = await db.captures.get(id);
    const receipt = lead?.waitlisted ? 'waitlisted' : 'received';
    const rejected = open.some(
      ({ destination, state }) => destination === SUPABASE && state === 'rejected',
    );
    return {
      state: lead?.receivedAt !== undefined ? receipt : rejected ? 'rejected' : 'saved',
      complete: open.length === 0,
    };
  });
}

/** How far a lead stored on this device has got. Until the store answers, it is only saved. */
export function useDeliveryProgress(id: string): DeliveryProgress {
  return useLive(() => readProgress(id), [id]) ?? { state: 'saved', complete: false };
}

interface EarlierDelivery {
  lead: OutboxLead;
  state: DeliveryProgress['state'];
}

async function readEarlier(): Promise<EarlierDelivery | undefined> {
  const [last, waiting] = await Promise.all([
    db.captures.orderBy('captured_at').last(),
    db.deliveries.where({ state: 'pending', destination: SUPABASE }).first(),
  ]);
  const unsent = waiting && (await db.captures.get(waiting.id));
  if (unsent) return { lead: unsent, state: 'saved' };
  // Leads from a stand or a rescue file are left out, because other people filled them in.
  if (!last || last.context.device_id) return undefined;
  if (Date.now() - (last.receivedAt ?? Infinity) > RECEIPT_SHOWN_MS) return undefined;
  const { state } = await readProgress(last.id);
  return state === 'saved' ? undefined : { lead: last, state };
}

/** The delivery state of the forms filled in on this device in the last day. */
export function useEarlierDelivery(): EarlierDelivery | undefined {
  return useLive(readEarlier, []);
}
