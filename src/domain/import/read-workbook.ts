import { type CellObject, read, type WorkBook } from '@e965/xlsx';
import { decodeHTMLStrict } from 'entities/decode';
import { Unzip, UnzipInflate } from 'fflate';
import { addRow, LIMITS, type Reading, type Refusal, type Sheet } from './sheets';

/** XLSX and ODS are zips. The other signature is the old Excel's, and that of any file with a password. */
const [ZIP, COMPOUND_FILE] = ['PK\x03\x04', '\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1'];

function startsWith(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

export function isWorkbook(bytes: Uint8Array): boolean {
  return startsWith(bytes, ZIP) || startsWith(bytes, COMPOUND_FILE);
}

/** This much of a zip unpacks to 16 MB at the most. */
const STEP_BYTES = 16_384;

/** The address of a filled cell past column HZ, or past row 99,999. */
const FAR_CELL = /<(?:\w+:)?c r="(?:([A-Z]{3}|[I-Z][A-Z])\d+|[A-Z]+(\d{6,}))"[^>/]*>/g;

/** The reader takes whatever memory a file asks for, so the file is first unpacked in steps that keep nothing. */
function measure(bytes: Uint8Array): Refusal | undefined {
  let [unpacked, refusal]: [number, Refusal | undefined] = [0, undefined];
  const zip = new Unzip((entry) => {
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked += chunk.length;
      if (unpacked > LIMITS.unpackedMegabytes * 2 ** 20) refusal ??= { kind: 'unpacksTooLarge' };
      if (refusal) return;
      for (const [, column, row] of new TextDecoder().decode(chunk).matchAll(FAR_CELL)) {
        if (column) refusal = { kind: 'tooManyColumns' };
        else if (Number(row) > LIMITS.rows) refusal = { kind: 'tooManyRows' };
      }
    };
    entry.start();
  });
  zip.register(UnzipInflate);
  for (let from = 0; from < bytes.length && !refusal; from += STEP_BYTES) {
    zip.push(bytes.subarray(from, from + STEP_BYTES), from + STEP_BYTES >= bytes.length);
  }
  return refusal;
}

/** Excel keeps this many of a number's digits. */
const DIGITS = 15;

/** A sheet has no time zone, and the reader puts its wall clock in a date's UTC fields. */
function dateText(date: Date): string {
  const text = new Date(Math.round(date.getTime() / 1000) * 1000).toJSON() ?? '';
  // A time alone falls on the day that the spreadsheet counts from.
  return date.getUTCFullYear() <= 1904 ? text.slice(11, 16) : text.slice(0, 19);
}

/** The value, and not what its format shows: that would round a phone, and put the month first. */
function textOf(cell: CellObject | undefined): string {
  const value = cell?.t === 'e' ? undefined : cell?.v;
  if (value instanceof Date) return dateText(value);
  if (typeof value !== 'number') return String(value ?? '');
  // A longer number has lost digits, and must not pass for an id.
  if (value >= 10 ** DIGITS) return value.toExponential(DIGITS - 1);
  return String(Number(value.toPrecision(DIGITS)));
}

function sheetsOf({ SheetNames, Sheets, Workbook, bookType }: WorkBook): Reading {
  // The reader leaves a web page's `&atilde;` as it is.
  const cellText =
    bookType === 'html' ? (cell?: CellObject) => decodeHTMLStrict(textOf(cell)) : textOf;
  const [shown, hidden]: [Sheet[], Sheet[]] = [[], []];
  for (const [at, name] of SheetNames.entries()) {
    const sheet = Sheets[name];
    if (!sheet) return { kind: 'unreadable' };
    // A chart's tab has no cells of its own.
    if (sheet['!type']) continue;
    const rows: string[][] = [];
    for (const cells of (sheet['!data'] ?? []) as (CellObject[] | undefined)[]) {
      const refusal = addRow(rows, Array.from(cells ?? [], cellText));
      if (refusal) return refusal;
    }
    // The rows are made equally long, so that a column with no title is still a column.
    const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
    for (const row of rows) while (row.length < width) row.push('');
    (Workbook?.Sheets?.[at]?.Hidden ? hidden : shown).push({ name, rows });
  }
  return [...shown, ...hidden];
}

/** Reads a workbook's bytes, or the text of a table in HTML or XML. Hidden sheets come last. */
export function readWorkbook(source: Uint8Array | string): Reading {
  const isText = typeof source === 'string';
  try {
    const refusal = !isText && startsWith(source, ZIP) && measure(source);
    if (refusal) return refusal;
    return sheetsOf(
      read(source, {
        type: isText ? 'string' : 'array',
        dense: true,
        // Text stays text: the reader would take 01/02/2026 for January.
        raw: true,
        cellDates: true,
        UTC: true,
        cellFormula: false,
        cellHTML: false,
      }),
    );
  } catch (error) {
    return { kind: /password|encrypt/i.test(String(error)) ? 'password' : 'unreadable' };
  }
}
