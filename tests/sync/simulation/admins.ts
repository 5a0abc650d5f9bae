import assert from 'node:assert/strict';
import { patchesOf, SITE } from '../../../src/domain/sync/action';
import { forgetAccount } from '../../../src/store/account/account';
import { retryActions } from '../../../src/store/edits/actions';
import { keepMine, keepTheirs, readConflicts } from '../../../src/store/edits/conflicts';
import { discardActions } from '../../../src/store/lead-removal';
import { restoreOrphans } from '../../../src/store/leads/replaced-database';
import { retryDelivery } from '../../../src/store/outbox/outbox';
import { screenOf } from './screen';
import { condemn, look } from './work';

// What members do in the sync panel, through the same commands as the screens.

/** They are told what signing out discards, and agree. */
export async function signOutAndIn({ ledger }, admin) {
  await forgetAccount(admin.db);
  admin.lastDone = undefined;
  ledger.letGo(admin.name, () => true, false);
  ledger.timeline.excuse(admin.name, () => true);
  for (const row of ledger.imported.values()) row.dropped ||= row.by === admin.name;
  await admin.refreshToken();
}

/** The cells that the panel shows of an action on the site. */
const cellsIn = (action) =>
  patchesOf(action).map(
    ({ key, field, item, order }) => `site ${key} ${order ? 'order' : (item ?? field)}`,
  );

const isPartOf = (action) => (cell) => cellsIn(action).includes(cell);

async function settleSite({ ledger, random }, device, conflict) {
  const { db, name } = device;
  if (random.below(2)) {
    await keepTheirs([conflict], db);
    return ledger.letGo(name, isPartOf(conflict.action));
  }
  const { shown, confirmed } = await screenOf(device);
  const cells = [...shown.keys(), ...confirmed.keys(), ...ledger.cells()];
  ledger.see(name, confirmed, [...cellsIn(conflict.action), ...cells]);
  return keepMine([conflict], db);
}

async function settlePerson(world, device, conflict) {
  const { ledger, random } = world;
  const { action, person } = conflict;
  const isRetyped = action.command === 'correct_details';
  // Their device may have shown two people, whom the server then took for one.
  const wasTwo = person.later.some(({ id }) => ledger.people.retyped.has(id));
  assert.ok(
    !isRetyped || wasTwo || ledger.restored || ledger.people.regrouped.has(action.target),
    'An admin is in conflict with themselves',
  );
  if (random.below(2)) {
    if (action.recovered && action.seen) ledger.people.letGo(action.target, action.args);
    return keepTheirs([conflict], device.db);
  }
  if (['erase', 'clear'].includes(action.command)) await condemn(world, device, [person]);
  else await look(world, device, [person.id]);
  return keepMine([conflict], device.db);
}

/** Trying these again cannot help: the owner has left, the role has changed, or whom they would join is erased. */
const IS_FINAL = /^(forbidden|unknown_owner|unknown_submission: the other)/;

/** Deals with whatever the sync panel is showing, and says whether there was anything. */
export async function attend(world, device) {
  const [{ ledger }, { db, name }] = [world, device];
  const orphans = (await db.meta.get('cursor'))?.value.complete ? await db.orphans.count() : 0;
  if (orphans) await restoreOrphans(db);

  const conflicts = await readConflicts(db);
  for (const conflict of conflicts)
    await (conflict.action.target === SITE ? settleSite : settlePerson)(world, device, conflict);

  const rejected = await db.actions.where({ state: 'rejected' }).toArray();
  const takesBackNothing = ({ command, args }) =>
    command === 'take_back' && !ledger.timeline.made.some(({ stored }) => stored === args.activity);
  const ended = rejected.filter(
    (action) =>
      action.kind === 'notice' || IS_FINAL.test(action.reason) || takesBackNothing(action),
  );
  for (const action of ended) {
    ledger.letGo(name, isPartOf(action));
    if (action.kind === 'notice') ledger.timeline.tell(name, action);
    else if (action.reason.startsWith('unknown_owner')) {
      ledger.timeline.excuse(name, ({ id }) => id === action.id);
      ledger.people.letGo(action.target, action.args);
    }
  }
  await discardActions(ended, db);
  if (rejected.length > ended.length) await retryActions(rejected, db);

  const parked = await db.deliveries.where({ state: 'rejected' }).toArray();
  for (const { id, destination } of parked) await retryDelivery(id, destination, db);
  return orphans + conflicts.length + rejected.length + parked.length > 0;
}
