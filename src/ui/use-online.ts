import { useSyncExternalStore } from 'react';
import { followOnline } from './follow-online';

function subscribe(notify: () => void): () => void {
  const ended = new AbortController();
  followOnline(notify, ended.signal);
  return () => ended.abort();
}

/** Whether the device has a network at all. True does not mean that any server answers. */
export function useOnline(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => navigator.onLine,
    () => true,
  );
}
