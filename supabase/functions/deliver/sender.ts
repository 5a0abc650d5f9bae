import { generateVAPIDKeys } from 'web-push';
import type { Call } from '../_shared/database.ts';
import type { Delivery, Lease } from './lease.ts';
import { type MailOptions, sendMails } from './mail/send.ts';
import { type SourceLease, workOnSource } from './meta-leads.ts';
import { sendStage } from './meta-stages.ts';
import { type Attempt, checkAddress, type Outcome, post } from './post.ts';
import { pushPosts, signToken } from './push.ts';
import { webhookPosts } from './webhook.ts';

export interface SenderOptions extends MailOptions {
  call: Call;
  /** Asked before each lease, with how many deliveries this sender has tried so far. */
  shouldStop(tried: number): boolean;
  /** Meta's Graph API, with its version. */
  graphUrl: string;
  deadlineMs?: number;
}

/** For each destination. */
export const POSTS_AT_ONCE = 8;
const DEADLINE_MS = 15_000;
/** No post starts later than this, so the last one ends within the lease. The rest wait for it to end. */
const STARTING_MS = 15_000;

/** A lead that is fetched is also read and stored by itself, which takes the processor of about this many deliveries. */
const COST_OF_FETCH = 3;

/** The same for a mail, which has a connection of its own. */
const COST_OF_MAIL = 5;

interface Found {
  due: string[];
  sources: string[];
  has_keys: boolean;
}

interface Sent {
  outcomes: Outcome[];
  /** A token for a push service, if one had to be signed. */
  newToken?: string;
}

async function sendLease(lease: Lease, options: SenderOptions): Promise<Sent> {
  const { deadlineMs = DEADLINE_MS } = options;
  if (lease.kind === 'mail') return { outcomes: await sendMails(lease, options, deadlineMs) };
  const lastStart = Date.now() + STARTING_MS;
  const url = lease.kind === 'meta' ? options.graphUrl : lease.url;
  const refusal = await checkAddress(url, options, deadlineMs);
  if (refusal) return { outcomes: lease.deliveries.map(({ id }) => ({ id, ...refusal })) };

  let newToken: string | undefined;
  let send: (delivery: Delivery) => Promise<Attempt>;
  if (lease.kind === 'meta') {
    const graph = { url, token: lease.meta_token, deadlineMs };
    send = (delivery) => sendStage(graph, lease.dataset, delivery);
  } else {
    const write =
      lease.kind === 'push'
        ? pushPosts(lease, () => lease.token ?? (newToken ??= signToken(lease)))
        : webhookPosts(lease);
    send = async (delivery) => post(url, await write(delivery), deadlineMs);
  }
  const waiting = lease.deliveries.values();
  const outcomes: Outcome[] = [];
  let gone = false;
  const postInTurn = async (): Promise<void> => {
    for (const delivery of waiting) {
      const attempt = await send(delivery).catch(
        // A browser's key that is no point on the curve, say. It must not hold up the others.
        (error: unknown): Attempt => ({ error: 'network', reply: String(error) }),
      );
      outcomes.push({ id: delivery.id, ...attempt });
      gone ||= attempt.status === 410;
      if (gone || Date.now() > lastStart) return;
    }
  };
  await Promise.all(Array.from({ length: POSTS_AT_ONCE }, postInTurn));
  return { outcomes, newToken };
}

/**
 * Gives the function that sends whatever is due, and resolves when that is done. Each destination
 * and source has a loop of its own, so call it again at any time: a slow one delays no other. Any number of
 * senders may run at once.
 */
export function createSender(options: SenderOptions): () => Promise<void> {
  const { call, shouldStop } = options;
  const busy = new Set<string>();
  let tried = 0;

  async function drain(destination: string): Promise<void> {
    while (!shouldStop(tried)) {
      const lease = await call<Lease | null>('lease_deliveries', { destination });
      if (!lease) return;
      tried += lease.deliveries.length * (lease.kind === 'mail' ? COST_OF_MAIL : 1);
      const { outcomes, newToken } = await sendLease(lease, options);
      await call('record_deliveries', {
        destination,
        outcomes: JSON.stringify(outcomes),
        ...(newToken && { new_token: newToken }),
      });
    }
  }

  async function fetchFrom(source: string): Promise<void> {
    const { graphUrl: url, deadlineMs = DEADLINE_MS } = options;
    while (!shouldStop(tried)) {
      const lease = await call<SourceLease | null>('lease_meta_source', { source });
      if (!lease) return;
      tried += COST_OF_FETCH * (lease.leads.length || 1);
      const refusal = await checkAddress(url, options, deadlineMs);
      const graph = { url, token: lease.token, appSecret: lease.app_secret, deadlineMs };
      await workOnSource(call, source, lease, graph, refusal);
    }
  }

  function start(ids: string[], loop: (id: string) => Promise<void>): Promise<void>[] {
    return ids
      .filter((id) => !busy.has(id))
      .map((id) => {
        busy.add(id);
        return loop(id).finally(() => busy.delete(id));
      });
  }

  return async () => {
    const { due, sources, has_keys } = await call<Found>('find_deliveries', {});
    if (!has_keys) await call('find_deliveries', { new_keys: JSON.stringify(generateVAPIDKeys()) });
    const loops = [...start(due, drain), ...start(sources, fetchFrom)];
    // A failure is passed on only once every loop has ended, so that no post is left unrecorded.
    await Promise.allSettled(loops);
    await Promise.all(loops);
  };
}
