import writeExcelFile, { type Cell } from 'write-excel-file/universal';
import { cutText } from '../formats/text';
import type { Column } from './columns';

const DATE_FORMATS = { day: 'dd/mm/yyyy', minute: 'dd/mm/yyyy hh:mm' };

/** Excel calls a file with a longer cell damaged. */
const CELL_LIMIT = 32_767;

function cellOf(text: string, kind: Column['kind']): Cell {
  if (text === '') return null;
  if (kind === 'amount') return { value: Number(text.replace(',', '.')), format: '#,##0.00' };
  if (kind) {
    // A sheet has no time zone, and the writer reads a date's UTC fields.
    const value = new Date(`${text.replace(' ', 'T')}${kind === 'day' ? 'T00:00' : ''}Z`);
    if (!Number.isNaN(value.getTime())) return { value, format: DATE_FORMATS[kind] };
  }
  return text.length > CELL_LIMIT ? `${cutText(text, CELL_LIMIT - 1)}…` : text;
}

/** Every cell but the dates and the amounts is typed as text, so none is ever read as a formula or a number. */
export function writeXlsx(columns: readonly Column[], rows: readonly string[][]): Promise<Blob> {
  const header = columns.map(({ label }): Cell => ({ value: label, fontWeight: 'bold' }));
  const body = rows.map((row) => row.map((text, at) => cellOf(text, columns[at]?.kind)));
  const widths = columns.map(({ label }, at) => {
    const longest = Math.max(
      label.length,
      ...rows.slice(0, 200).map((row) => row[at]?.length ?? 0),
    );
    return { width: Math.min(longest + 2, 48) };
  });
  return writeExcelFile([header, ...body], {
    sheet: 'Leads',
    columns: widths,
    stickyRowsCount: 1,
  }).toBlob();
}
