import { setImmediate as tick } from 'node:timers/promises';
import { IDBDatabase } from 'fake-indexeddb';

/** Every IndexedDB transaction under way, on any simulated device. */
export const transactions = new Set();

const begin = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...args) {
  const transaction = begin.apply(this, args);
  transactions.add(transaction);
  for (const end of ['complete', 'abort']) {
    transaction.addEventListener(end, () => transactions.delete(transaction));
  }
  return transaction;
};

/** Resolves when every engine is waiting on the wire or on its clock. */
export async function idle() {
  for (let calm = 0; calm < 2; calm = transactions.size === 0 ? calm + 1 : 0) await tick();
}
