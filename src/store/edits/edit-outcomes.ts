import type { Edit, EditOutcome } from '@/domain/sync/edits';
import type { Json } from '@/domain/json';
import { CONFLICT, merge } from '@/domain/sync/merge';
import type { Store } from '../database';
import { editsOf, reissued } from './edits';

/**
 * The edits to send next: the oldest of each field, since a later one is based on it. An edit that
 * uses a picture waits for the picture, so that other devices are never pointed at nothing.
 */
export function nextEdits(db: Store, limit: number): Promise<Edit[]> {
  return db.transaction('r', [db.edits, db.uploads], async () => {
    const unsent = (await db.uploads.toArray()).filter(({ bytes }) => bytes).map(({ url }) => url);
    const seen = new Set<string>();
    return db.edits
      .filter(({ target, field, state, value }) => {
        const name = JSON.stringify([target, field]);
        const oldest = !seen.has(name);
        seen.add(name);
        return (
          oldest &&
          state === 'pending' &&
          !unsent.some((url) => JSON.stringify(value).includes(url))
        );
      })
      .limit(limit)
      .toArray();
  });
}

/** Records the server's answer. Call it in the transaction that stores the rows it came with. */
export async function saveOutcome(db: Store, answer: EditOutcome): Promise<void> {
  const edit = await db.edits.get({ id: answer.id });
  // Another tab has dealt with it, or the admin has.
  if (edit?.state !== 'pending') return;
  if (answer.outcome !== 'conflict' && answer.outcome !== 'rejected') {
    await db.edits.delete(edit.seq);
    return;
  }

  // Later edits to the field fold into this one: the admin chooses once, with their latest value.
  const later = (await editsOf(db, edit)).slice(1);
  const value = foldEdits(edit.value, later);
  await db.edits.bulkDelete(later.map(({ seq }) => seq));

  if (answer.outcome === 'rejected') {
    await db.edits.put({ ...edit, value, state: 'rejected', reason: answer.reason });
    return;
  }
  const merged = merge(edit.base, value, answer.current);
  await db.edits.put(
    merged === CONFLICT
      ? { ...edit, value, state: 'conflict', theirs: answer.current }
      : reissued(edit, answer.current, merged ?? null),
  );
}

function foldEdits(first: Json, later: readonly Edit[]): Json {
  return later.reduce((held, edit) => merge(edit.base, edit.value, held, 'mine') as Json, first);
}
