// The sender as a Supabase Edge Function. It holds no key: it uses its caller's, so the database refuses a stranger.
import { callWith } from '../_shared/database.ts';
import { GRAPH_URL } from './graph.ts';
import { createSender } from './sender.ts';

declare const Deno: {
  serve(handler: (request: Request) => Promise<Response>): void;
  resolveDns(host: string, type: 'A' | 'AAAA'): Promise<string[]>;
  env: { get(name: string): string | undefined };
};
/** Supabase's runtime may stop a function that has replied, unless it is told to wait. Plain Deno lacks this, and goes on. */
declare const EdgeRuntime: { waitUntil(work: Promise<unknown>): void } | undefined;

/** A call gets 2 s of CPU and 150 s in all. pg_cron makes another for what is left. */
const [MOST_DELIVERIES, MOST_MS] = [300, 20_000];

async function resolve(host: string): Promise<string[]> {
  // A host may have only one kind of address.
  const kinds = (['A', 'AAAA'] as const).map((type) => Deno.resolveDns(host, type).catch(() => []));
  return (await Promise.all(kinds)).flat();
}

// It replies before it posts: pg_net makes no other call until this one is answered, so a slow
// receiver would hold up every alert and destination.
Deno.serve(async (request) => {
  const call = callWith(request.headers.get('apikey') ?? '');
  try {
    // A wrong key is refused here, while the caller can still be told.
    await call('find_deliveries', {});
  } catch (error) {
    const { status, message } = error as Error & { status?: number };
    if (status) return new Response(message, { status });
    throw error;
  }
  const until = Date.now() + MOST_MS;
  const send = createSender({
    call,
    resolve,
    allowsLoopback: Deno.env.get('ALLOW_LOCAL_DESTINATIONS') === '1',
    apiUrl: Deno.env.get('SUPABASE_URL'),
    graphUrl: Deno.env.get('META_GRAPH_URL') || GRAPH_URL,
    shouldStop: (tried) => tried >= MOST_DELIVERIES || Date.now() > until,
  });
  const sending = send().catch((error: unknown) => console.error('The sender stopped:', error));
  if (typeof EdgeRuntime !== 'undefined') EdgeRuntime.waitUntil(sending);
  return new Response(null, { status: 204 });
});
