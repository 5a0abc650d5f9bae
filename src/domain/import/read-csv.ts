import Papa from 'papaparse';
import { addRow, isFilled, type Reading, type Refusal } from './sheets';

const DELIMITERS = ['\t', ';', ',', '|'];

/** The one that splits a typical row into the most cells. The library's own guess trips on a title. */
function delimiterOf(text: string): string {
  const start = text.slice(0, 65_536);
  const width = (delimiter: string): number => {
    const widths = Papa.parse<string[]>(start, { delimiter, preview: 60 })
      .data.filter(isFilled)
      .map(({ length }) => length)
      .sort((a, b) => b - a);
    return widths[Math.floor(widths.length / 3)] ?? 0;
  };
  return DELIMITERS.toSorted((a, b) => width(b) - width(a))[0] ?? ',';
}

/**
 * Some programs write `"Zé" da Silva` as it is, which the parser would take for a cell that never
 * ends. This quotes such a cell properly. No cell of a well-formed file has that shape.
 */
function quoteNicknames(text: string, delimiter: string): string {
  const inCell = `[^\\n${delimiter}]`;
  const plain = `[^"\\n${delimiter}]`;
  const cell = new RegExp(`"(?<!${inCell}")${plain}+" *[^"\\s${delimiter}]${inCell}*`, 'g');
  return text.replace(cell, (written) => `"${written.replaceAll('"', '""')}"`);
}

export function readCsv(source: string): Reading {
  const text = source.replace(/\r\n?/g, '\n').trimEnd();
  if (!/[\p{L}\d]/u.test(text)) return { kind: 'empty' };
  const delimiter = delimiterOf(text);
  const rows: string[][] = [];
  let refusal: Refusal | undefined;
  Papa.parse<string[]>(quoteNicknames(text, delimiter), {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before it gives the first row.
    fastMode: false,
    step: ({ data, errors }, parser) => {
      // A quote that is left open swallows the rows after it.
      const isBroken = errors.some(({ type }) => type === 'Quotes');
      refusal = isBroken ? { kind: 'quotes', row: rows.length + 1 } : addRow(rows, data);
      if (refusal) parser.abort();
    },
  });
  return refusal ?? [{ name: '', rows }];
}
