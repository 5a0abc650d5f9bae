import { liveQuery } from 'dexie';
import { protectStorage } from '@/store/browser/use-storage-refused';
import { deviceStore as db } from '@/store/database';
import { runEngine } from '@/sync/run';
import { OUTBOX_SYNC_TAG } from '@/sync/sync-tag';

type SyncRegistration = ServiceWorkerRegistration & {
  sync?: { register(tag: string): Promise<void> };
};

/** Asks the browser to send the queue even if the page closes. */
async function askForBackgroundSync(): Promise<void> {
  const registration: SyncRegistration | undefined = await navigator.serviceWorker?.ready;
  // Where Background Sync is missing or blocked, the engine's timer does the job while a page is open.
  await registration?.sync?.register(OUTBOX_SYNC_TAG).catch(() => undefined);
}

export function startSync(): void {
  runEngine();
  let pending = false;
  let askedToPersist = false;

  // A browser gives up on a registration after a few tries, so leaving the page renews it.
  document.addEventListener('visibilitychange', () => {
    if (document.hidden && pending) void askForBackgroundSync();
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
