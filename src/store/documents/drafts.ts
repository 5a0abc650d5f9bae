import { useLiveQuery } from 'dexie-react-hooks';
import { v4 as newId } from 'uuid';
import { isInEffect, type Patch, patchesOf, SITE } from '@/domain/sync/action';
import {
  type Changes,
  DRAFT_PREFIX,
  draftPatch,
  isDraftKey,
  readChanges,
} from '@/domain/sync/drafts';
import { deviceStore, type Store } from '../database';
import { queueActions } from '../edits/actions';
import { saveDocuments } from './save-document';

export interface Draft {
  id: string;
  /** Empty once it is closed. */
  changes: Changes;
  at: string;
  /** Undefined while only this device has it. */
  author?: string | null;
}

/** Every draft that this device knows of, closed ones too, the latest first. */
export async function readDrafts(db: Store): Promise<Draft[]> {
  const [versions, actions] = await db.transaction('r', [db.versions, db.actions], () =>
    Promise.all([
      db.versions.where('key').startsWith(DRAFT_PREFIX).toArray(),
      db.actions.where({ target: SITE }).toArray(),
    ]),
  );
  const drafts = new Map<string, Omit<Draft, 'id'>>();
  for (const { key, value, author, created_at } of versions) {
    drafts.set(key, { changes: readChanges(value.changes), at: created_at, author });
  }
  for (const action of actions.filter(isInEffect)) {
    for (const { key, value } of patchesOf(action).filter((patch) => isDraftKey(patch.key))) {
      drafts.set(key, { changes: readChanges(value), at: new Date(action.madeAt).toISOString() });
    }
  }
  return [...drafts]
    .map(([key, draft]) => ({ ...draft, id: key.slice(DRAFT_PREFIX.length) }))
    .sort((a, b) => b.at.localeCompare(a.at));
}

export function useDrafts(): Draft[] {
  return useLiveQuery(() => readDrafts(deviceStore), [], []);
}

async function queue(db: Store, patches: Patch[]): Promise<void> {
  await queueActions(db, [{ kind: 'edit', target: SITE, patches }]);
}

/** Gives the new draft's id. */
export async function saveDraft(
  changes: Changes,
  replaced?: string,
  db = deviceStore,
): Promise<string> {
  const id = newId();
  await queue(db, [draftPatch(id, changes), ...(replaced ? [draftPatch(replaced)] : [])]);
  return id;
}

export function discardDraft(id: string, db = deviceStore): Promise<void> {
  return queue(db, [draftPatch(id)]);
}

/** One action, which also closes the draft. Only what a colleague has contested waits, as a conflict. */
export function publishDraft(id: string, changes: Changes, db = deviceStore): Promise<void> {
  return saveDocuments(Object.values(changes), db, id);
}
