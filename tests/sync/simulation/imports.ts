import assert from 'node:assert/strict';
import { addNote } from '../../../src/domain/pipeline/gestures';
import {
  importPlan,
  planUndoing,
  readKnownPeople,
  undoImport,
} from '../../../src/store/leads/imports';
import { preview } from '../../support/import';
import { knownContact } from './contacts';
import { FAIR } from './server';
import { byColleague, onlyName, withLead } from './work';

/** One of only four people, so that a list often has someone who is stored, or was erased, and one more. */
function someRows(world) {
  const listed = (n) => ({ name: `Importado ${n}`, phone: `1197654000${n}` });
  const { ledger, random } = world;
  const other = (random.below(2) && knownContact(world)) || listed(4 + random.below(4));
  return [listed(random.below(4)), other].map((row) => ({ ...row, text: ledger.unique('nota') }));
}

/** A list of a fair's visitors adds a lead to someone who is known from elsewhere. Any other adds only its note. */
export async function importList(world, admin) {
  const { ledger, random } = world;
  const [{ db, name: author }, rows, fair] = [
    admin,
    someRows(world),
    random.pick([FAIR, undefined]),
  ];
  const lines = rows.map(({ name, phone, text }) => `${name};${phone};${text}`);
  const list = ['Nome;Telefone;Observações', ...lines].join('\n');
  const plan = await preview(list, await readKnownPeople(db), fair?.id);
  const last = (await db.actions.toCollection().last())?.seq ?? 0;
  await importPlan(plan, { file: 'lista.csv', source: 'import', fair }, () => {}, db);
  const queued = await db.actions.where('seq').above(last).toArray();
  for (const [at, { name, phone, text }] of rows.entries()) {
    if (plan.leftOut.some(({ row, cause }) => row === at + 2 && cause === 'erased')) continue;
    const action = queued.find(({ args }) => args.data?.name === name || args.text === text);
    assert.ok(action, "A list's row was left out");
    const imported = action.args.context?.import_id;
    if (imported)
      ledger.imported.set(action.target, { name, phone, fair, list: imported, by: author });
    const time = admin.trueTime();
    ledger.timeline.made.push({ kind: 'note', text, lead: action.target, author, imported, time });
  }
  return queued.length > 0;
}

/** One admin undoes a list, while the other assigns one of its people or writes of them. */
export async function undoList(world, admin) {
  const { ledger, random } = world;
  const { list } = random.pick([...ledger.imported.values()].slice(-4)) ?? {};
  const undoing = list && (await planUndoing(list, admin.db));
  if (!undoing?.going.length) return false;
  await undoImport(undoing, () => {}, admin.db);
  for (const id of undoing.going) ledger.imported.get(id).undone = true;
  for (const made of ledger.timeline.made)
    made.excused ||= Boolean(made.imported) && undoing.going.includes(made.lead);
  // A row that was never sent goes with its assignment.
  ledger.timeline.excuse(
    admin.name,
    ({ lead, args = {} }) =>
      undoing.going.includes(lead) &&
      !ledger.imported.get(lead).stored &&
      ('owner' in args || 'trashed' in args),
  );
  const gesture = random.pick([onlyName(ledger.unique('owner')), addNote(ledger.unique('nota'))]);
  await byColleague(world, admin, gesture, withLead(undoing.going[0]));
  return true;
}
