import { useEffect } from 'react';

/** Keeps the screen on. The browser lets go when the app is hidden, and Safari wants a tap first. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined;
    const stop = new AbortController();
    let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    const hold = (): void => {
      held = held.then((lock) =>
        lock?.released === false
          ? lock
          : navigator.wakeLock.request('screen').catch(() => undefined),
      );
    };
    hold();
    for (const type of ['visibilitychange', 'click']) {
      document.addEventListener(type, hold, { signal: stop.signal });
    }
    return () => {
      stop.abort();
      void held.then((lock) => lock?.release());
    };
  }, []);
}
