import { itemsOf } from '@/domain/fields/entries';
import { media } from '@/domain/content/media';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { emptying } from '@/domain/emptying';
import type { JsonObject } from '@/domain/json';
import { isUploadUrl } from '@/store/documents/upload-address';

/** An earlier version without the uploads deleted since: their files are gone, and nothing names them. */
export function restorable(key: string, version: JsonObject, now: StoredDocuments): JsonObject {
  const named = JSON.stringify(now);
  const isGone = (value: unknown): boolean =>
    typeof value === 'string' && isUploadUrl(value) && !named.includes(value);
  if (key === media.key && version.items) {
    return { ...version, items: itemsOf(version.items).filter(({ url }) => !isGone(url)) };
  }
  return emptying(version, isGone);
}
