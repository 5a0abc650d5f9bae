import { isChange } from '@/domain/pipeline/commands';
import { fieldsWhere } from '@/domain/pipeline/work';
import {
  type Action,
  type Intent,
  isCommand,
  isInEffect,
  patchesOf,
  SITE,
} from '@/domain/sync/action';
import { chainFrom, fieldsOf } from '@/domain/sync/command-queue';
import { noticeOf } from '@/domain/sync/notices';
import { type Changed, type PersonConflict, personConflict } from '@/domain/sync/person-conflict';
import { listsNaming } from '@/domain/sync/removed-pages';
import { diffDocuments, keysOf } from '@/domain/sync/site-actions';
import { forcePatches, opposingVersion } from '@/domain/sync/site-history';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { deviceStore, type Store } from '../database';
import { heldWholeSite } from '../documents/documents';
import { confirmedPeople } from '../leads/people';
import { getMeta, requestSync } from '../meta';
import { actionsOn, replaceActions, seqsOf, stillStored } from './actions';

interface SiteConflict {
  site: { mine: StoredDocuments; theirs: StoredDocuments };
  /** What is sent if the author's version wins. With nothing left to send, the conflict is over. */
  ifMine?: Intent;
  changed?: Changed;
}

/** An action that waits for its author's choice, beside what the server holds now. */
export type Conflict = { action: Action } & (SiteConflict | PersonConflict);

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

/** After the database is replaced, a conflict is left out until its person or the site has come from the new one. */
export function readConflicts(db = deviceStore): Promise<Conflict[]> {
  return db.transaction('r', [db.actions, db.leads, db.versions, db.meta], async () => {
    const actions = await db.actions.where({ state: 'conflict' }).toArray();
    if (actions.length === 0) return [];
    const targets = actions.map(({ target }) => target);
    const [people, queues] = await Promise.all([
      confirmedPeople(db, targets),
      actionsOn(db, targets),
    ]);
    const [site, cursor] = await Promise.all([heldWholeSite(db), getMeta(db, 'cursor')]);
    const conflicts: Conflict[] = [];
    for (const action of actions) {
      const person = people.get(action.target);
      if (person && isCommand(action)) {
        const chain = chainFrom(action, queues.get(action.target) ?? []);
        conflicts.push({ action, ...personConflict(action, chain, person) });
      } else if (action.target === SITE && site && site.epoch === (cursor ?? site).epoch)
        conflicts.push(await siteConflict(db, action, site.documents));
    }
    return conflicts;
  });
}

/** Sends the author's version over the values that they were shown, and over nothing newer. */
export function keepMine(conflicts: readonly Conflict[], db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    // Where the two sides have come to agree, there is nothing to choose.
    await keepTheirs(
      conflicts.filter(({ ifMine }) => !ifMine),
      db,
    );
    const chosen = new Map(conflicts.map(({ action, ifMine }) => [action.id, ifMine]));
    const open = await stillStored(
      db,
      conflicts.map(({ action }) => action),
    );
    await db.actions.bulkDelete(seqsOf(open));
    await db.actions.bulkPut(
      open.flatMap((action): Action | [] => {
        const { id, gesture, madeAt } = action;
        const intent = chosen.get(id);
        if (!intent) return [];
        const { seq: _seq, ...again }: Action = {
          ...intent,
          id,
          gesture,
          madeAt,
          state: 'pending',
        };
        // Later actions build on one that stayed in view, so it keeps its place. Any other had stepped aside.
        return isInEffect(action) ? { ...again, seq: action.seq } : again;
      }),
    );
    await requestSync(db);
  });
}

/** A step that gives way did happen, so it stays in the person's timeline, as a proposal. */
function givenUp(action: Action): Action | [] {
  if (!isCommand(action) || !isChange(action) || action.recovered || action.yields) return [];
  const { id, seq, gesture, madeAt, target, name } = action;
  const args = fieldsWhere(action.args, (field) => fieldsOf(action).includes(field));
  return {
    kind: 'command',
    command: 'propose',
    args,
    target,
    name,
    id,
    seq,
    gesture,
    madeAt,
    state: 'pending',
  };
}

/** Leaves the server's values as they are. All else that the same gestures did goes on. */
export function keepTheirs(conflicts: readonly Conflict[], db = deviceStore): Promise<void> {
  return db.transaction('rw', [db.actions, db.meta], async () => {
    const open = await stillStored(
      db,
      conflicts.flatMap((conflict): Action[] =>
        'chain' in conflict ? conflict.chain : [conflict.action],
      ),
    );
    await replaceActions(db, open, open.flatMap(givenUp));
    await requestSync(db);
  });
}

/** The conflicts on people who have left this account for good. */
async function strandedConflicts(db: Store): Promise<Action[]> {
  if (!(await getMeta(db, 'cursor'))?.complete) return [];
  const actions = await db.actions.where({ state: 'conflict' }).toArray();
  const ids = actions.map(({ target }) => target);
  const [leads, orphans] = await Promise.all([db.leads.bulkGet(ids), db.orphans.bulkGet(ids)]);
  return actions.filter(({ target }, at) => target !== SITE && !leads[at] && !orphans[at]);
}

/** Ends the conflicts whose two sides have come to agree. A change to someone who has left goes again, and reaches their owner. */
export function dropSettledConflicts(db: Store): Promise<void> {
  const tables = [db.actions, db.leads, db.orphans, db.versions, db.meta];
  return db.transaction('rw', tables, async () => {
    const settled = (await readConflicts(db)).filter(({ ifMine }) => !ifMine);
    if (settled.length > 0) await keepTheirs(settled, db);
    const stranded = await strandedConflicts(db);
    await replaceActions(
      db,
      stranded,
      stranded.map((action) =>
        isInEffect(action) ? { ...action, state: 'pending' } : noticeOf(action, 'removed'),
      ),
    );
    if (stranded.length > 0) await requestSync(db);
  });
}
