import type { DeviceKey } from './lifetimes';
import type { Entries } from './web-storage';

/** The localStorage entry that 'Save All Data' writes. No edit depends on it: only 'Load Saved Data' applies it. */
export const RESTORE_POINT = 'siteData';

/** Undefined when the entry is absent, and null when it is not JSON. */
export function readEntry(entries: Pick<Entries, 'getItem'>, name: DeviceKey): unknown {
  const text = entries.getItem(name);
  if (text === null) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
