import assert from 'node:assert/strict';
import { leadsOf } from '../../../src/domain/import/plan';
import { importLeads, readKnownPeople, undoImport } from '../../../src/store/leads/imports';
import { preview } from '../../support/import';
import { colleagueOf, work } from './admins';
import { seededId } from './random';
import { gesture } from './screen';

/** Two of only eight people, so that a list often has someone who is stored, or was erased. */
export async function importList({ ledger, random }, admin) {
  const rows = [random.below(4), 4 + random.below(4)].map((n) => `Importado ${n};1197654000${n}`);
  const plan = await preview(`Nome;Telefone\n${rows.join('\n')}`, await readKnownPeople(admin.db));
  const leads = leadsOf(plan, { file: 'lista.csv', source: 'import', author: admin.name }).map(
    (lead) => ({ ...lead, id: seededId(random) }),
  );
  await importLeads(leads, () => {}, admin.db);
  for (const { id, data, context } of leads)
    ledger.imported.set(id, { name: data.name, list: context.import_id, by: admin.name });
  return leads.length > 0;
}

/** One admin undoes a list, while the other works on one of its leads if they have it. */
export async function undoList(world, admin) {
  const { ledger, random } = world;
  const { list } = random.pick([...ledger.imported.values()].slice(-4)) ?? {};
  if (!list) return false;
  const before = JSON.stringify(await admin.db.actions.toArray());
  await undoImport(list, () => {}, admin.db);
  if (JSON.stringify(await admin.db.actions.toArray()) === before) return false;
  for (const row of ledger.imported.values()) row.undone ||= row.list === list;
  const assign = gesture((_world, colleague, { leads }) => {
    const lead = leads.find(({ context }) => context.import_id === list);
    return lead ? work(colleague, lead, { owner: ledger.unique(colleague.name) }) : false;
  });
  if (await assign(world, colleagueOf(world, admin))) colleagueOf(world, admin).wake();
  return true;
}

/** After every write. An imported row may be left out only for someone whom the server has had. */
export function judgeImports({ imported, condemned, erased, restored }, leads) {
  const stored = leads.filter(({ id }) => imported.has(id));
  for (const { id } of stored) imported.get(id).stored = true;
  const had = [...imported].filter(([, row]) => row.stored);
  for (const [id, row] of imported) {
    const mayBeGone =
      row.undone ||
      (row.stored ? condemned.has(id) : had.some(([, { name }]) => name === row.name));
    assert.ok(!erased.has(id) || mayBeGone, 'An imported lead was dropped');
  }
  // A backup knows neither whom the lost part had nor whom it had erased.
  if (restored) return;
  const gone = had.filter(([id, row]) => erased.has(id) && !row.undone);
  const names = [...stored, ...new Map(gone.map(([, row]) => [row.name, row])).values()].map(
    ({ name }) => name,
  );
  assert.equal(
    new Set(names).size,
    names.length,
    'An import added someone twice, or brought them back',
  );
}

export function checkImports({ imported, erased }, rows) {
  for (const [id, { undone, dropped }] of imported) {
    const arrived = erased.has(id) || rows.some((row) => row.id === id);
    assert.ok(arrived || undone || dropped, 'An imported lead never arrived');
  }
}
