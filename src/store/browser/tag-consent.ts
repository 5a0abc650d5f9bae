import { deviceStore as db } from '../database';
import { useLive } from '../use-live';
import { onDevice } from './web-storage';

const KEY = 'vitrine:measurement';

export type Consent = 'agreed' | 'refused';

/** An agreement holds only for the tags that were set when it was given. */
export function readConsent(tags: string): Consent | undefined {
  const stored = onDevice.read(KEY);
  return stored === 'refused' ? stored : stored === tags ? 'agreed' : undefined;
}

export function saveConsent(tags: string, consent: Consent): void {
  onDevice.write(KEY, consent === 'agreed' ? tags : consent);
}

/** False until the store has said that nobody is signed in here and that this is no stand's tablet. */
export function useIsVisitorDevice(): boolean {
  const held = useLive(() => db.meta.bulkGet(['account', 'stand']), []);
  return held?.every((row) => row === undefined) ?? false;
}
