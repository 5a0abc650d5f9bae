import type { Dexie } from 'dexie';
import type { Lead } from '@/domain/capture/lead';
import type { Json } from '@/domain/formats/json';
import { type Action, type Intent, SITE } from '@/domain/sync/action';
import { diff } from '@/domain/sync/patch';

/** A change to one field, as release 1 queued it. */
export interface ReleasedEdit {
  id: string;
  /** A document's key, or `leads/<id>`. */
  target: string;
  field: string;
  base: Json;
  value: Json;
  madeAt: number;
}

function intentOf({ target: key, field, base, value }: ReleasedEdit): Intent {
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
  return { kind: 'edit', target, patches: [{ key: 'work', field, base, value }] };
}

/** Each keeps its id, and release 1 may have sent the first of each field. A conflict is found again. */
function toActions(edits: ReleasedEdit[]): Action[] {
  const fields = new Set<string>();
  return edits.map((edit) => {
    const { id, madeAt, target, field } = edit;
    const sentFor = fields.has(`${target} ${field}`) ? undefined : 'release 1';
    fields.add(`${target} ${field}`);
    return { ...intentOf(edit), id, gesture: id, madeAt, state: 'pending', sentFor };
  });
}

export async function adoptReleasedEdits(db: Dexie): Promise<void> {
  const [edits, actions] = [db.table<ReleasedEdit>('edits'), db.table<Action>('actions')];
  await db.transaction('rw', [edits, actions], async () => {
    await actions.bulkAdd(toActions(await edits.toArray()));
    await edits.clear();
  });
}
