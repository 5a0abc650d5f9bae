import { liveQuery } from 'dexie';
import { useSyncExternalStore } from 'react';
import { dayOf, minuteOf } from '@/domain/formats/time';
import { deviceStore as db } from './database';
import { getMeta } from './meta';
import { onFailure } from './page-lifecycle';

// The panel's clock, which is the server's where this device knows it. Every row of a list may read
// it, so all readers share one query and one timer.

const readers = new Set<() => void>();
/** It outlasts its readers, so that the next screen is right from its first render. */
let offset = 0;
let stopFollowing: (() => void) | undefined;

function tellReaders(): void {
  for (const tell of readers) tell();
}

function follow(): () => void {
  const timer = setInterval(tellReaders, 60_000);
  const offsets = liveQuery(() => getMeta(db, 'clockOffset').catch(onFailure(undefined))).subscribe(
    (measured = 0) => {
      offset = measured;
      tellReaders();
    },
  );
  return () => {
    clearInterval(timer);
    offsets.unsubscribe();
  };
}

function subscribe(tell: () => void): () => void {
  if (readers.size === 0) stopFollowing = follow();
  readers.add(tell);
  return () => {
    readers.delete(tell);
    if (readers.size === 0) stopFollowing?.();
  };
}

/** The time in milliseconds. It follows the server only on a screen that uses one of these hooks. */
export function serverNow(): number {
  return Date.now() + offset;
}

/** São Paulo's day, which turns in an inbox left open overnight. */
export function useToday(): string {
  return useSyncExternalStore(subscribe, () => dayOf(serverNow()));
}

/** São Paulo's clock, as `YYYY-MM-DD HH:MM`. */
export function useMinute(): string {
  return useSyncExternalStore(subscribe, () => minuteOf(serverNow()));
}

/** The time in milliseconds, for a component that is drawn again each minute. */
export function useServerNow(): number {
  useMinute();
  return serverNow();
}
