import { liveQuery } from 'dexie';
import { db } from '@/store/database';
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

/** Asks the browser to send the queue after the page has closed, and not to evict it meanwhile. */
async function protectQueue(): Promise<void> {
  void navigator.storage?.persist?.();
  const registration: SyncRegistration | undefined = await navigator.serviceWorker?.ready;
  // Where Background Sync is missing or blocked, the worker's timer does the job while a page is open.
  await registration?.sync?.register(OUTBOX_SYNC_TAG).catch(() => undefined);
}

export function startSync(): void {
  const wake = startWorker();
  addEventListener('online', wake);
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'visible') wake();
  });

  let wasPending = false;
  liveQuery(() =>
    db.deliveries
      .where({ state: 'pending' })
      .first()
      .catch(() => undefined),
  ).subscribe((pending) => {
    if (pending && !wasPending) void protectQueue();
    wasPending = pending !== undefined;
  });
}
