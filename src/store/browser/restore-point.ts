import * as v from 'valibot';
import { type SiteData, siteDataSchema } from '@/domain/site/content/site-data';
import { type Entries, OLDER_PARTS, readEntry, RESTORE_POINT } from './storage-entries';

/** Throws when the browser's storage is full or blocked. */
export function saveRestorePoint(entries: Entries, data: SiteData): void {
  entries.setItem(RESTORE_POINT, JSON.stringify(data));
}

export function readRestorePoint(
  entries: Pick<Entries, 'getItem'>,
): SiteData | 'absent' | 'damaged' {
  const json = readEntry(entries, RESTORE_POINT);
  if (json === undefined) return 'absent';
  const parsed = v.safeParse(siteDataSchema, json);
  return parsed.success ? parsed.output : 'damaged';
}

/** The older parts go too, or the next start would fold them into a new restore point. */
export function clearRestorePoint(entries: Entries): void {
  for (const name of [RESTORE_POINT, ...Object.values(OLDER_PARTS)]) entries.removeItem(name);
}
