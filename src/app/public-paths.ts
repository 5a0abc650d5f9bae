import { readDocument } from '@/domain/documents/document';
import { eventPath, events } from '@/domain/documents/events';
import { models } from '@/domain/documents/models';
import { segmentPath, segments } from '@/domain/documents/segments';
import type { StoredDocuments } from '@/domain/documents/snapshot';

/** Every page that is prerendered and listed in the sitemap. */
export function publicPaths(documents: StoredDocuments): string[] {
  const paths = [
    '/',
    ...models.defaults.items.map(({ path }) => path),
    ...segments.defaults.items.map(segmentPath),
    ...readDocument(events, documents[events.key]).items.map(eventPath),
    '/privacidade',
    '/termos',
  ];
  return [...new Set(paths)];
}
