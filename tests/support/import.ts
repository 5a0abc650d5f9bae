import { guessLayout } from '../../src/domain/import/columns';
import { planImport } from '../../src/domain/import/plan';
import { readSheets } from '../../src/domain/import/read-sheets';
import { importPlan, readKnownPeople } from '../../src/store/leads/imports';

const NOBODY = { people: [], erased: new Set() };

/** The preview of a file or of pasted rows, with the guessed columns, or else the file's refusal. */
export async function preview(source, known = NOBODY, fair = '') {
  const sheets = await readSheets(source);
  if (!Array.isArray(sheets)) return sheets;
  const [{ rows }] = sheets;
  return planImport({ rows, layout: guessLayout(rows), keepRest: true, fair }, known, () => {});
}

/** Imports into `db` as the page would. Gives the counts that are not zero, and the import's id. */
export async function importInto(db, source, choices = {}) {
  const plan = await preview(source, await readKnownPeople(db), choices.fair?.id);
  await importPlan(plan, { file: 'lista.csv', source: 'import', ...choices }, () => {}, db);
  const last = await db.actions.filter(({ command }) => command === 'import').last();
  const counts = Object.fromEntries(Object.entries(plan.counts).filter(([, count]) => count));
  return { counts, id: last?.args.context.import_id };
}
