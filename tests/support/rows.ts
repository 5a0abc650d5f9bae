import { readFileSync } from 'node:fs';
import { guessLayout, sheetDoubts } from '../../src/domain/import/columns';
import { readRow } from '../../src/domain/import/read-row';
import { readSheets } from '../../src/domain/import/read-sheets';
import { isFilled } from '../../src/domain/import/sheets';

const NOW = Date.parse('2027-01-01T15:00:00Z');

export const listFile = (name) => new Blob([readFileSync(`tests/fixtures/import/${name}`)]);

/** Each row of a file or of pasted text as the guessed columns read it, or else the file's refusal. */
export async function rowsIn(source) {
  const sheets = await readSheets(source);
  if (!Array.isArray(sheets)) return sheets;
  const [{ rows }] = sheets;
  const layout = guessLayout(rows);
  const { monthFirst } = sheetDoubts(rows, layout);
  return rows
    .slice(layout.firstRow)
    .filter(isFilled)
    .map((cells) => readRow(cells, { ...layout, keepRest: true, monthFirst, now: NOW }));
}
