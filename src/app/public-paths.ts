import type { StoredDocuments } from '@/domain/documents/snapshot';

/** Every page that is prerendered and listed in the sitemap. */
export function publicPaths(_documents: StoredDocuments): string[] {
  return ['/'];
}
