import { useEffect, useState } from 'react';
import { COUNT_MISSING_FILES } from '@/domain/worker-messages';
import { isInstalledApp } from '@/store/installation';
import type { DeviceFacts } from '../model/readiness';

const REPEAT_MS = 2000;
const ANSWER_MS = 5000;

/** Only the service worker knows which files make up the app. */
function countMissingFiles(worker: ServiceWorker): Promise<number | undefined> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<number>) => resolve(data);
    worker.postMessage({ type: COUNT_MISSING_FILES }, [port2]);
    setTimeout(() => resolve(undefined), ANSWER_MS);
  });
}

async function readDeviceFacts(): Promise<DeviceFacts> {
  const [registration, persisted, estimate] = await Promise.all([
    navigator.serviceWorker?.getRegistration().catch(() => undefined),
    navigator.storage?.persisted?.().catch(() => false),
    navigator.storage?.estimate?.().catch(() => undefined),
  ]);
  return {
    installed: isInstalledApp(),
    missingFiles: registration?.active ? await countMissingFiles(registration.active) : undefined,
    persisted: persisted ?? false,
    freeBytes: estimate?.quota === undefined ? undefined : estimate.quota - (estimate.usage ?? 0),
    updateWaiting: Boolean(registration?.active && registration.waiting),
  };
}

/** Read again and again, since most remedies happen outside the app and announce nothing. */
export function useDeviceFacts(): DeviceFacts | undefined {
  const [facts, setFacts] = useState<DeviceFacts>();
  useEffect(() => {
    const read = (): void => void readDeviceFacts().then(setFacts);
    read();
    const timer = setInterval(read, REPEAT_MS);
    return () => clearInterval(timer);
  }, []);
  return facts;
}
