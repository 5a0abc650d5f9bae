import Papa from 'papaparse';

/** What Excel would run as a formula, or turn into a number that loses digits. */
const NOT_TEXT = /^(?:\s*[=+\-@]|[\t\r\n]|\d{12,}$|0\d+$|[\d.,]+[Ee]\+?\d+$)/;

/** A Brazilian Excel splits on semicolons, and needs the byte-order mark to read accents. */
export function writeCsv(header: string[], rows: readonly string[][]): Blob {
  const text = Papa.unparse([header, ...rows], { delimiter: ';', escapeFormulae: NOT_TEXT });
  return new Blob(['\uFEFF', text, '\r\n'], { type: 'text/csv;charset=utf-8' });
}
