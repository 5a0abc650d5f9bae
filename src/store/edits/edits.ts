import { dequal } from 'dequal';
import { v4 as newId } from 'uuid';
import type { Edit, FieldChange } from '@/domain/sync/edits';
import type { Json } from '@/domain/json';
import { merge, type Preference } from '@/domain/sync/merge';
import { storableJson } from '@/domain/text';
import type { Store } from '../database';
import { requestSync } from '../meta';

/** The edits to one field, oldest first. Only the first is ever on its way to the server. */
export function editsOf(db: Store, { target, field }: FieldChange): Promise<Edit[]> {
  return db.edits.where({ target, field }).sortBy('seq');
}

/** Puts an edit back in the queue. The server remembers its answer to an id, so it needs a new one. */
export function reissued(edit: Edit, base: Json, value: Json): Edit {
  const { seq, target, field, madeAt } = edit;
  return { seq, target, field, madeAt, base, value, id: newId(), state: 'pending' };
}

/**
 * Stores changes at once and queues them. Those that change nothing are dropped. For a lead, two
 * fields act on the row itself: `trashed` starts or stops its 30 days, and `erased` erases it.
 */
export function queueEdits(db: Store, changes: readonly FieldChange[]): Promise<void> {
  const real = (JSON.parse(storableJson(changes)) as FieldChange[]).filter(
    ({ base, value }) => !dequal(base, value),
  );
  return db.transaction('rw', [db.edits, db.meta], async () => {
    const parked = await db.edits.where('state').anyOf('conflict', 'rejected').toArray();
    const fresh: Omit<Edit, 'seq'>[] = [];
    for (const change of real) {
      const edit = parked.find(
        ({ target, field }) => target === change.target && field === change.field,
      );
      if (!edit) fresh.push({ ...change, id: newId(), madeAt: Date.now(), state: 'pending' });
      else await db.edits.put(reissued(edit, edit.base, change.value));
    }
    await db.edits.bulkAdd(fresh);
    await requestSync(db);
  });
}

function withParked(db: Store, id: string, work: (edit: Edit) => Promise<unknown>): Promise<void> {
  return db.transaction('rw', [db.edits, db.meta], async () => {
    const edit = await db.edits.get({ id });
    if (edit && edit.state !== 'pending') await work(edit);
    await requestSync(db);
  });
}

/** Settles what both sides changed. In a list, everything else that either changed is kept. */
export function resolveConflict(db: Store, id: string, prefer: Preference): Promise<void> {
  return withParked(db, id, (edit) => {
    const theirs = edit.theirs ?? null;
    const value = merge(edit.base, edit.value, theirs, prefer) as Json;
    return dequal(value, theirs)
      ? db.edits.delete(edit.seq)
      : db.edits.put(reissued(edit, theirs, value));
  });
}

export function retryEdit(db: Store, id: string): Promise<void> {
  return withParked(db, id, (edit) => db.edits.put(reissued(edit, edit.base, edit.value)));
}

/** Drops every unsent edit to a field: the later ones were made on top of the first. */
export async function discardEdits(db: Store, { target, field }: FieldChange): Promise<void> {
  await db.edits.where({ target, field }).delete();
}
