import type { AskedSlot } from '@/domain/capture/slots';
import type { Submit } from '@/domain/capture/whole-lead';

// A database of its own, for leads that were confirmed before a page's scripts had run. The first
// script writes here without Dexie, so this file imports no code.

const DATABASE = 'vitrine-kept';
const TABLE = 'leads';

/** Later releases read what this one stored, so a field may be added here and none changed. */
export interface KeptLead extends Submit {
  slot?: AskedSlot;
  /** The one that admins configured, or empty. */
  webhookUrl: string;
}

/** Makes one request, and gives its result once that is on disk. */
function request<Result>(make: (table: IDBObjectStore) => IDBRequest<Result>): Promise<Result> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: 'attempt' });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  }).then(
    (database) =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction(TABLE, 'readwrite', { durability: 'strict' });
        const made = make(transaction.objectStore(TABLE));
        transaction.oncomplete = () => resolve(made.result);
        transaction.onabort = () => reject(transaction.error);
        // It then needs nothing more from the page. WebKit hangs on one that a closed page left open.
        transaction.commit();
        database.close();
      }),
  );
}

export const keepLead = (kept: KeptLead): Promise<unknown> => request((table) => table.put(kept));

export const forgetKeptLead = ({ attempt }: KeptLead): Promise<unknown> =>
  request((table) => table.delete(attempt));

/** Reading creates the database, which makes the first write quicker. */
export const readKeptLeads = (): Promise<KeptLead[]> => request((table) => table.getAll());

/** Whether anyone has begun a form on this device. Unlike a mark in localStorage, it survives a crash. */
export async function hasBegunForm(): Promise<boolean> {
  return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
}
