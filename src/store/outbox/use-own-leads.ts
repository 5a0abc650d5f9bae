import { dayOf } from '@/domain/formats/time';
import { deviceStore as db } from '../database';
import { getMeta } from '../meta';
import type { OutboxLead } from '../records';
import { useLive } from '../use-live';
import { type DeliveryProgress, readProgress } from './use-delivery';

/** A visitor who comes back later than this has probably come for something new. */
const RECEIPT_SHOWN_MS = 24 * 3_600_000;

/** One visitor sends a few. A tablet or an admin's device may hold thousands. */
const MOST_READ = 20;

export interface OwnLead {
  lead: OutboxLead;
  state: DeliveryProgress['state'];
}

/** Other people filled in those of a stand, a rescue file or a resend. */
export function isOwn({ context, resent }: OutboxLead): boolean {
  return !context.device_id && !context.manual_source && !resent;
}

function stillMatters({ receivedAt, slot, gone, repeated }: OutboxLead, now: number): boolean {
  if (receivedAt === undefined || Date.now() - receivedAt < RECEIPT_SHOWN_MS) return true;
  return slot !== undefined && !gone && !repeated && slot.date >= dayOf(now);
}

async function readOwnLeads(): Promise<OwnLead[]> {
  const latest = await db.captures.orderBy('captured_at').reverse().limit(MOST_READ).toArray();
  const now = Date.now() + ((await getMeta(db, 'clockOffset')) ?? 0);
  const leads = latest.filter((lead) => isOwn(lead) && stillMatters(lead, now));
  return Promise.all(
    leads.map(async (lead) => ({ lead, state: (await readProgress(lead.id)).state })),
  );
}

/** What this device's visitor sent, newest first: all that is unsent, recent receipts, and bookings to come. */
export function useOwnLeads(): OwnLead[] {
  return useLive(readOwnLeads, []) ?? [];
}

/** When a lead was taken, as it is stored: by the server's clock, where this device knew it. */
export function useCapturedAt(id: string): string | undefined {
  return useLive(async () => (await db.captures.get(id))?.captured_at, [id]);
}
