import { DEADLINE_MS } from '@/remote/transport';
import { deviceStore as db } from '@/store/database';
import { isUploadUrl, unsentPicture } from '@/store/documents/upload-address';

const cacheName = 'pictures';

const absolute = (url: string): string => new URL(url, location.origin).href;

/** How a document would name this address: one on the site's own origin is stored as a path. */
const asStored = (url: string): string[] => [url, url.replace(location.origin, '')];

async function fromStore(url: string): Promise<Response | undefined> {
  const stored = asStored(url).find(isUploadUrl);
  const picture = stored && (await unsentPicture(db, stored).catch(() => undefined));
  return picture ? new Response(picture) : undefined;
}

/** The service worker's answer for a picture that is not part of the build. */
export async function servePicture(request: Request): Promise<Response> {
  const { url } = request;
  return (await caches.match(url, { cacheName })) ?? (await fromStore(url)) ?? fetch(request);
}

async function cachePicture(cache: Cache, url: string): Promise<void> {
  const [held, isUpload] = [await cache.match(url), asStored(url).some(isUploadUrl)];
  // An upload's address never gets other bytes. Any other may, so it is fetched again.
  if (held && isUpload) return;
  try {
    // Other hosts seldom allow CORS. Their answer is then opaque, which an <img> can still show.
    const mode = isUpload ? 'cors' : 'no-cors';
    const response =
      (await fromStore(url)) ??
      (await fetch(url, { mode, signal: AbortSignal.timeout(DEADLINE_MS) }));
    // Storage answers 400 for a deleted upload. The site shows artwork instead, so it does not count as missing.
    if (isUpload && [400, 404].includes(response.status)) return;
    if (!response.ok && response.type !== 'opaque') throw new Error(`${url} is not on its server`);
    await cache.put(url, response);
  } catch (error) {
    if (!held) throw error;
  }
}

/** Makes `pictures` the ones that this device holds. Gives how many it could not get. */
export async function cachePictures(pictures: string[]): Promise<number> {
  const wanted = new Set(pictures.map(absolute));
  const cache = await caches.open(cacheName);
  for (const { url } of await cache.keys()) if (!wanted.has(url)) await cache.delete(url);
  const results = await Promise.allSettled([...wanted].map((url) => cachePicture(cache, url)));
  return results.filter(({ status }) => status === 'rejected').length;
}
