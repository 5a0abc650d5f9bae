import { liveQuery } from 'dexie';
import { db } from '@/store/database';
import { protectStorage } from '@/store/use-storage-refused';
import { OUTBOX_SYNC_TAG } from '@/sync/sync-tag';
// oxlint-disable-next-line import/default -- The query makes Vite export the worker's address.
import workerUrl from '@/sync/worker?worker&url';

type SyncRegistration = ServiceWorkerRegistration & {
  sync?: { register(tag: string): Promise<void> };
};

const RESTART_MS = 5000;

/** Keeps a sync worker running. Its script can fail to load when a first visit loses its connection. */
function startWorker(): () => void {
  let worker: Worker | undefined;
  const wake = (): void => {
    if (worker) {
      worker.postMessage('wake');
      return;
    }
    worker = new Worker(workerUrl, { type: 'module' });
    worker.addEventListener(
      'error',
      () => {
        worker?.terminate();
        worker = undefined;
        setTimeout(wake, RESTART_MS);
      },
      { once: true },
    );
  };
  wake();
  return wake;
}

/** Asks the browser to send the queue even if the page closes. */
async function askForBackgroundSync(): Promise<void> {
  const registration: SyncRegistration | undefined = await navigator.serviceWorker?.ready;
  // Where Background Sync is missing or blocked, the worker's timer does the job while a page is open.
  await registration?.sync?.register(OUTBOX_SYNC_TAG).catch(() => undefined);
}

export function startSync(): void {
  const wake = startWorker();
  let pending = false;
  let askedToPersist = false;

  addEventListener('online', wake);
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) wake();
    // A browser gives up on a registration after a few tries, so leaving the page renews it.
    else if (pending) void askForBackgroundSync();
  });

  liveQuery(() =>
    db.deliveries
      .where({ state: 'pending' })
      .first()
      .catch(() => undefined),
  ).subscribe((next) => {
    if (next && !pending) void askForBackgroundSync();
    pending = next !== undefined;
    // Firefox turns this into a prompt, so a visitor whose lead goes straight through is not asked.
    if (next?.failure && !askedToPersist) {
      askedToPersist = true;
      void protectStorage();
    }
  });
}
