import { v4 as newId } from 'uuid';
import { type Action, SITE } from '@/domain/sync/action';
import { divideEdit } from '@/domain/sync/divide-edit';
import { withUnsent } from '@/domain/sync/fold';
import { CONFLICT } from '@/domain/sync/merge';
import { diffDocuments, mergeIntoSite, spareChanges } from '@/domain/sync/site-actions';
import { type SiteSnapshot, type StoredDocuments, versionOf } from '@/domain/sync/snapshot';
import type { Store } from '../database';
import { heldWholeSite } from '../documents/documents';
import { actionsOn, newActions, replaceActions } from './actions';

/**
 * What becomes of an action and of those after it. An edit or a replacement goes on without what is
 * contested, which becomes a conflict of its own.
 */
function mergeAgain(action: Action, later: Action[], documents: StoredDocuments): Action[] {
  if (mergeIntoSite(action, documents) !== CONFLICT) return [action, ...later];
  if (action.kind === 'replace') {
    const { result, heldBack } = spareChanges(action.patches, documents);
    return [
      { ...action, patches: diffDocuments(documents, result) },
      ...later,
      ...newActions(
        [{ kind: 'replace', target: SITE, patches: heldBack }],
        'conflict',
        action.madeAt,
      ),
    ];
  }
  if (action.kind === 'edit') {
    const { rest, contested } = divideEdit(action.patches, documents);
    const conflict: Action = { ...action, id: newId(), patches: contested, state: 'conflict' };
    // Later actions build on the contested part, so they are stored again, behind it.
    const behind = [conflict, ...later].map(({ seq: _seq, ...unstored }) => unstored);
    if (rest.length > 0) return [{ ...action, patches: rest }, ...behind];
  }
  return [{ ...action, state: 'conflict' }, ...later];
}

/**
 * The server has not applied the action, and no request for an earlier version can succeed any more.
 * So it counts as unsent again: it folds with what was done since, or is merged with the site anew.
 * `site` and `epoch` are the answer's. Call it in that answer's transaction, once `site` is stored.
 */
export async function saveStaleSite(
  db: Store,
  { id }: Action,
  site: SiteSnapshot | undefined,
  epoch: string,
): Promise<void> {
  const held = await heldWholeSite(db);
  const queue = (await actionsOn(db, [SITE])).get(SITE) ?? [];
  const stale = queue.find((action) => action.id === id && action.state === 'pending');
  // Another tab may have sent it for this version or a later one, and that request may yet succeed.
  const version = site && versionOf({ epoch, revision: site.revision });
  if (!stale || !held || versionOf(held) !== version || stale.sentFor === version) return;
  const folded = withUnsent(queue, stale);
  const at = folded.findIndex((action) => action.id === id);
  const unsent = folded[at];
  const merged = unsent
    ? [...folded.slice(0, at), ...mergeAgain(unsent, folded.slice(at + 1), held.documents)]
    : folded;
  await replaceActions(db, queue, merged);
}
