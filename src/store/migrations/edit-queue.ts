import type { Lead } from '@/domain/capture/lead';
import type { Json } from '@/domain/formats/json';
import { type Action, type Intent, type Patch, SITE } from '@/domain/sync/action';
import { diff } from '@/domain/sync/patch';
import type { Store } from '../database';
import { getMeta, setMeta } from '../meta';
import type { Upload } from '../records';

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

function intentOf({ target: key, field, base, value }: Edit): Intent {
  const target = /^leads\/(.+)/.exec(key)?.[1];
  if (!target) {
    return {
      kind: 'edit',
      target: SITE,
      patches: diff(key, { [field]: base }, { [field]: value }),
    };
  }
  if (field === 'erased') return { kind: 'erase', target };
  if (field === 'restored') return { kind: 'restore', target, lead: value as Lead };
  const patches: Patch[] = [{ key: 'work', field, base, value }];
  // Its owners were only names. One that replaces an account's must take the lead from that account too.
  if (field === 'owner') patches.push({ key: 'work', field: 'owner_id', base: null, value: null });
  return { kind: 'edit', target, patches };
}

/** Each keeps its id, and release 1 may have sent the first of each field. A conflict is found again. */
function toActions(edits: Edit[]): Action[] {
  const fields = new Set<string>();
  return edits.map((edit) => {
    const { id, madeAt, target, field } = edit;
    const sentFor = fields.has(`${target} ${field}`) ? undefined : 'release 1';
    fields.add(`${target} ${field}`);
    return { ...intentOf(edit), id, gesture: id, madeAt, state: 'pending', sentFor };
  });
}

export async function convertEdits(db: Store): Promise<void> {
  const edits = db.table('edits');
  await db.actions.bulkAdd(toActions(await edits.toArray()));
  await edits.clear();
}

/** Release 1 queued a picture's deletion as an upload with no bytes. Unused pictures now expire by themselves. */
export async function dropQueuedDeletions(db: Store): Promise<void> {
  const isPicture = ({ bytes }: Upload): boolean => bytes !== undefined;
  await db.uploads.filter((upload) => !isPicture(upload)).delete();
  const setAside = await getMeta(db, 'setAside');
  const kept = setAside?.map((held) => ({ ...held, uploads: held.uploads.filter(isPicture) }));
  if (kept) await setMeta(db, 'setAside', kept);
}
