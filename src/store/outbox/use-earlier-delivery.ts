import { deviceStore as db } from '../database';
import { type OutboxLead, SUPABASE } from '../records';
import { useLive } from '../use-live';
import { type DeliveryProgress, readProgress } from './use-delivery';

/** A visitor who comes back later than this has probably come for something new. */
const RECEIPT_SHOWN_MS = 24 * 3_600_000;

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
