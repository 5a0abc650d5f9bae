import { liveQuery } from 'dexie';
import { useEffect } from 'react';
import { peopleWithCallDrafts, writeCallDraft } from '../browser/call-drafts';
import { peopleWithDrafts, writeNoteDraft } from '../browser/note-drafts';
import { deviceStore as db } from '../database';
import { onFailure } from '../page-lifecycle';

/** Removes a half-written note, and a call that was not logged, once their person has been erased. */
export function useForgetErasedDrafts(account: string): void {
  useEffect(() => {
    // Counting follows every tombstone, and so also one for a note that is begun later.
    const erased = liveQuery(() =>
      db.tombstones
        .count()
        .then(() =>
          db.tombstones.bulkGet([...peopleWithDrafts(account), ...peopleWithCallDrafts()]),
        )
        .catch(onFailure([])),
    ).subscribe((tombstones) => {
      for (const { id } of tombstones.filter((tombstone) => tombstone !== undefined)) {
        writeNoteDraft(account, id, '');
        writeCallDraft(id);
      }
    });
    return () => erased.unsubscribe();
  }, [account]);
}
