import { liveQuery } from 'dexie';
import { useEffect } from 'react';
import { peopleWithDrafts, writeNoteDraft } from '../browser/note-drafts';
import { deviceStore as db } from '../database';
import { onFailure } from '../page-lifecycle';

/** Removes a half-written note once its person has been erased. */
export function useForgetErasedDrafts(account: string): void {
  useEffect(() => {
    // Counting follows every tombstone, and so also one for a note that is begun later.
    const erased = liveQuery(() =>
      db.tombstones
        .count()
        .then(() => db.tombstones.bulkGet(peopleWithDrafts(account)))
        .catch(onFailure([])),
    ).subscribe((tombstones) => {
      for (const tombstone of tombstones) if (tombstone) writeNoteDraft(account, tombstone.id, '');
    });
    return () => erased.unsubscribe();
  }, [account]);
}
