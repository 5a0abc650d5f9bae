import { useEffect, useState } from 'react';
import { type DeviceFacts, ROOM_MB } from '@/domain/stand/readiness';
import { useUpdateWaiting } from '@/store/browser/activity';
import { isAppleHomeScreenApp, isInstalledApp } from '@/store/browser/installation';
import { useParts } from '../parts';

const REPEAT_MS = 1000;
const PROBE = 'room-probe';

type Standing = Pick<DeviceFacts, 'installed' | 'persisted' | 'staysAwake'>;

/**
 * Before iPadOS 18.4 a home-screen app is offered a wake lock that does nothing. Its user agent
 * need not give the version, but iterator helpers came in that same release.
 */
function hasWorkingWakeLock(): boolean {
  return (
    Boolean(navigator.wakeLock) &&
    (!isAppleHomeScreenApp() || Boolean(Reflect.get(window, 'Iterator')))
  );
}

async function askBrowser(): Promise<Standing> {
  const persisted = await navigator.storage?.persisted?.().catch(() => false);
  return {
    installed: isInstalledApp(),
    persisted: persisted ?? false,
    staysAwake: hasWorkingWakeLock(),
  };
}

/** Space is tested by writing. To resist fingerprinting, `storage.estimate()` does not report it truly. */
async function tryRoom(): Promise<boolean> {
  try {
    const cache = await caches.open(PROBE);
    await cache.put(PROBE, new Response(new Uint8Array(ROOM_MB * 2 ** 20)));
    return true;
  } catch {
    return false;
  } finally {
    await globalThis.caches?.delete(PROBE);
  }
}

/** Runs a costly measurement once, and again on request. It is undefined meanwhile. */
function useMeasure<Result>(measure: () => Promise<Result>): [Result | undefined, () => void] {
  const [result, setResult] = useState<Result>();
  const wanted = result === undefined;
  useEffect(() => {
    if (wanted) measure().then(setResult, console.error);
  }, [wanted, measure]);
  return [result, () => setResult(undefined)];
}

interface Device {
  facts?: DeviceFacts;
  downloadAgain: () => void;
  tryRoomAgain: () => void;
}

/** The browser is asked again and again: most remedies happen outside the app and announce nothing. */
export function useDeviceFacts(): Device {
  const [missingFiles, downloadAgain] = useMeasure(useParts().completeOfflineCopy);
  const [hasRoom, tryRoomAgain] = useMeasure(tryRoom);
  const updateWaiting = useUpdateWaiting();
  const [standing, setStanding] = useState<Standing>();

  useEffect(() => {
    const read = (): void => void askBrowser().then(setStanding);
    read();
    const timer = setInterval(read, REPEAT_MS);
    return () => clearInterval(timer);
  }, []);

  return {
    facts: standing && { ...standing, missingFiles, hasRoom, updateWaiting },
    downloadAgain,
    tryRoomAgain,
  };
}
