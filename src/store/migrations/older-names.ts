import type { DeviceKey } from '../browser/lifetimes';
import { RESTORE_POINT } from '../browser/storage-entries';
import type { Entries } from '../browser/web-storage';

/** Where the site that Vitrine replaced kept each part of itself, in localStorage. */
export const OLDER_PARTS = {
  content: 'siteContent',
  styles: 'siteStyles',
  forms: 'siteForms',
  settings: 'siteSettings',
} as const;

export const OLDER_SUBMISSIONS = 'formSubmissions';

/** Cheap enough for every start: the code that adopts them loads only when this is true. */
export function hasOlderEntries(entries: Entries): boolean {
  const has = (name: DeviceKey): boolean => entries.getItem(name) !== null;
  return has(OLDER_SUBMISSIONS) || (!has(RESTORE_POINT) && Object.values(OLDER_PARTS).some(has));
}
