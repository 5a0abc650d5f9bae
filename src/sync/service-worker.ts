import { createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { drainOutbox } from './drain';
import { OUTBOX_SYNC_TAG } from './sync-tag';

declare const self: {
  __WB_MANIFEST: Parameters<typeof precacheAndRoute>[0];
  clients: { claim(): Promise<void> };
  addEventListener(
    type: 'activate' | 'sync',
    listener: (event: { tag?: string; waitUntil(work: Promise<void>): void }) => void,
  ): void;
};

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/shell.html'), {
    denylist: [/^\/(rest|auth|storage)\/v1\//, /^[^?]*\.\w+(\?|$)/],
  }),
);
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('sync', (event) => {
  if (event.tag === OUTBOX_SYNC_TAG) event.waitUntil(drainOutbox());
});
