import { create } from 'zustand';
import { pause } from '@/domain/pause';
import { deviceStore as db } from './database';
import { getMeta } from './meta';

const HUNG_AFTER_MS = 4000;
const CHECK_EVERY_MS = 3000;

/** True while the store neither answers nor fails, which leaves every screen waiting. */
export const useStoreHung = create(() => false);

/** Asks the store for one row every few seconds, while the page is in view. */
export async function watchStoreHealth(): Promise<never> {
  for (;;) {
    if (!document.hidden) {
      const timer = setTimeout(() => useStoreHung.setState(true, true), HUNG_AFTER_MS);
      const settled = (): void => {
        clearTimeout(timer);
        useStoreHung.setState(false, true);
      };
      getMeta(db, 'wake').then(settled, settled);
    }
    await pause(CHECK_EVERY_MS);
  }
}
