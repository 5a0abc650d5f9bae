import { BATCH_LIMIT, type OutgoingLead } from '@/domain/capture/lead';
import { withE164 } from '@/domain/formats/phone';
import { pause } from '@/domain/pause';
import { failureOf, SyncError } from '@/domain/sync/failure';
import type { Receipt } from '@/remote/replies';
import { readLine, readPending } from '@/store/outbox/order';
import {
  recordFailure,
  recordReceipts,
  recordRejection,
  recordStrike,
} from '@/store/outbox/receipts';
import { type Delivery, type OutboxLead, SUPABASE } from '@/store/records';
import type { Step, SyncContext } from '../context';
import { BatchSize } from './batch-size';

// A slot's places go to the bookings that reach the server first. So a lead is sent only with, or
// after the receipt of, every lead that was taken before it. That holds however many tabs are sending.

/** The one exception: the others stop waiting for a lead with this many strikes. It takes about two minutes. */
const STRIKES_LIMIT = 8;

/** On a healthy link, a long queue prepares and stores some batches while the server takes another. */
const BATCHES_A_STEP = 4;

const ITEMS_A_TASK = 25;

const isStuck = ({ strikes = 0 }: Delivery): boolean => strikes >= STRIKES_LIMIT;

/** Working out phone numbers is slow, and the page has taps to answer. */
async function toItems(leads: OutboxLead[]): Promise<OutgoingLead[]> {
  const items: OutgoingLead[] = [];
  for (const { id, form_id, data, context, captured_at, rating } of leads) {
    if (items.length > 0 && items.length % ITEMS_A_TASK === 0) await pause();
    items.push({ id, form_id, data: data && withE164(data), context, captured_at, rating });
  }
  return items;
}

interface FailedBatch {
  sent: OutboxLead[];
  error: unknown;
}

/** Sends Supabase the next of the queued leads. */
export function submitStep({ db, backend, clock }: SyncContext): Step {
  const size = new BatchSize();
  /** What is left of the queue as it was last read. Whatever came since is later than all of it. */
  let line: Delivery[] = [];

  async function call(sent: OutboxLead[], items: OutgoingLead[]): Promise<Map<string, Receipt>> {
    try {
      const receipts = await size.attempt(sent.length, () => backend.submit(items));
      const answers = new Map(receipts.map((receipt) => [receipt.id, receipt]));
      // Only a receipt that names the id counts.
      if (sent.some(({ id }) => !answers.has(id))) throw new SyncError({ kind: 'reply' });
      return answers;
    } catch (error) {
      await recordFailure(db, sent, SUPABASE, failureOf(error));
      throw error;
    }
  }

  async function record(sent: OutboxLead[], answers: Map<string, Receipt>): Promise<void> {
    const received = sent.filter(({ id }) => answers.get(id)?.status === 'received');
    await recordReceipts(db, received, clock.now(), answers);
    for (const { id } of sent) {
      const answer = answers.get(id);
      if (answer?.status === 'rejected') await recordRejection(db, id, answer.reason);
    }
  }

  /** Sends batches of `each`, one after another, and stops at the first that fails. */
  async function send(deliveries: Delivery[], each: number): Promise<FailedBatch | undefined> {
    const ids = deliveries.map(({ id }) => id);
    const leads = (await readPending(db, SUPABASE, ids)).map(({ lead }) => lead);
    const outcomes: Promise<FailedBatch | void>[] = [];
    let previous: Promise<unknown> = Promise.resolve();
    for (let at = 0; at < leads.length; at += each) {
      const sent = leads.slice(at, at + each);
      const items = at === 0 ? toItems(sent) : pause().then(() => toItems(sent));
      const answered = Promise.all([items, previous]).then(([ready]) => call(sent, ready));
      previous = answered;
      outcomes.push(
        answered.then((answers) => record(sent, answers)).catch((error) => ({ sent, error })),
      );
    }
    return (await Promise.all(outcomes)).find((outcome) => outcome !== undefined);
  }

  /** A batch is to blame only if the server answers an empty one. Otherwise it is the link, or the server. */
  async function isToBlame({ error }: FailedBatch): Promise<boolean> {
    if (!(error instanceof SyncError)) return false;
    // An empty batch is never over the rate limit.
    if (error.failure.kind === 'status' && error.failure.status === 429) return false;
    return backend.submit([]).then(
      (receipts) => receipts.length === 0,
      () => false,
    );
  }

  return async () => {
    const queue = line.length > 0 ? line : await readLine(db, SUPABASE);
    // If this step fails, the next one starts again from the first lead.
    line = [];
    let stillStuck: FailedBatch | undefined;
    for (const stuck of queue.filter(isStuck)) stillStuck = (await send([stuck], 1)) ?? stillStuck;
    const others = queue.filter((delivery) => !isStuck(delivery));
    if (others.length === 0) {
      if (stillStuck) throw stillStuck.error;
      return queue.length > 0;
    }

    const count = size.current === BATCH_LIMIT ? BATCH_LIMIT * BATCHES_A_STEP : size.current;
    const failed = await send(others.slice(0, count), size.current);
    if (!failed) {
      line = others.slice(count);
      return true;
    }
    // A lead that holds up no other needs no blame.
    if (others.length > 1 && (await isToBlame(failed))) {
      size.halve(failed.sent.length);
      if (failed.sent.length > 1) return true;
      for (const { id } of failed.sent) await recordStrike(db, id);
    }
    throw failed.error;
  };
}
