import { BATCH_LIMIT, type OutgoingLead } from '@/domain/leads/lead';
import { webhookBody } from '@/domain/leads/webhook';
import { pause } from '@/domain/pause';
import { withE164 } from '@/domain/phone';
import { failureOf, SyncError } from '@/domain/sync/failure';
import { closeDeliveries } from '@/store/outbox/outbox';
import {
  hasPending,
  nextToDeliver,
  recordFailure,
  recordReceipts,
  recordRejection,
} from '@/store/outbox/receipts';
import { ANSWERING_MS, type OutboxLead, SUPABASE } from '@/store/records';
import type { Step, SyncContext } from '../context';
import { BatchSize } from './batch-size';

function toItem({ id, form_id, data, context, captured_at, rating }: OutboxLead): OutgoingLead {
  return { id, form_id, data: data && withE164(data), context, captured_at, rating };
}

const ITEMS_A_TASK = 25;

/** Working out phone numbers is slow, and the page has taps to answer. */
async function toItems(leads: OutboxLead[]): Promise<OutgoingLead[]> {
  const items: OutgoingLead[] = [];
  for (const lead of leads) {
    if (items.length > 0 && items.length % ITEMS_A_TASK === 0) await pause();
    items.push(toItem(lead));
  }
  return items;
}

/** On a healthy link, a long queue stores one batch's receipts while the server takes the next. */
const BATCHES_AT_ONCE = 4;

function submitStep({ db, backend, clock }: SyncContext): Step {
  const size = new BatchSize();

  async function submit(sent: OutboxLead[]): Promise<void> {
    try {
      const items = await toItems(sent);
      const receipts = await size.attempt(sent.length, () => backend.submit(items));
      const answers = new Map(receipts.map((receipt) => [receipt.id, receipt]));
      // Only a receipt that names the id counts.
      const received = sent.filter(({ id }) => answers.get(id)?.status === 'received');
      const waitlisted = receipts.flatMap((receipt) => ('waitlisted' in receipt ? receipt.id : []));
      await recordReceipts(db, received, clock.now(), waitlisted);
      for (const { id } of sent) {
        const answer = answers.get(id);
        if (answer?.status === 'rejected') await recordRejection(db, id, answer.reason);
      }
      if (sent.some(({ id }) => !answers.has(id))) throw new SyncError({ kind: 'reply' });
    } catch (error) {
      await recordFailure(db, sent, SUPABASE, failureOf(error));
      throw error;
    }
  }

  return async () => {
    const each = size.current;
    const queue = await nextToDeliver(
      db,
      SUPABASE,
      each === BATCH_LIMIT ? each * BATCHES_AT_ONCE : each,
    );
    const calls = Array.from({ length: Math.ceil(queue.length / each) }, async (_, at) => {
      // Each further batch starts in a task of its own.
      if (at > 0) await pause();
      return submit(queue.slice(at * each, (at + 1) * each));
    });
    // A failure is passed on only once every call has ended, so that no retry overlaps one.
    await Promise.allSettled(calls);
    await Promise.all(calls);
    return calls.length > 0;
  };
}

function webhookStep({ db, backend, clock }: SyncContext, url: string): Step {
  return async () => {
    const [lead] = await nextToDeliver(db, url, 1);
    if (!lead) return false;
    // A webhook gets a lead once, so it waits for the answers that may follow. A longer wait is a wrong clock.
    const wait = (lead.openUntil ?? 0) - clock.now();
    if (wait > 0 && wait <= ANSWERING_MS) {
      await pause(wait);
      return true;
    }
    try {
      const { data = {}, ...item } = toItem(lead);
      await backend.postWebhook(url, webhookBody({ ...item, data }));
    } catch (error) {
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
  // Taking a batch opens the store for writing, which an idle device has no need to do.
  return async () =>
    (sending = (sending || (await hasPending(context.db, destination))) && (await step()));
}
