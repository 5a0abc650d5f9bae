import assert from 'node:assert/strict';
import { faq } from '../../../src/domain/content/faq';
import { documentsOf } from '../../../src/domain/content/registry';
import { stageChange } from '../../../src/domain/leads/stage-rules';
import { patchesOf, SITE } from '../../../src/domain/sync/action';
import { overlayDocuments, valuesOf } from '../../../src/domain/sync/site-actions';
import { forgetAccount } from '../../../src/store/account/account';
import { readSite } from '../../../src/store/documents/documents';
import { removeFromLibrary, uploadToLibrary } from '../../../src/store/documents/library';
import { replaceDocuments, saveDocuments } from '../../../src/store/documents/save-document';
import { retryActions } from '../../../src/store/edits/actions';
import { keepMine, readConflicts } from '../../../src/store/edits/conflicts';
import { discardActions, eraseLeads } from '../../../src/store/lead-removal';
import { changeLeads, readLeads } from '../../../src/store/leads/leads';
import { restoreOrphans } from '../../../src/store/leads/replaced-database';
import { retryDelivery } from '../../../src/store/outbox/outbox';
import { changedCells, leadCells, LOGO, ORDERED, RANGE, siteCells, targetOf, TEXTS } from './cells';

// What admins do, through the same commands as the screens.

async function screenOf({ db }) {
  const [confirmed, actions] = await readSite(db);
  const rows = await db.leads.toArray();
  const [documents, leads] = [
    overlayDocuments(confirmed, actions),
    await readLeads(
      rows.map(({ id }) => id),
      db,
    ),
  ];
  return {
    documents,
    leads,
    shown: new Map([...siteCells(documents), ...leadCells(leads)]),
    confirmed: new Map([...siteCells(confirmed), ...leadCells(rows)]),
  };
}

const cellsOf = (screen, target) =>
  [...screen.shown.keys(), ...screen.confirmed.keys()].filter((cell) => targetOf(cell) === target);

/** Makes a move of a gesture, which is given the screen. `covers` names a target that it looks at whole. */
export const gesture = (act) => async (world, admin) => {
  const before = await screenOf(admin);
  const { covers = [] } = (await act(world, admin, before)) ?? {};
  const after = await screenOf(admin);
  const covered = covers.flatMap((target) => cellsOf(before, target));
  world.ledger.see(admin.name, before.confirmed, [
    ...changedCells(before.shown, after.shown),
    ...covered,
  ]);
  for (const { shown } of [before, after]) world.ledger.see(admin.name, shown, covered);
  world.ledger.ask(admin.name, before.shown, after.shown, before.confirmed);
};

function save(admin, { documents }, key, values) {
  const seen = valuesOf(key, documents[key]);
  const former = Object.fromEntries(Object.keys(values).map((field) => [field, seen[field]]));
  if (!values.items) admin.undo = (screen) => save(admin, screen, key, former);
  return saveDocuments([{ key, seen, values }], admin.db);
}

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

/** One of the first few, so that the admins often meet on one. */
export const someLead = ({ random }, { leads }) => random.pick(leads.slice(0, 3));
const colleagueOf = ({ admins }, admin) => admins.find((other) => other !== admin);

export const editText = gesture(({ ledger, random }, admin, screen) => {
  const [key, field] = random.pick(TEXTS);
  const twin = key.endsWith('hero') &&
    random.below(3) === 0 && { subtitle: ledger.unique(admin.name) };
  return save(admin, screen, key, { ...twin, [field]: ledger.unique(admin.name) });
});

/** Each value is sound on its author's screen. Two of them together may not be. */
export const editRange = gesture(({ random }, admin, screen) => {
  const [key, min, max] = RANGE;
  const { [min]: from, [max]: to } = valuesOf(key, screen.documents[key]);
  if (from > to) return undefined;
  return save(
    admin,
    screen,
    key,
    random.below(2) ? { [min]: random.below(to + 1) } : { [max]: from + random.below(9) },
  );
});

