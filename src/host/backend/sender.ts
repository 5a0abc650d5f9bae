import { lookup } from 'node:dns/promises';
import { GRAPH_URL } from '../../../supabase/functions/deliver/graph';
import { createSender } from '../../../supabase/functions/deliver/sender';
import type { Backend } from './backend';
import { callThrough } from './call';

const POLL_MS = 500;

/** Runs the sender beside the embedded backend, and gives the function that stops it. */
export async function startSender(
  backend: Backend,
  allowsLoopback: boolean,
  graphUrl = GRAPH_URL,
): Promise<() => void> {
  await backend.query('update private.sender set allows_loopback = $1', [allowsLoopback]);
  // This is the only sender, so the leases that a killed one held need not run out.
  for (const queue of ['deliveries', 'source_posts', 'meta_pages']) {
    await backend.query(
      `update private.${queue} set next_at = now() where next_at between now() and now() + interval '1 minute'`,
    );
  }
  let stopped = false;
  const send = createSender({
    call: callThrough(backend.query),
    resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
    allowsLoopback,
    graphUrl,
    shouldStop: () => stopped,
  });
  const report = (error: unknown): unknown => stopped || console.warn(`Sender: ${error}`);
  const timer = setInterval(() => send().catch(report), POLL_MS);
  return () => {
    stopped = true;
    clearInterval(timer);
  };
}
