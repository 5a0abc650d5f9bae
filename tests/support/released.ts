import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';

/** A file of `tests/fixtures`, such as `v1/requests`. */
export const frozen = (name) =>
  JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'), (_key, value) =>
    value?.$bytes ? new Uint8Array(value.$bytes).buffer : value,
  );

/** A disk as a release left it, built without Dexie. */
export async function diskWith({ name, version, stores }) {
  const disk = new IDBFactory();
  const request = disk.open(name, version);
  request.addEventListener('upgradeneeded', () => {
    for (const { name: table, indexes, rows, ...options } of stores) {
      const store = request.result.createObjectStore(table, options);
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const row of rows) store.put(row);
    }
  });
  await new Promise((resolve) => request.addEventListener('success', resolve));
  request.result.close();
  return disk;
}

/** A disk with a release's tables, such as `v1`'s, that holds only these rows: `{ table: rows }`. */
export function diskOf(release, rows) {
  const disk = frozen(`${release}/indexeddb`);
  const stores = disk.stores.map((store) => ({ ...store, rows: rows[store.name] ?? [] }));
  return diskWith({ ...disk, stores });
}
