import { Workbox } from 'workbox-window';
import { pause } from '@/domain/pause';
import { useActivity, useUpdateWaiting } from '@/store/browser/activity';
import { maintainOfflineCopy } from './offline-copy';

const CHECK_EVERY_MS = 10 * 60_000;
const REINSTALL_EVERY_MS = 15_000;
const IDLE_AFTER_MS = 10_000;
const IDLE_CHECK_MS = 1000;

/** A video, a dialog or a field being typed in would be lost to a reload as well. */
const IN_USE = 'iframe[allow], dialog[open], [role=dialog], input:focus, textarea:focus';

/** Gives a function that says whether a reload would interrupt nobody. */
function watchIdleness(): () => boolean {
  let lastUse = -Infinity;
  for (const type of ['pointerdown', 'keydown', 'input', 'wheel']) {
    addEventListener(type, () => (lastUse = performance.now()), { capture: true, passive: true });
  }
  return () =>
    useActivity.getState().holds === 0 &&
    !document.querySelector(IN_USE) &&
    (document.hidden || performance.now() - lastUse > IDLE_AFTER_MS);
}

/** Workbox has such an event, but stops listening after one update, even one that failed to install. */
function onWaitingWorker(registration: ServiceWorkerRegistration, listener: () => void): void {
  const check = (): void => void (registration.active && registration.waiting && listener());
  const follow = (): void => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', follow);
  follow();
  check();
}

/** Installs the service worker, looks for new releases, and moves to one when this tab is idle. */
export function watchForUpdates(): void {
  // Browsers offer service workers only on HTTPS and on localhost.
  if (!('serviceWorker' in navigator)) return;
  const isIdle = watchIdleness();
  let workbox: Workbox;
  let registration: ServiceWorkerRegistration | undefined;

  async function untilIdle(): Promise<void> {
    while (!isIdle()) await pause(IDLE_CHECK_MS);
  }

  async function letUpdateIn(): Promise<void> {
    useUpdateWaiting.setState(true, true);
    await untilIdle();
    workbox.messageSkipWaiting();
  }

  async function check(): Promise<void> {
    if (registration?.active) return workbox.update();
    // A first install that loses its connection leaves no registration to update.
    workbox = new Workbox('/service-worker.js');
    registration = await workbox.register();
    if (registration) onWaitingWorker(registration, () => void letUpdateIn());
  }
  // Failing to reach the server is ordinary here, and the next check tries again.
  const tryCheck = (): void => void (document.hidden || check().catch(() => undefined));
  tryCheck();
  setInterval(tryCheck, CHECK_EVERY_MS);
  // A link that drops for a moment fails the first install, and fires no event when it is back.
  setInterval(
    () => registration?.active || registration?.installing || tryCheck(),
    REINSTALL_EVERY_MS,
  );
  addEventListener('online', tryCheck);
  document.addEventListener('visibilitychange', tryCheck);

  // Another tab may activate the new release. This tab then reloads once it is idle.
  let controlled = navigator.serviceWorker.controller !== null;
  if (controlled) maintainOfflineCopy();
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (!controlled) maintainOfflineCopy();
    // Clearing the site's data takes the worker away, and a reload offline would then find nothing.
    const replaced = navigator.serviceWorker.controller !== null;
    if (controlled && replaced) void untilIdle().then(() => location.reload());
    controlled = replaced;
  });
}