export const editList = gesture(({ ledger, random }, admin, screen) => {
  const items = [...valuesOf(faq.key, screen.documents[faq.key]).items];
  const question = ledger.unique(admin.name);
  const at = items.indexOf(random.pick(items.filter(({ id }) => !ORDERED.includes(id)).slice(-3)));
  const move = at < 0 ? 'add' : random.pick(['add', 'change', 'remove', 'reorder']);
  if (move === 'add') items.push({ id: question, question, answer: 'Sim' });
  if (move === 'change') items[at] = { ...items[at], question };
  if (move === 'remove') items.splice(at, 1);
  if (move === 'reorder') {
    const [a, b] = [random.pick(ORDERED), random.pick(ORDERED)].map((wanted) =>
      items.findIndex(({ id }) => id === wanted),
    );
    [items[a], items[b]] = [items[b], items[a]];
  }
  return save(admin, screen, faq.key, { items });
});

export const editPictures = gesture(async ({ random }, admin, screen) => {
  const uploads = valuesOf('settings/media', screen.documents['settings/media']).items.filter(
    ({ url }) => url.includes('/storage/'),
  );
  const held = random.below(3) > 0 && random.pick(uploads);
  if (held && random.below(2)) return removeFromLibrary(held, admin.db);
  const url = held
    ? held.url
    : await uploadToLibrary(new Blob(['png'], { type: 'image/png' }), 'Logo', admin.db);
  return save(admin, screen, LOGO[0], { [LOGO[1]]: url });
});

export const reset = gesture(async (_world, admin, { documents }) => {
  admin.undo = undefined;
  await replaceDocuments(documentsOf({}), documents, {}, admin.db);
  return { covers: [SITE] };
});

export const workLead = gesture((world, admin, screen) => {
  const { ledger, random } = world;
  const lead = someLead(world, screen);
  if (!lead) return undefined;
  const changes = [
    [2, { owner: ledger.unique(admin.name) }],
    [2, stageChange(lead, 'lost', '2027-01-01', ledger.unique('motivo'))],
    [2, stageChange(lead, random.pick(['contacted', 'meeting']), '2027-01-01')],
    [1, { [ledger.unique('note:')]: { text: ledger.unique('nota') } }],
    [3, { trashed: !lead.work.trashed }],
  ];
  return work(admin, lead, random.weighted(changes));
});

export const undo = gesture(async (_world, admin, screen) => {
  const last = admin.undo;
  admin.undo = undefined;
  await last?.(screen);
});

/** One admin assigns a lead and takes it back, while the other picks that same owner. */
export async function assignAlike(world, admin) {
  const [lead, owner] = [someLead(world, await screenOf(admin)), world.ledger.unique('owner')];
  if (!lead) return;
  const assign = gesture((_world, person, { leads }) => {
    const own = leads.find(({ id }) => id === lead.id);
    return own && work(person, own, { owner });
  });
  await assign(world, admin);
  await undo(world, admin);
  await assign(world, colleagueOf(world, admin));
  colleagueOf(world, admin).wake();
}

/** Key after key, faster than the screen follows. Only the first admin touches this field. */
export const retype = gesture(async (world, admin, screen) => {
  const lead = someLead(world, screen);
  for (let keys = 1 + world.random.below(3); lead && keys > 0; keys -= 1) {
    await changeLeads([lead], { nextAction: world.ledger.unique('dia') }, admin.db);
  }
});

export const emptyTrash = gesture(async ({ ledger }, admin, { leads }) => {
  const trashed = leads.filter(({ work }) => work.trashed);
  for (const { id } of trashed) ledger.condemned.add(id);
  await eraseLeads(trashed, admin.db);
  return { covers: trashed.map(({ id }) => id) };
});

/** One admin takes a lead out of the trash, while the other empties it. */
export async function emptyTrashTogether(world, admin) {
  const restore = gesture((_world, person, { leads }) => {
    const trashed = leads.find(({ work }) => work.trashed);
    return trashed && work(person, trashed, { trashed: false });
  });
  await restore(world, colleagueOf(world, admin));
  colleagueOf(world, admin).wake();
  await emptyTrash(world, admin);
}

/** They are told what signing out discards, and agree. */
export async function signOutAndIn({ ledger }, admin) {
  await forgetAccount(admin.db);
  ledger.letGo(admin.name, () => true, false);
  await admin.refreshToken();
}

/** The cells that the panel shows of an action. */
function isPartOf(action) {
  if (action.target !== SITE) {
    const fields = patchesOf(action).map(({ field }) => `${action.target} ${field}`);
    return (cell) => (fields.length > 0 ? fields.includes(cell) : targetOf(cell) === action.target);
  }
  const cells = action.patches.map(
    ({ key, field, item, order }) => `site ${key} ${order ? 'order' : (item ?? field)}`,
  );
  return (cell) => cells.includes(cell);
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
