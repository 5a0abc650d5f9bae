import { chardet } from 'jschardet';
import { readCsv } from './read-csv';
import { isWorkbook, readWorkbook } from './read-workbook';
import { isFilled, LIMITS, type Reading } from './sheets';

const DETECTION = {
  /** What spreadsheets and ad platforms write in Brazil. */
  includeEncodings: ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'],
  /** Tens of thousands of rows, since the only accent may come late. All of a large file would take seconds. */
  maxBytes: 5 * 2 ** 20,
};

function readText(text: string): Reading {
  const start = text.trimStart().slice(0, 100);
  if (/^BEGIN:VCARD/i.test(start)) return { kind: 'vcard' };
  if (/^(?:\[\s*)?\{\s*"/.test(start)) return { kind: 'json' };
  if (start.startsWith('{\\rtf')) return { kind: 'notASheet' };
  // Many systems export a web page's table, or Excel's XML, under the name `.xls`.
  if (/^<(?:[?!]|(?:html|head|meta|style|body|div|table|workbook)\b)/i.test(start))
    return readWorkbook(text.trimStart());
  return readCsv(text);
}

async function readFile(file: Blob): Promise<Reading> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isWorkbook(bytes)) return readWorkbook(bytes);
  const { encoding } = chardet.detect(bytes, DETECTION);
  if (!encoding) return { kind: 'notASheet' };
  // The library writes `utf-16-le` for what browsers call `utf-16le`.
  return readText(new TextDecoder(encoding.replace('16-', '16')).decode(bytes));
}

/** The filled sheets of a file or of pasted rows. It can take seconds, so the page calls it in a worker. */
export async function readSheets(source: Blob | string): Promise<Reading> {
  const pasted = typeof source === 'string';
  if ((pasted ? source.length : source.size) > LIMITS.megabytes * 2 ** 20)
    return { kind: 'tooLarge' };
  const read = pasted
    ? readText(source)
    : await readFile(source).catch((): Reading => ({ kind: 'unreadable' }));
  if (!Array.isArray(read)) return read;
  const filled = read.filter(({ rows }) => rows.some(isFilled));
  return filled.length > 0 ? filled : { kind: 'empty' };
}
