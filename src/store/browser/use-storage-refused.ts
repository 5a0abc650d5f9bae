import { create } from 'zustand';

/** True once the browser has been asked, and may still clear unsent leads to make room. */
export const useStorageRefused = create(() => false);

/** Asks the browser never to evict this site's data, and says whether it agreed. */
export async function protectStorage(): Promise<boolean> {
  const granted = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  useStorageRefused.setState(!granted, true);
  return granted;
}
