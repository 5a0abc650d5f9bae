import { useSyncExternalStore } from 'react';
import type { DeviceKey } from './lifetimes';
import { onDevice } from './web-storage';

// A half-written note outlasts its tab, and waits on this device until its author adds it or signs out.

const readers = new Set<() => void>();

const startOf = (account: string) => `vitrine:note:${account}:` as const;
const keyOf = (account: string, person: string): DeviceKey => `${startOf(account)}${person}`;

export function readNoteDraft(account: string, person: string): string {
  const text = onDevice.readJson<{ text: unknown }>(keyOf(account, person))?.text;
  return typeof text === 'string' ? text : '';
}

/** An empty text removes it. */
export function writeNoteDraft(account: string, person: string, text: string): void {
  onDevice.write(keyOf(account, person), text ? JSON.stringify({ account, text }) : undefined);
  for (const tell of readers) tell();
}

/** The ids of the people whom this account has a half-written note about. */
export function peopleWithDrafts(account: string): string[] {
  return onDevice.keysOf(startOf(account)).map((key) => key.slice(startOf(account).length));
}

function subscribe(tell: () => void): () => void {
  readers.add(tell);
  addEventListener('storage', tell);
  return () => {
    readers.delete(tell);
    removeEventListener('storage', tell);
  };
}

export function useNoteDraft(account: string, person: string): string {
  return useSyncExternalStore(subscribe, () => readNoteDraft(account, person));
}
