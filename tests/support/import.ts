import { guessLayout } from '../../src/domain/import/columns';
import { leadsOf, planImport } from '../../src/domain/import/plan';
import { readSheets } from '../../src/domain/import/read-sheets';
import { importLeads, readKnownPeople } from '../../src/store/leads/imports';

const NOBODY = { leads: [], erased: new Set() };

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
  const leads = leadsOf(plan, { file: 'lista.csv', source: 'import', author: 'Admin', ...choices });
  await importLeads(leads, () => {}, db);
  const counts = Object.fromEntries(Object.entries(plan.counts).filter(([, count]) => count));
  return { counts, id: leads[0]?.context.import_id };
}
