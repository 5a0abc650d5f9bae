import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { deployment } from '@/deployment';
import { isCandidatePath } from '@/domain/candidate/address';
import { OUTBOX_SYNC_TAG } from '@/sync/sync-tag';
import { openAlert, showAlert } from './alerts';
import { openCandidatePage } from './candidate-page';
import { drainOutbox } from './drain';
import { partsAlreadyHeld } from './migration';
import { openPage } from './pages';
import { askForParts, type BuildFile, wantedFiles } from './parts';
import { servePicture } from './pictures';
import { fillPrecache, isRealFile, cacheOutgoingChunks } from './precache';

declare const self: ServiceWorkerGlobalScope;

function precacheOf(files: BuildFile[]): PrecacheController {
  const controller = new PrecacheController({
    plugins: [
      {
        cacheWillUpdate: async ({ request, response }) =>
          isRealFile(request.url, response) ? response : null,
      },
    ],
  });
  controller.addToCacheList(files);
  return controller;
}

const SHELL = 'shell.html';

/** The shell holds the settings, so a worker with other settings fetches its own copy. */
const build = (self.__WB_MANIFEST as BuildFile[]).map((file) =>
  file.url === SHELL ? { ...file, revision: file.revision + JSON.stringify(deployment) } : file,
);
const precache = precacheOf(build);

async function wantedPrecache(parts: string[]): Promise<PrecacheController> {
  await askForParts(parts);
  return precacheOf(await wantedFiles(build));
}

// The manifest carries the brand's name, which an admin can change without a new build.
registerRoute('/manifest.webmanifest', ({ request }) =>
  fetch(request).catch(async () => (await precache.matchPrecache(request.url)) ?? Response.error()),
);

registerRoute(new PrecacheRoute(precache));

registerRoute(
  ({ request, url }) => request.mode === 'navigate' && isCandidatePath(url.pathname),
  ({ request }) => openCandidatePage(request),
);

// No page but the shell is cached, so none can show replaced text.
const shell = precache.createHandlerBoundToURL(`/${SHELL}`);
registerRoute(
  new NavigationRoute(async (route) => openPage(route.request, await shell({ ...route })), {
    denylist: [/^\/(rest|auth|storage|functions)\/v1\//, /^\/health(\?|$)/, /^[^?]*\.\w+(\?|$)/],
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

self.addEventListener('install', (event) => {
  const install = async (): Promise<void> => {
    const wanted = await wantedPrecache(await partsAlreadyHeld());
    await cacheOutgoingChunks(precache.getCachedURLs());
    // Workbox takes over with no deadline, and fails the install if a file still does not come.
    if ((await fillPrecache(wanted)) > 0) await wanted.install(event);
  };
  event.waitUntil(install());
});
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([precache.activate(event), self.clients.claim()])),
);
self.addEventListener('sync', (event) => {
  if (event.tag === OUTBOX_SYNC_TAG) event.waitUntil(drainOutbox());
});
self.addEventListener('push', (event) => event.waitUntil(showAlert(event.data?.json())));
self.addEventListener('notificationclick', (event) =>
  event.waitUntil(openAlert(event.notification)),
);
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') event.waitUntil(self.skipWaiting());
  if (event.data?.type === 'REFILL') {
    const filled = wantedPrecache(event.data.parts).then(fillPrecache);
    event.waitUntil(filled.then((missing) => event.ports[0]?.postMessage(missing)));
  }
});
