import { cacheNames } from 'workbox-core';
import { getCacheKeyForURL } from 'workbox-precaching';
import { DEADLINE_MS } from '@/remote/transport';

const OUTGOING_CACHE = 'outgoing-chunks';
/** Room for a few releases. */
const MAX_OUTGOING_CHUNKS = 400;

/** A host's fallback rule answers 200 with a page for any file. Cached, that would break the app. */
export function isRealFile(url: string, response: Response): boolean {
  const isPage = response.headers.get('content-type')?.includes('text/html') ?? false;
  return response.ok && isPage === new URL(url).pathname.endsWith('.html');
}

/**
 * Sets aside the chunks that this release replaces. Workbox deletes them when it activates, while a
 * tab with a half-filled form goes on running the old code.
 */
export async function keepOutgoingChunks(incoming: string[]): Promise<void> {
  const precache = await caches.open(cacheNames.precache);
  const outgoing = await caches.open(OUTGOING_CACHE);
  for (const { url } of await precache.keys()) {
    const replaced = new URL(url).pathname.startsWith('/assets/') && !incoming.includes(url);
    const response = replaced && (await precache.match(url));
    if (response) await outgoing.put(url, response);
  }
  const oldestFirst = await outgoing.keys();
  await Promise.all(oldestFirst.slice(0, -MAX_OUTGOING_CHUNKS).map((key) => outgoing.delete(key)));
}

/** Fetches what has gone from the precache, which Workbox fills only once. Gives how many still lack. */
export async function refillPrecache(urls: string[]): Promise<number> {
  const precache = await caches.open(cacheNames.precache);
  const held = new Set((await precache.keys()).map(({ url }) => url));
  const results = await Promise.allSettled(
    urls.map(async (url) => {
      const key = getCacheKeyForURL(url) ?? url;
      if (held.has(key)) return;
      const response = await fetch(url, { signal: AbortSignal.timeout(DEADLINE_MS) });
      if (!isRealFile(url, response)) throw new Error(`${url} is not on the server`);
      // A copy, because a navigation cannot be answered with a response that was redirected.
      await precache.put(key, new Response(response.body, response));
    }),
  );
  return results.filter(({ status }) => status === 'rejected').length;
}
