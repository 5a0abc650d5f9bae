import { useEffect, useState } from 'react';
import { isInstalledApp } from '@/store/installation';
import type { DeviceFacts } from '../model/readiness';
import { useParts } from '../parts';

const REPEAT_MS = 1000;

async function askBrowser(): Promise<DeviceFacts> {
  const [registration, persisted, estimate] = await Promise.all([
    navigator.serviceWorker?.getRegistration().catch(() => undefined),
    navigator.storage?.persisted?.().catch(() => false),
    navigator.storage?.estimate?.().catch(() => undefined),
  ]);
  return {
    installed: isInstalledApp(),
    persisted: persisted ?? false,
    freeBytes: estimate?.quota === undefined ? undefined : estimate.quota - (estimate.usage ?? 0),
    updateWaiting: Boolean(registration?.active && registration.waiting),
  };
}

/** The browser is asked again and again: most remedies happen outside the app and announce nothing. */
export function useDeviceFacts(): [facts: DeviceFacts | undefined, downloadAgain: () => void] {
  const { completeOfflineCopy } = useParts();
  const [facts, setFacts] = useState<DeviceFacts>();
  const [missingFiles, setMissingFiles] = useState<number>();

  useEffect(() => {
    const read = (): void => void askBrowser().then(setFacts);
    read();
    const timer = setInterval(read, REPEAT_MS);
    return () => clearInterval(timer);
  }, []);

  const downloading = missingFiles === undefined;
  useEffect(() => {
    if (downloading) completeOfflineCopy().then(setMissingFiles, console.error);
  }, [downloading, completeOfflineCopy]);

  return [facts && { ...facts, missingFiles }, () => setMissingFiles(undefined)];
}
