import { useEffect } from 'react';
import { create } from 'zustand';

const useRefused = create(() => false);

/** Asks the browser never to evict this site's data, and says whether it agreed. */
export async function protectStorage(): Promise<boolean> {
  const granted = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  useRefused.setState(!granted, true);
  return granted;
}

/** True once the browser has been asked, and may still clear unsent leads to make room. */
export function useStorageRefused(): boolean {
  useEffect(() => void protectStorage(), []);
  return useRefused();
}
