import type { Store } from './database';

/**
 * Keeps the store free of transactions while its page is closed or in the back/forward cache.
 * WebKit leaves such a transaction open, and it then blocks the database for every later page.
 */
export function abortTransactionsOnLeaving(db: Store): void {
  const live = new Set<IDBTransaction>();
  let away = false;

  db.use({
    stack: 'dbcore',
    create: (core) => ({
      ...core,
      transaction(...request) {
        if (away) throw new DOMException('The page has been left', 'AbortError');
        const transaction = core.transaction(...request) as IDBTransaction;
        live.add(transaction);
        for (const end of ['complete', 'abort']) {
          transaction.addEventListener(end, () => live.delete(transaction));
        }
        return transaction;
      },
    }),
  });

  addEventListener('pageshow', () => (away = false));
  addEventListener('pagehide', () => {
    away = true;
    for (const transaction of live) {
      try {
        transaction.abort();
      } catch {
        // It is already committing, and needs nothing more from this page.
      }
    }
  });
}

/**
 * Gives a live query a value for a store that fails. A query cut short by leaving the page is not
 * a failure: Dexie keeps its last result, and runs it again if the visitor comes back.
 */
export function onFailure<Fallback>(fallback: Fallback): (error: Error) => Fallback {
  return (error) => {
    if (error.name === 'AbortError') throw error;
    return fallback;
  };
}
