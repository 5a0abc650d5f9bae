import type { Lead } from '@/domain/capture/lead';
import { type Action, type Intent, patchesOf, SITE } from '@/domain/sync/action';
import { contestedFields, workPatches, workToWrite } from '@/domain/sync/lead-actions';
import { listsNaming } from '@/domain/sync/removed-pages';
import { diffDocuments, keysOf } from '@/domain/sync/site-actions';
import { forcePatches, opposingVersion } from '@/domain/sync/site-history';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { deviceStore, type Store } from '../database';
import { heldWholeSite } from '../documents/documents';
import { getMeta, requestSync } from '../meta';
import { noticeOf, replaceActions, seqsOf, stillStored } from './actions';

/** An action that waits for its author's choice, beside what the server holds now. */
export type Conflict = {
  action: Action;
  /** What is sent if the author's version wins. With nothing left to send, the conflict is over. */
  ifMine?: Intent;
  /** The latest of the other changes. `by` is null for a script. */
  changed?: { by: string | null; at: string };
} & (
  | { site: { mine: StoredDocuments; theirs: StoredDocuments } }
  | { lead: Lead; fields: string[] }
);

function latest(changes: Conflict['changed'][]): Conflict['changed'] {
  return changes
    .filter((change) => change !== undefined)
    .toSorted((a, b) => a.at.localeCompare(b.at))
    .at(-1);
}

async function siteConflict(db: Store, action: Action, theirs: StoredDocuments): Promise<Conflict> {
  const keys = keysOf(patchesOf(action)).flatMap((key) => [
    key,
    ...listsNaming(key).map(([list]) => list.key),
  ]);
  const history = await db.versions
    .where('key')
    .anyOf([...new Set(keys)])
    .toArray();
  history.sort((a, b) => b.revision - a.revision);
  const mine = forcePatches(patchesOf(action), theirs, history);
  const patches = diffDocuments(theirs, mine);
  const version = opposingVersion(patchesOf(action), patches, theirs, history);
  return {
    action,
    site: { mine, theirs },
    ifMine: patches.length > 0 ? { kind: 'edit', target: SITE, patches } : undefined,
    changed: version && { by: version.author, at: version.created_at },
  };
}

function leadConflict(action: Action, lead: Lead): Conflict {
  const contested = contestedFields(action, lead);
  const changed = latest(contested.map((field) => lead.work_changes?.[field]));
  const target = lead.id;
  if (action.kind === 'erase') {
    return {
      action,
      lead,
      changed,
      fields: contested,
      ifMine: { kind: 'erase', target, seen: lead.work },
    };
  }
  const fields = Object.keys(workToWrite(action, lead));
  const wanted = Object.fromEntries(patchesOf(action).map(({ field, value }) => [field, value]));
  const ifMine: Intent = { kind: 'edit', target, patches: workPatches(lead, wanted) };
  return { action, lead, changed, fields, ifMine: fields.length > 0 ? ifMine : undefined };
}

/** After the database is replaced, a conflict is left out until its lead or the site has come from the new one. */
export function readConflicts(db = deviceStore): Promise<Conflict[]> {
  return db.transaction('r', [db.actions, db.leads, db.versions, db.meta], async () => {
    const actions = await db.actions.where({ state: 'conflict' }).toArray();
    const leads = await db.leads.bulkGet(actions.map(({ target }) => target));
    const [site, cursor] = await Promise.all([heldWholeSite(db), getMeta(db, 'cursor')]);
    const conflicts: Conflict[] = [];
    for (const [at, action] of actions.entries()) {
      const lead = leads[at];
      if (lead) conflicts.push(leadConflict(action, lead));
      else if (action.target === SITE && site && site.epoch === (cursor ?? site).epoch)
        conflicts.push(await siteConflict(db, action, site.documents));
    }
    return conflicts;
  });
}

/** Sends the author's version over the values that they were shown, and over nothing newer. */
export function keepMine(conflicts: readonly Conflict[], db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    const chosen = new Map(conflicts.map(({ action, ifMine }) => [action.id, ifMine]));
    const open = await stillStored(
      db,
      conflicts.map(({ action }) => action),
    );
    await db.actions.bulkDelete(seqsOf(open));
    await db.actions.bulkPut(
      open.flatMap(({ id, seq, kind, gesture, madeAt }) => {
        const intent = chosen.get(id);
        // Later actions build on an edit, so it keeps its place. Anything else had stepped aside.
        const place = kind === 'edit' && { seq };
        return intent ? { ...intent, ...place, id, gesture, madeAt, state: 'pending' } : [];
      }),
    );
    await requestSync(db);
  });
}

/** The conflicts on leads that have left this account for good. */
async function strandedConflicts(db: Store): Promise<Action[]> {
  if (!(await getMeta(db, 'cursor'))?.complete) return [];
  const actions = await db.actions.where({ state: 'conflict' }).toArray();
  const ids = actions.map(({ target }) => target);
  const [leads, orphans] = await Promise.all([db.leads.bulkGet(ids), db.orphans.bulkGet(ids)]);
  return actions.filter(({ target }, at) => target !== SITE && !leads[at] && !orphans[at]);
}

/** Ends the conflicts whose two sides have come to agree, and those that can no longer be decided. */
export function dropSettledConflicts(db: Store): Promise<void> {
  const tables = [db.actions, db.leads, db.orphans, db.versions, db.meta];
  return db.transaction('rw', tables, async () => {
    const settled = (await readConflicts(db)).filter(({ ifMine }) => !ifMine);
    const stranded = await strandedConflicts(db);
    await replaceActions(
      db,
      [...settled.map(({ action }) => action), ...stranded],
      stranded.map((action) => noticeOf(action, 'removed')),
    );
  });
}
