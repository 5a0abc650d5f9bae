import { webhookBody } from '@/domain/capture/webhook';
import { withE164 } from '@/domain/formats/phone';
import { failureOf } from '@/domain/sync/failure';
import { readLine, readPending } from '@/store/outbox/order';
import { closeDeliveries } from '@/store/outbox/outbox';
import { hasPending, recordFailure } from '@/store/outbox/receipts';
import { ANSWERING_MS, type Delivery, SUPABASE } from '@/store/records';
import type { Step, SyncContext } from '../context';
import { findErased, IDS_A_CALL } from './find-erased';
import { submitStep } from './submit';

/** Someone may be erased while their post waits. If the server cannot say, the webhook does not wait for it. */
async function dropErased({ db, backend }: SyncContext, url: string, ids: string[]): Promise<void> {
  const erased = await findErased(backend, ids).catch(() => []);
  await closeDeliveries(db, [...erased], url);
}

function webhookStep(context: SyncContext, url: string): Step {
  const { db, backend, clock } = context;
  let line: Delivery[] = [];
  /** How many at the end of the line have waited, and have yet to be checked for an erasure. */
  let unchecked = 0;
  return async () => {
    if (line.length === 0) {
      // Those tried least go first, so that none can block the rest.
      line = (await readLine(db, url)).sort((a, b) => a.attempts - b.attempts);
      unchecked = line.some(({ attempts }) => attempts > 0) ? line.length : 0;
    }
    if (unchecked > 0 && unchecked === line.length) {
      unchecked -= Math.min(unchecked, IDS_A_CALL);
      await dropErased(
        context,
        url,
        line.slice(0, IDS_A_CALL).map(({ id }) => id),
      );
    }
    const next = line.shift();
    if (!next) return false;
    const [{ lead } = {}] = await readPending(db, url, [next.id]);
    if (!lead) return true;
    // A webhook gets a lead once, so it waits for the answers that may follow. A longer wait is a wrong clock.
    const wait = (lead.openUntil ?? 0) - clock.now();
    if (wait > 0 && wait <= ANSWERING_MS) return line.length > 0;
    try {
      await backend.postWebhook(url, webhookBody({ ...lead, data: withE164(lead.data ?? {}) }));
    } catch (error) {
      line = [];
      await recordFailure(db, [lead], url, failureOf(error));
      throw error;
    }
    await closeDeliveries(db, [lead.id], url);
    return true;
  };
}

/** Sends a destination the next of its queued leads. */
export function deliveryStep(context: SyncContext, destination: string): Step {
  const step = destination === SUPABASE ? submitStep(context) : webhookStep(context, destination);
  let sending = false;
  // Reading the line opens the store for writing, which an idle device has no need to do.
  return async () =>
    (sending = (sending || (await hasPending(context.db, destination))) && (await step()));
}
