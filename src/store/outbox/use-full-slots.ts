import type { FairEvent } from '@/domain/content/events';
import { fullSlots, type IsFull, slotKey, type TakenSlots } from '@/domain/leads/slots';
import { deviceStore as db } from '../database';
import { getMeta } from '../meta';
import { useLive } from '../use-live';

/** The server's last count, and the bookings that it has yet to get from this device. */
async function readTaken(): Promise<TakenSlots> {
  const [taken = {}, unsent] = await Promise.all([
    getMeta(db, 'slots'),
    db.captures
      .filter(
        ({ form_id, receivedAt, resent }) => form_id === 'scheduling' && !receivedAt && !resent,
      )
      .toArray(),
  ]);
  for (const { context, data } of unsent) {
    const key = slotKey(context.event_id, data?.preferred_day, data?.preferred_time);
    taken[key] = (taken[key] ?? 0) + 1;
  }
  return taken;
}

/** The slots that this device knows to be full. Others may be too: only the server decides. */
export function useFullSlots(event: FairEvent): IsFull {
  const limited = event.slotCapacity > 0;
  return fullSlots(event, useLive(async () => (limited ? readTaken() : {}), [limited]) ?? {});
}
