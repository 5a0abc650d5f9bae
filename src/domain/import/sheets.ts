export const LIMITS = { megabytes: 50, unpackedMegabytes: 200, rows: 150_000, columns: 234 };

/** A sheet's cells as text. A row's place is its number in the spreadsheet, less one. */
export interface Sheet {
  name: string;
  rows: string[][];
}

/** Why nothing of a file can be read. */
export type Refusal =
  | { kind: 'tooLarge' | 'unpacksTooLarge' | 'tooManyRows' | 'tooManyColumns' }
  | { kind: 'empty' | 'unreadable' }
  | { kind: 'quotes'; row: number };

export type Reading = Sheet[] | Refusal;

export function isFilled(row: readonly string[]): boolean {
  return row.some((cell) => cell.trim() !== '');
}
