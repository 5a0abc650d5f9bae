import { dequal } from 'dequal';
import {
  EMPTY_SNAPSHOT,
  isNewer,
  type SiteSnapshot,
  type StoredDocuments,
} from '@/domain/sync/snapshot';
import { LEAD_TARGET, overlayDocuments } from '@/domain/sync/edits';
import type { Store } from '../database';
import { getMeta, setMeta } from '../meta';

/** Confirmed documents with this device's unsent edits over them. `published` came with the page. */
export async function shownDocuments(
  db: Store,
  published = EMPTY_SNAPSHOT,
): Promise<StoredDocuments> {
  const [held, edits] = await db.transaction('r', [db.meta, db.edits], () =>
    Promise.all([
      getMeta(db, 'site'),
      // Everything but the edits to leads, of which a bulk change makes thousands.
      db.edits
        .where('target')
        .inAnyRange([
          ['', LEAD_TARGET],
          [`${LEAD_TARGET}\uFFFF`, '\uFFFF'],
        ])
        .sortBy('seq'),
    ]),
  );
  const confirmed = held && !isNewer(published, held) ? held : published;
  return overlayDocuments(confirmed.documents, edits);
}

export type SiteVersion = Pick<SiteSnapshot, 'epoch' | 'revision'>;

export async function heldSiteVersion(db: Store): Promise<SiteVersion | undefined> {
  const held = await getMeta(db, 'site');
  return held && { epoch: held.epoch, revision: held.revision };
}

/**
 * Keeps a snapshot unless a slow reply would undo a later one. `heldWhenAsked` tells the two apart
 * from a database that was replaced or restored, whose revisions may have gone back.
 */
export function saveSnapshot(
  db: Store,
  snapshot: SiteSnapshot,
  heldWhenAsked: SiteVersion | undefined,
): Promise<void> {
  return db.transaction('rw', db.meta, async () => {
    const held = await heldSiteVersion(db);
    if (!held || dequal(held, heldWhenAsked) || isNewer(snapshot, held)) {
      await setMeta(db, 'site', snapshot);
    }
  });
}
