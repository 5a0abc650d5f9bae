import { guessLayout, sheetDoubts } from '../../src/domain/import/columns';
import { matchesOf, namesIn } from '../../src/domain/import/matches';
import { planImport } from '../../src/domain/import/plan';
import { readSheets } from '../../src/domain/import/read-sheets';
import { events } from '../../src/domain/site/content/events';
import { models } from '../../src/domain/site/content/models';
import { importPlan, readKnownPeople } from '../../src/store/leads/imports';
import { getMeta } from '../../src/store/meta';

const NOBODY = { people: [], erased: new Set() };

/**
 * The preview of a file or of pasted rows, with the guessed columns, or else the file's refusal.
 * `stages` and `owners` are the admin's choices, under each text in lower case.
 */
export async function preview(source, known = NOBODY, fair = '', choices = {}) {
  const sheets = await readSheets(source);
  if (!Array.isArray(sheets)) return sheets;
  const [{ rows }] = sheets;
  const layout = guessLayout(rows);
  const { members = [], stages = {}, owners = {} } = choices;
  const named = namesIn(rows, layout, members);
  const input = {
    rows,
    layout,
    keepRest: true,
    fair,
    monthFirst: sheetDoubts(rows, layout).monthFirst,
    stages: matchesOf(named.stages, new Map(Object.entries(stages))),
    owners: matchesOf(named.owners, new Map(Object.entries(owners))),
    models: models.defaults.items,
    fairs: events.defaults.items,
  };
  return planImport(input, known, Date.now(), () => {});
}

/** Imports into `db` as the page would. Gives the counts that are not zero, and the import's id. */
export async function importInto(db, source, choices = {}) {
  const { members } = (await getMeta(db, 'team')) ?? {};
  const known = await readKnownPeople(db);
  const plan = await preview(source, known, choices.fair?.id, { members, ...choices });
  if (plan.isUnmatched) throw new Error('The list names a stage or an owner that has no match');
  const { onProgress = () => {} } = choices;
  await importPlan(plan, { file: 'lista.csv', source: 'import', ...choices }, onProgress, db);
  const last = await db.actions.filter(({ command }) => command === 'import').last();
  const counts = Object.fromEntries(Object.entries(plan.counts).filter(([, count]) => count));
  return { counts, id: last?.args.context.import_id };
}
