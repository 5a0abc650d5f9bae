/** Runs in the page, on the browser's own IndexedDB and not through the app. */
export async function onStore({ put = {}, read: wanted = [] }) {
  const done = (request, event) =>
    new Promise((resolve, reject) => {
      request.addEventListener(event, () => resolve(request.result));
      request.addEventListener('error', () => reject(request.error));
    });
  const db = await done(indexedDB.open('vitrine'), 'success');
  const read = wanted === 'all' ? [...db.objectStoreNames] : wanted;
  const transaction = db.transaction([...Object.keys(put), ...read], 'readwrite');
  for (const [table, rows] of Object.entries(put)) {
    for (const row of rows) transaction.objectStore(table).put(row);
  }
  const reads = read.map((table) => [table, transaction.objectStore(table).getAll()]);
  await done(transaction, 'complete');
  db.close();
  return Object.fromEntries(reads.map(([table, { result }]) => [table, result]));
}

/** Puts submissions in the device's queue for Supabase, as if they had been confirmed earlier. */
export async function seedOutbox(page, captures) {
  await page.waitForFunction(async () => (await indexedDB.databases()).length > 0);
  const deliveries = captures.map(({ id }) => ({
    id,
    destination: 'supabase',
    state: 'pending',
    attempts: 0,
  }));
  await page.evaluate(onStore, { put: { captures, deliveries } });
}

/** Gives `{ captures, deliveries }`. */
export const readOutbox = (page) => page.evaluate(onStore, { read: ['captures', 'deliveries'] });

/** Hands each call of the submit function to `fault(response, pass, count)`, and gives the count. */
export function onSubmit(server, fault) {
  let count = 0;
  server.intercept((request, response, next) =>
    request.url.includes('/rpc/submit_forms')
      ? fault(response, () => next(request, response), ++count)
      : next(request, response),
  );
  return () => count;
}
