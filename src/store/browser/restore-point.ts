import * as v from 'valibot';
import { type SiteData, siteDataSchema } from '@/domain/site/content/site-data';
import { OLDER_PARTS } from '../migrations/older-names';
import { readEntry, RESTORE_POINT } from './storage-entries';
import type { Entries } from './web-storage';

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

/** The entries that a missing restore point is made from go too, or the next start would make another. */
export function clearRestorePoint(entries: Entries): void {
  for (const name of [RESTORE_POINT, ...Object.values(OLDER_PARTS)] as const)
    entries.removeItem(name);
}
