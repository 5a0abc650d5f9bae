import type { AskedSlot } from '@/domain/capture/slots';
import type { Submit } from '@/domain/capture/whole-lead';

// A database of its own, where a visitor's lead is confirmed and then waits for the outbox to take it.
// The first script writes here before Dexie has arrived, so this file imports no code.

const DATABASE = 'vitrine-kept';
const TABLE = 'leads';

/** Later releases read what this one stored, so a field may be added here and none changed. */
export interface KeptLead extends Submit {
  slot?: AskedSlot;
  /** The one that admins configured, or empty. */
  webhookUrl: string;
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: 'attempt' });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.onversionchange = () => opening.result.close();
      resolve(opening.result);
    };
  });
}

let spare: Promise<IDBDatabase | undefined> | undefined;

/** Opens the database ahead of the next request. */
export function prepareToKeep(): void {
  spare ??= open().catch(() => undefined);
}

/** Makes one request, and gives its result once that is on disk. A connection can die, so each is used once. */
async function request<Result>(
  make: (table: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const prepared = spare;
  spare = undefined;
  const database = (await prepared) ?? (await open());
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, 'readwrite', { durability: 'strict' });
    const made = make(transaction.objectStore(TABLE));
    transaction.oncomplete = () => resolve(made.result);
    transaction.onabort = () => reject(transaction.error);
    // It then needs nothing more from the page. WebKit hangs on one that a closed page left open.
    transaction.commit();
    database.close();
  });
}

export const keepLead = (kept: KeptLead): Promise<unknown> => request((table) => table.put(kept));

export const forgetKeptLead = ({ attempt }: KeptLead): Promise<unknown> =>
  request((table) => table.delete(attempt));

export const readKeptLeads = (): Promise<KeptLead[]> => request((table) => table.getAll());

/** Whether anyone has begun a form on this device. Unlike a mark in localStorage, it survives a crash. */
export async function hasBegunForm(): Promise<boolean> {
  return (await indexedDB.databases()).some(({ name }) => name === DATABASE);
}
