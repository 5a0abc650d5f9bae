import type { Table } from 'dexie';

/** Past this many keys, reading the whole index is quicker than a look-up for each. */
const MOST_LOOK_UPS = 500;

/** The rows that an index has under any of these keys. Those under one key are in the table's order. */
export async function rowsUnder<Row, Key>(
  table: Table<Row, Key>,
  index: string,
  keys: Iterable<string>,
): Promise<Row[]> {
  const wanted = new Set<unknown>(keys);
  if (wanted.size > MOST_LOOK_UPS) {
    const rows = await table.orderBy(index).toArray();
    return rows.filter((row) => wanted.has(row[index as keyof Row]));
  }
  const found = [...wanted].map((key) =>
    table
      .where(index)
      .equals(key as string)
      .toArray(),
  );
  return (await Promise.all(found)).flat();
}
