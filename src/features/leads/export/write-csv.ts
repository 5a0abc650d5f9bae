import Papa from 'papaparse';
import type { Column } from './columns';

/** What Excel would run as a formula, or turn into a number that loses digits. */
const NOT_TEXT = /^(?:\s*[=+\-@]|[\t\r\n]|\d{12,}$|0\d+$)/;

/** A Brazilian Excel splits on semicolons, and needs the byte-order mark to read accents. */
export function writeCsv(columns: readonly Column[], rows: readonly string[][]): Blob {
  const table = [columns.map(({ label }) => label), ...rows];
  const text = Papa.unparse(table, { delimiter: ';', escapeFormulae: NOT_TEXT });
  return new Blob(['\uFEFF', text, '\r\n'], { type: 'text/csv;charset=utf-8' });
}
