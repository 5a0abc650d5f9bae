import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { LEAD } from '../support/forms';
import { median } from '../support/median';
import { seedOutbox } from '../support/outbox';
import { visit } from '../support/page';
import { startServer } from '../support/server';
import { submission } from '../support/submissions';
import { startWebhooks } from '../support/webhooks';

const ROUNDS = 5;
const LEADS = 10_000;
const leads = (count) =>
  Array.from({ length: count }, (_, at) =>
    submission({ ...LEAD, email: `pessoa${at}@example.com`, phone: `119${80_000_000 + at}` }),
  );

/** The floor: the same calls from the same page, one after another, with no queue behind them. */
async function bareCalls(items) {
  const started = performance.now();
  for (let at = 0; at < items.length; at += 100) {
    const response = await fetch('/rest/v1/rpc/submit_forms', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', apikey: 'same-origin' },
      body: JSON.stringify({ batch: JSON.stringify(items.slice(at, at + 100)) }),
    });
    await response.json();
  }
  return performance.now() - started;
}

/** From the `online` event until the queue is empty on disk. */
async function drain() {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const result = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const db = await result(indexedDB.open('vitrine'));
  const started = performance.now();
  dispatchEvent(new Event('online'));
  while (
    await result(
      db.transaction('deliveries').objectStore('deliveries').getKey(IDBKeyRange.lowerBound('')),
    )
  ) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return { ms: performance.now() - started, longTasks: tasks.length };
}

const [server, webhooks] = [await startServer(), await startWebhooks()];

async function emptyServer() {
  await server.reset();
  await server.backend.query('update public.sync_state set submission_limit = 1000000');
}

async function round(count) {
  const device = await createDevice({
    ...launchOptions(webhooks),
    baseURL: server.url,
    serviceWorkers: 'block',
  });
  const page = await device.open();
  // tsx wraps named functions in a helper that the page lacks.
  await page.addInitScript('globalThis.__name = (named) => named');
  await emptyServer();
  await visit(page, '/');
  const bare = await page.evaluate(bareCalls, leads(count));
  await emptyServer();
  await visit(page, '/');
  await seedOutbox(page, leads(count));
  // Seeding leaves megabytes in the page, which are not the drain's to collect.
  await (await device.context.newCDPSession(page)).send('HeapProfiler.collectGarbage');
  const drained = await page.evaluate(drain);
  const [{ stored }] = await server.backend.query(
    'select count(*)::int as stored from public.form_submissions',
  );
  if (stored !== count) throw new Error(`${stored} of ${count} leads were stored`);
  await device.discard();
  return { bare, ...drained };
}

const rounds = [];
while (rounds.length < ROUNDS) rounds.push(await round(LEADS));
console.table(
  rounds.map(({ bare, ms, longTasks }) => ({
    'bare calls (ms)': Math.round(bare),
    'drain (ms)': Math.round(ms),
    ratio: Number((ms / bare).toFixed(2)),
    'tasks over 50 ms': longTasks,
  })),
);
const ratio = median(rounds.map(({ ms, bare }) => ms / bare)).toFixed(2);
console.log(`${LEADS} leads: a median ratio of ${ratio}. Targets: 1.3, and no task over 50 ms.`);
await Promise.all([server.close(), webhooks.close()]);
