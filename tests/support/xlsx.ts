import { read, utils } from '@e965/xlsx';

/** The first sheet's rows. A date has the sheet's wall clock in its UTC fields, and an empty cell is null. */
export function readSheet(bytes) {
  const { Sheets, SheetNames } = read(bytes, { cellDates: true, UTC: true });
  return utils.sheet_to_json(Sheets[SheetNames[0]], { header: 1, defval: null, UTC: true });
}
