export const LIMITS = { megabytes: 50, unpackedMegabytes: 200, rows: 150_000, columns: 234 };

/** What the file picker offers. A file is read by its content, whatever its name. */
export const ACCEPTED_FILES = '.csv,.tsv,.txt,.xlsx,.xlsm,.xlsb,.xls,.ods';

/** A sheet's cells as text. A row's place is its number in the spreadsheet, less one. */
export interface Sheet {
  name: string;
  rows: string[][];
}

/** Why nothing of a file can be read. */
export type Refusal =
  | { kind: 'tooLarge' | 'unpacksTooLarge' | 'tooManyRows' | 'tooManyColumns' }
  | { kind: 'empty' | 'unreadable' | 'password' | 'notASheet' | 'vcard' | 'json' }
  | { kind: 'quotes'; row: number };

export type Reading = Sheet[] | Refusal;

export function isFilled(row: readonly string[]): boolean {
  return row.some((cell) => cell.trim() !== '');
}

/**
 * Adds a sheet's next row, or says which limit it passes. Only filled cells count, because a
 * spreadsheet also saves those that someone merely coloured.
 */
export function addRow(rows: string[][], cells: string[]): Refusal | undefined {
  if (rows.length >= LIMITS.rows) return isFilled(cells) ? { kind: 'tooManyRows' } : undefined;
  const isWide = cells.length > LIMITS.columns;
  if (isWide && isFilled(cells.slice(LIMITS.columns))) return { kind: 'tooManyColumns' };
  rows.push(isWide ? cells.slice(0, LIMITS.columns) : cells);
  return undefined;
}
