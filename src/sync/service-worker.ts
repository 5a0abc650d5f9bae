import {
  addPlugins,
  createHandlerBoundToURL,
  matchPrecache,
  precacheAndRoute,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { drainOutbox } from './drain';
import { servePicture } from './offline-pictures';
import { isRealFile, keepOutgoingChunks, refillPrecache } from './precache';
import { OUTBOX_SYNC_TAG } from './sync-tag';
import type { ServiceWorkerScope } from './worker-scope';

declare const self: ServiceWorkerScope;

const files = self.__WB_MANIFEST;
const urls = files.map(({ url }) => new URL(url, location.origin).href);

// The manifest carries the brand's name, which an admin can change without a new build.
registerRoute('/manifest.webmanifest', ({ request }) =>
  fetch(request).catch(async () => (await matchPrecache(request.url)) ?? Response.error()),
);

addPlugins([
  {
    cacheWillUpdate: async ({ request, response }) =>
      isRealFile(request.url, response) ? response : null,
  },
]);
precacheAndRoute(files);

// Every route opens from the one shell and the store, so no cached page can show replaced text.
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/shell.html'), {
    denylist: [/^\/(rest|auth|storage)\/v1\//, /^[^?]*\.\w+(\?|$)/],
  }),
);
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
  async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
);
registerRoute(
  ({ request }) => request.destination === 'image',
  ({ request }) => servePicture(request),
);

self.addEventListener('install', (event) => event.waitUntil(keepOutgoingChunks(urls)));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('sync', (event) => {
  if (event.tag === OUTBOX_SYNC_TAG) event.waitUntil(drainOutbox());
});
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (event.data?.type === 'REFILL') {
    event.waitUntil(refillPrecache(urls).then((missing) => event.ports[0]?.postMessage(missing)));
  }
});
