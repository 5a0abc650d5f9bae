import type { PrecacheEntry } from 'workbox-precaching';

interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerEvents {
  install: WorkerEvent;
  activate: WorkerEvent;
  sync: WorkerEvent & { tag: string };
  message: WorkerEvent & MessageEvent<{ type?: string } | undefined>;
}

/** The parts of a service worker's global scope in use. Its own type library clashes with the DOM's. */
export interface ServiceWorkerScope {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
}
