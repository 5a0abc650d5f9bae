import type { Lead } from '@/domain/capture/lead';
import type { Json } from '@/domain/formats/json';
import { type Patch, SITE } from '@/domain/sync/action';
import { diff } from '@/domain/sync/patch';
import type { Store } from '../database';
import { getMeta, setMeta } from '../meta';
import type { Upload } from '../records';
import type { OldAction } from './commands';

/** A change to one field, as release 1 queued it. */
interface Edit {
  id: string;
  /** A document's key, or `leads/<id>`. */
  target: string;
  field: string;
  base: Json;
  value: Json;
  madeAt: number;
}

function actionOf({ id, madeAt, target: key, field, base, value }: Edit): OldAction {
  const stamp = { id, gesture: id, madeAt, state: 'pending' } as const;
  const target = /^leads\/(.+)/.exec(key)?.[1];
  if (!target) {
    return {
      ...stamp,
      kind: 'edit',
      target: SITE,
      patches: diff(key, { [field]: base }, { [field]: value }),
    };
  }
  if (field === 'erased') return { ...stamp, kind: 'erase', target };
  if (field === 'restored') return { ...stamp, kind: 'restore', target, lead: value as Lead };
  const patches: Patch[] = [{ key: 'work', field, base, value }];
  // Its owners were only names. One that replaces an account's must take the lead from that account too.
  if (field === 'owner') patches.push({ key: 'work', field: 'owner_id', base: null, value: null });
  return { ...stamp, kind: 'edit', target, patches };
}

/** Empties release 1's queue, and gives it in release 2's shape. Each keeps its id, and release 1 may have sent the first of each field. */
export async function takeEdits(db: Store): Promise<OldAction[]> {
  const edits: Edit[] = await db.table('edits').toArray();
  await db.table('edits').clear();
  const fields = new Set<string>();
  return edits.map((edit) => {
    const sentFor = fields.has(`${edit.target} ${edit.field}`) ? undefined : 'release 1';
    fields.add(`${edit.target} ${edit.field}`);
    return { ...actionOf(edit), sentFor };
  });
}

/** Release 1 queued a picture's deletion as an upload with no bytes. Unused pictures now expire by themselves. */
export async function dropQueuedDeletions(db: Store): Promise<void> {
  const isPicture = ({ bytes }: Upload): boolean => bytes !== undefined;
  await db.uploads.filter((upload) => !isPicture(upload)).delete();
  const setAside = await getMeta(db, 'setAside');
  const kept = setAside?.map((held) => ({ ...held, uploads: held.uploads.filter(isPicture) }));
  if (kept) await setMeta(db, 'setAside', kept);
}
