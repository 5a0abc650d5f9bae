import type { SiteSnapshot, StoredDocuments } from '@/domain/sync/snapshot';

/** What a page was rendered with. Each page embeds it, so that hydration matches. */
export interface RouterContext {
  published: SiteSnapshot;
  /** The site's address, for canonical links and share images. Empty when a build is not told. */
  origin: string;
  /** What the device's store held at start-up, when the page had no markup to match. */
  initial?: StoredDocuments;
}
