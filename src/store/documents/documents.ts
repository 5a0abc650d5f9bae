import { type Action, SITE } from '@/domain/sync/action';
import {
  EMPTY_SNAPSHOT,
  isNewer,
  type SiteSnapshot,
  type StoredDocuments,
  versionOf,
} from '@/domain/sync/snapshot';
import type { Store } from '../database';
import { getMeta, setMeta } from '../meta';

/** The confirmed documents, and this device's actions on them. `published` came with the page. */
export async function readSite(
  db: Store,
  published = EMPTY_SNAPSHOT,
): Promise<[confirmed: StoredDocuments, actions: Action[]]> {
  const [held, actions] = await db.transaction('r', [db.meta, db.actions], () =>
    Promise.all([getMeta(db, 'site'), db.actions.where({ target: SITE }).toArray()]),
  );
  return [(held && !isNewer(published, held) ? held : published).documents, actions];
}

/** The documents as this device shows them. Not for use inside a transaction. */
export async function shownDocuments(
  db: Store,
  published?: SiteSnapshot,
): Promise<StoredDocuments> {
  const [confirmed, actions] = await readSite(db, published);
  if (actions.length === 0) return confirmed;
  // Merging needs every document's defaults, which a visitor's page does not load.
  const { overlayDocuments } = await import('@/domain/sync/site-actions');
  return overlayDocuments(confirmed, actions);
}

export type SiteVersion = Pick<SiteSnapshot, 'epoch' | 'revision'>;

export async function heldSiteVersion(db: Store): Promise<SiteVersion | undefined> {
  const held = await getMeta(db, 'site');
  return held && { epoch: held.epoch, revision: held.revision };
}

/**
 * Stores a snapshot unless a slow reply would undo a later one. `heldWhenAsked` tells the two apart
 * from a database that was replaced or restored, whose revisions may have gone back.
 */
export function saveSnapshot(
  db: Store,
  snapshot: SiteSnapshot,
  heldWhenAsked: SiteVersion | undefined,
): Promise<void> {
  return db.transaction('rw', db.meta, async () => {
    const held = await heldSiteVersion(db);
    const unchanged = held && heldWhenAsked && versionOf(held) === versionOf(heldWhenAsked);
    if (!held || unchanged || isNewer(snapshot, held)) {
      await setMeta(db, 'site', snapshot);
    }
  });
}
