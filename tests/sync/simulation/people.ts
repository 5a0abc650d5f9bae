import { v4 as newId } from 'uuid';
import { leadTarget } from '../../../src/domain/sync/edits';
import { restoreOrphans } from '../../../src/store/leads/pulled';
import { shownDocuments } from '../../../src/store/documents/documents';
import { queueEdits, resolveConflict, retryEdit } from '../../../src/store/edits/edits';
import { queueLead, rateLead, retryDelivery } from '../../../src/store/outbox/outbox';
import { submission } from '../../support/submissions';

// What visitors, stand staff and admins do, through the same commands as the screens.

const WEBHOOKS = ['http://crm.test/leads', 'http://sheet.test/leads'];
export const LIST = { target: 'content/home/faq', field: 'items' };
const FIELDS = [
  ['content/home/hero', 'title'],
  ['content/home/hero', 'subtitle'],
  ['settings/logo', 'text'],
  ['styles/colors', 'primary'],
  ['forms/contact', 'submitButtonText'],
];

export async function capture({ ledger, random }, tablet) {
  const lead = submission(
    { name: ledger.unique('Visitante') },
    { id: newId(), captured_at: new Date(tablet.now).toISOString() },
  );
  const webhooks = WEBHOOKS.slice(0, random.below(3));
  // Sometimes submit is tapped twice.
  const taps = Array.from({ length: 1 + random.below(2) }, () =>
    queueLead(tablet.db, lead, webhooks),
  );
  await Promise.all(taps);
  ledger.confirmed.set(lead.id, { lead, webhooks, tablet });
}

export async function rate({ ledger, random }, tablet) {
  const entry = [...ledger.confirmed.values()].findLast((confirmed) => confirmed.tablet === tablet);
  if (!entry) return;
  entry.rating = { temperature: random.pick(['hot', 'warm', 'cold']), note: ledger.unique('nota') };
  await rateLead(tablet.db, entry.lead.id, entry.rating);
}

async function overwrite({ ledger }, admin, target, field, seen = null) {
  const change = { target, field, base: seen, value: ledger.unique(admin.name) };
  await queueEdits(admin.db, [change]);
  ledger.write(change);
}

export async function editField(world, admin) {
  const [target, field] = world.random.pick(FIELDS);
  await overwrite(world, admin, target, field, (await shownDocuments(admin.db))[target]?.[field]);
}

export async function addItem({ ledger }, admin) {
  const seen = (await shownDocuments(admin.db))[LIST.target]?.items ?? [];
  const item = { id: ledger.unique('item') };
  await queueEdits(admin.db, [{ ...LIST, base: seen, value: [...seen, item] }]);
  ledger.items.push(item.id);
}

export async function workLead(world, admin) {
  const { ledger, random } = world;
  // The first few, so that the two admins often meet on one.
  const lead = random.pick(await admin.db.leads.limit(4).toArray());
  if (!lead) return;
  const target = leadTarget(lead.id);
  const act = random.weighted([
    [4, 'stage'],
    [3, 'note'],
    [1, 'erase'],
  ]);
  if (act === 'stage') {
    const unsent = await admin.db.edits.where({ target, field: 'stage' }).last();
    await overwrite(world, admin, target, 'stage', unsent?.value ?? lead.work.stage);
    return;
  }
  const field = act === 'note' ? ledger.unique('note') : 'erased';
  await queueEdits(admin.db, [{ target, field, base: null, value: true }]);
  if (act === 'note') ledger.notes.push({ id: lead.id, field });
  else ledger.erased.add(lead.id);
}

/** Deals with whatever the sync panel is showing, and says whether there was anything. */
export async function attend({ ledger, random }, { db }) {
  const orphans = (await db.meta.get('cursor'))?.value.complete ? await db.orphans.count() : 0;
  if (orphans) await restoreOrphans(db);
  const edits = await db.edits.where('state').anyOf('conflict', 'rejected').toArray();
  for (const edit of edits) {
    if (edit.state === 'rejected') {
      await retryEdit(db, edit.id);
      continue;
    }
    const side = random.pick(['mine', 'theirs']);
    await resolveConflict(db, edit.id, side);
    if (side === 'mine') ledger.replace(edit.value, edit.theirs);
    else ledger.giveUp(edit.value);
  }
  const parked = await db.deliveries.where({ state: 'rejected' }).toArray();
  for (const { id, destination } of parked) await retryDelivery(db, id, destination);
  return orphans + edits.length + parked.length > 0;
}
