import { useLiveQuery } from 'dexie-react-hooks';
import { deviceStore as db } from '../database';
import { type Delivery, type OutboxLead, SUPABASE } from '../records';
import { useLive } from '../use-live';

interface WaitingDeliveries {
  total: number;
  first: { delivery: Delivery; lead?: OutboxLead }[];
}

/** The open deliveries, the rejected first. */
export function useWaitingDeliveries(limit: number): WaitingDeliveries | undefined {
  return useLiveQuery(async () => {
    const deliveries = await db.deliveries.orderBy('state').reverse().limit(limit).toArray();
    const leads = await db.captures.bulkGet(deliveries.map(({ id }) => id));
    const first = deliveries.map((delivery, at) => ({ delivery, lead: leads[at] }));
    return { first, total: await db.deliveries.count() };
  }, [limit]);
}

/** Every lead that some destination lacks. */
export async function waitingLeads(): Promise<OutboxLead[]> {
  const keys = await db.deliveries.toCollection().primaryKeys();
  const leads = await db.captures.bulkGet([...new Set(keys.map(([id]) => id))]);
  return leads.filter((lead) => lead !== undefined);
}

/** How many leads the server lacks. */
export function useUnreceivedCount(): number | undefined {
  return useLive(
    () => db.deliveries.filter(({ destination }) => destination === SUPABASE).count(),
    [],
  );
}
