import { Unzip, UnzipInflate } from 'fflate';
import readExcelFile from 'read-excel-file/web-worker';
import { LIMITS, type Reading, type Refusal } from './sheets';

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

/** A sheet has no time zone, and the reader puts its wall clock in a date's UTC fields. */
function textOf(cell: unknown): string {
  if (!(cell instanceof Date)) return String(cell ?? '');
  return new Date(Math.round(cell.getTime() / 1000) * 1000).toJSON()?.slice(0, 19) ?? '';
}

export async function readXlsx(bytes: Uint8Array<ArrayBuffer>): Promise<Reading> {
  const refusal = measure(bytes);
  if (refusal) return refusal;
  const sheets = await readExcelFile(bytes.buffer);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(textOf)),
  }));
}
