import Papa from 'papaparse';
import { isFilled, LIMITS, type Reading } from './sheets';

const DELIMITERS = ['\t', ';', ',', '|'];

/** The one that splits a typical row into the most cells. The library's own guess trips on a title. */
function delimiterOf(text: string): string | undefined {
  const start = text.slice(0, 65_536);
  const width = (delimiter: string): number => {
    const widths = Papa.parse<string[]>(start, { delimiter, preview: 60 })
      .data.filter(isFilled)
      .map(({ length }) => length)
      .sort((a, b) => b - a);
    return widths[Math.floor(widths.length / 3)] ?? 0;
  };
  return DELIMITERS.toSorted((a, b) => width(b) - width(a))[0];
}

export function readCsv(source: string): Reading {
  // No text has a NUL, and an old Excel file or a PDF has many.
  if (source.includes('\0')) return { kind: 'unreadable' };
  if (!/[\p{L}\d]/u.test(source)) return { kind: 'empty' };
  const text = source.replace(/\r\n?/g, '\n').trimEnd();
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: delimiterOf(text),
    preview: LIMITS.rows + 1,
  });
  if (data.length > LIMITS.rows) return { kind: 'tooManyRows' };
  if (data.some(({ length }) => length > LIMITS.columns)) return { kind: 'tooManyColumns' };
  // A quote that is left open swallows the rows after it.
  const broken = errors.find(({ type }) => type === 'Quotes');
  return broken ? { kind: 'quotes', row: (broken.row ?? 0) + 1 } : [{ name: '', rows: data }];
}
