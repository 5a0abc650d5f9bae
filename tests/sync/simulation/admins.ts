import assert from 'node:assert/strict';
import { stageChange } from '../../../src/domain/pipeline/stage-rules';
import { patchesOf, SITE } from '../../../src/domain/sync/action';
import { forgetAccount } from '../../../src/store/account/account';
import { retryActions } from '../../../src/store/edits/actions';
import { keepMine, readConflicts } from '../../../src/store/edits/conflicts';
import { discardActions, eraseLeads } from '../../../src/store/lead-removal';
import { changeLeads } from '../../../src/store/leads/leads';
import { restoreOrphans } from '../../../src/store/leads/replaced-database';
import { retryDelivery } from '../../../src/store/outbox/outbox';
import { targetOf } from './cells';
import { cellsOf, gesture, screenOf, undo } from './screen';

// What admins do to leads and in the sync panel, through the same commands as the screens.

export function work(admin, lead, change) {
  const former = Object.keys(change).map((field) => [
    field,
    lead.work[field] ?? { stage: 'new', trashed: false }[field] ?? null,
  ]);
  admin.undo = ({ leads }) =>
    changeLeads(
      leads.filter(({ id }) => id === lead.id),
      Object.fromEntries(former),
      admin.db,
    );
  return changeLeads([lead], change, admin.db);
}

/** An owner with no account. Each has a name of its own, so the ledger can tell who wrote it. */
const onlyName = (owner) => ({ owner, owner_id: null });

/** One of the first few, so that the admins often meet on one. */
export const someLead = ({ random }, { leads }) => random.pick(leads.slice(0, 3));
export const colleagueOf = ({ admins }, admin) => admins.find((other) => other !== admin);

export const workLead = gesture((world, admin, screen) => {
  const { ledger, random } = world;
  const lead = someLead(world, screen);
  if (!lead) return false;
  const changes = [
    [2, onlyName(ledger.unique(admin.name))],
    [2, stageChange(lead, 'lost', '2027-01-01', ledger.unique('motivo'))],
    [2, stageChange(lead, random.pick(['contacted', 'meeting']), '2027-01-01')],
    [1, { [ledger.unique('note:')]: { text: ledger.unique('nota') } }],
    [3, { trashed: !lead.work.trashed }],
  ];
  return work(admin, lead, random.weighted(changes));
});

/** One admin assigns a lead and takes it back, while the other picks that same owner. */
export async function assignAlike(world, admin) {
  const [lead, owner] = [someLead(world, await screenOf(admin)), world.ledger.unique('owner')];
  if (!lead) return false;
  const assign = gesture((_world, person, { leads }) => {
    const own = leads.find(({ id }) => id === lead.id);
    return own ? work(person, own, onlyName(owner)) : false;
  });
  await assign(world, admin);
  await undo(world, admin);
  await assign(world, colleagueOf(world, admin));
  colleagueOf(world, admin).wake();
}

/** Key after key, faster than the screen follows. Only the first admin touches this field. */
export const retype = gesture(async (world, admin, screen) => {
  const lead = someLead(world, screen);
  if (!lead) return false;
  for (let keys = 1 + world.random.below(3); keys > 0; keys -= 1) {
    await changeLeads([lead], { nextAction: world.ledger.unique('dia') }, admin.db);
  }
});

export const emptyTrash = gesture(async ({ ledger }, admin, { leads }) => {
  const trashed = leads.filter(({ work }) => work.trashed);
  if (trashed.length === 0) return false;
  for (const { id } of trashed) ledger.condemned.add(id);
  await eraseLeads(trashed, admin.db);
  return { covers: trashed.map(({ id }) => id) };
});

/** One admin takes a lead out of the trash, while the other empties it. */
export async function emptyTrashTogether(world, admin) {
  const restore = gesture((_world, person, { leads }) => {
    const trashed = leads.find(({ work }) => work.trashed);
    return trashed ? work(person, trashed, { trashed: false }) : false;
  });
  const restored = await restore(world, colleagueOf(world, admin));
  if (restored) colleagueOf(world, admin).wake();
  return (await emptyTrash(world, admin)) || restored;
}

/** They are told what signing out discards, and agree. */
export async function signOutAndIn({ ledger }, admin) {
  await forgetAccount(admin.db);
  ledger.letGo(admin.name, () => true, false);
  for (const row of ledger.imported.values()) row.dropped ||= row.by === admin.name;
  await admin.refreshToken();
}

/** The cells that the panel shows of an action. */
const cellsIn = (action) =>
  patchesOf(action).map(({ key, field, item, order }) =>
    action.target === SITE
      ? `site ${key} ${order ? 'order' : (item ?? field)}`
      : `${action.target} ${field}`,
  );

/** An action with no patches is about its lead as a whole. */
function isPartOf(action) {
  const cells = cellsIn(action);
  const isWhole = cells.length === 0 && action.target !== SITE;
  return (cell) => (isWhole ? targetOf(cell) === action.target : cells.includes(cell));
}

/** Deals with whatever the sync panel is showing, and says whether there was anything. */
export async function attend({ ledger, random }, device) {
  const { db, name } = device;
  const orphans = (await db.meta.get('cursor'))?.value.complete ? await db.orphans.count() : 0;
  if (orphans) await restoreOrphans(db);

  const conflicts = await readConflicts(db);
  for (const conflict of conflicts) {
    const { action } = conflict;
    const retyped = action.kind === 'edit' && action.patches[0].field === 'nextAction';
    assert.ok(!retyped || ledger.restored, 'An admin is in conflict with themselves');
    if (random.below(2)) {
      await discardActions([action], db);
      ledger.letGo(name, isPartOf(action));
    } else {
      const screen = await screenOf(device);
      ledger.see(name, screen.confirmed, [
        ...cellsIn(action),
        ...cellsOf(screen, action.target),
        ...ledger.cellsOf(action.target),
      ]);
      await keepMine([conflict], db);
    }
  }

  const rejected = await db.actions.where({ state: 'rejected' }).toArray();
  const notices = rejected.filter(
    ({ kind, reason }) => kind === 'notice' || /^(forbidden|unknown_owner)/.test(reason),
  );
  for (const notice of notices) ledger.letGo(name, isPartOf(notice));
  await discardActions(notices, db);
  if (rejected.length > notices.length) await retryActions(rejected, db);

  const parked = await db.deliveries.where({ state: 'rejected' }).toArray();
  for (const { id, destination } of parked) await retryDelivery(id, destination, db);
  return orphans + conflicts.length + rejected.length + parked.length > 0;
}
