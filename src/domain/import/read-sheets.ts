import { analyse } from 'chardet';
import { readCsv } from './read-csv';
import { readXlsx } from './read-xlsx';
import { isFilled, LIMITS, type Reading } from './sheets';

/** What spreadsheets and ad platforms write in Brazil. A short list of names could pass for Czech. */
const ENCODINGS = new Set(['UTF-8', 'UTF-16LE', 'UTF-16BE', 'ISO-8859-1', 'windows-1252']);

async function readFile(file: Blob): Promise<Reading> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04') return readXlsx(bytes);
  const encoding = analyse(bytes).find(({ name }) => ENCODINGS.has(name));
  return readCsv(new TextDecoder(encoding?.name).decode(bytes));
}

/** The filled sheets of a file or of pasted rows. It can take seconds, so the page calls it in a worker. */
export async function readSheets(source: Blob | string): Promise<Reading> {
  const pasted = typeof source === 'string';
  if ((pasted ? source.length : source.size) > LIMITS.megabytes * 2 ** 20)
    return { kind: 'tooLarge' };
  const read = pasted
    ? readCsv(source)
    : await readFile(source).catch((): Reading => ({ kind: 'unreadable' }));
  if (!Array.isArray(read)) return read;
  const filled = read.filter(({ rows }) => rows.some(isFilled));
  return filled.length > 0 ? filled : { kind: 'empty' };
}
