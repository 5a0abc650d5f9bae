import { eventPath, events } from '@/domain/content/events';
import { models } from '@/domain/content/models';
import { segmentPath, segments } from '@/domain/content/segments';
import { readDocument } from '@/domain/fields/document';
import type { StoredDocuments } from '@/domain/sync/snapshot';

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
