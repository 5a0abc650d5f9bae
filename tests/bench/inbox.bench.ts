import { setTimeout as sleep } from 'node:timers/promises';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads } from '../../src/host/demo/insert-leads';
import { syncNow } from '../support/admin';
import { ADMIN } from '../support/backend';
import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { exported, rows } from '../support/inbox';
import { median } from '../support/median';
import { offlineReady, signIn, visit } from '../support/page';
import { startServer } from '../support/server';

const SIZES = [5000, 50_000];
const RUNS = 5;
const QUERIES = ['sao paulo', '(23) 98000-12'];

async function medianOf(measure) {
  const values = [];
  for (let run = 0; run < RUNS; run += 1) values.push(await measure());
  return median(values);
}

/** Runs in the page: notes when the frame after each key, and after the first row, is painted. */
function watchFrames() {
  const painted = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  window.keys = [];
  addEventListener('click', ({ timeStamp }) => (window.clickedAt = timeStamp), true);
  addEventListener('input', () => painted((now) => window.keys.push(now - window.keyAt)));
  addEventListener('keydown', ({ timeStamp }) => (window.keyAt = timeStamp));
  window.listed = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[aria-posinset]')) return;
      observer.disconnect();
      painted(resolve);
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Collects the calls to the API, with the size of each reply, headers included. */
function watchCalls(server) {
  const calls = [];
  server.intercept((request, response, next) => {
    if (request.url.startsWith('/rest/')) {
      const { socket } = request;
      const [at, before] = [performance.now(), socket.bytesWritten];
      response.on('finish', () =>
        calls.push({ url: request.url, at, bytes: socket.bytesWritten - before }),
      );
    }
    next(request, response);
  });
  return calls;
}

/** From the first request for leads to the empty page, which is asked for once the rest are stored. */
async function firstPull(page, server, size) {
  const calls = watchCalls(server);
  await signIn(page);
  const pulls = () => calls.filter(({ url }) => url.includes('pull_changes'));
  while (pulls().length <= size / 500) await sleep(100);
  return pulls()[size / 500].at - pulls()[0].at;
}

async function openFromMenu(page) {
  await visit(page, '/admin/media');
  // The app's own start is the next figure's, so let it finish.
  await sleep(700);
  await page.getByRole('link', { name: 'Leads', exact: true }).click();
  return page.evaluate(async () => (await window.listed) - window.clickedAt);
}

async function openByAddress(page) {
  await page.goto('/admin/leads', { waitUntil: 'commit' });
  return page.evaluate(() => window.listed);
}

async function slowestKey(page) {
  const search = page.getByRole('searchbox');
  for (const query of QUERIES) {
    await search.pressSequentially(query, { delay: 120 });
    await search.press('Escape');
  }
  return Math.max(...(await page.evaluate(() => window.keys.splice(0))));
}

async function heapMegabytes(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

async function exportTime(page, format) {
  const start = performance.now();
  await exported(page, format);
  return performance.now() - start;
}

async function idleSync(page, server) {
  const calls = watchCalls(server);
  await syncNow(page);
  await sleep(1500);
  return calls;
}

async function measure(server, size) {
  await server.reset();
  await server.backend.createUser({ ...ADMIN, admin: true });
  await insertLeads(server.backend, exampleLeads(size, Date.now()));
  // A profile on disk: a private context would keep IndexedDB in memory.
  const device = await createDevice({ ...launchOptions(), baseURL: server.url });
  try {
    const page = await device.open();
    // tsx wraps named functions in a helper that the page lacks.
    await page.addInitScript(`{ const __name = (wrapped) => wrapped; (${watchFrames})(); }`);
    await visit(page, '/');
    await offlineReady(page);
    const figures = {
      'First pull (ms)': await firstPull(page, server, size),
      'Open from the menu (ms)': await medianOf(() => openFromMenu(page)),
      'Open by address, app start included (ms)': await medianOf(() => openByAddress(page)),
      'Slowest search key (ms)': await medianOf(() => slowestKey(page)),
      'Heap with the inbox open (MB)': await heapMegabytes(page),
    };
    await rows(page).first().waitFor();
    const idle = await idleSync(page, server);
    return {
      ...figures,
      'Export CSV (ms)': await exportTime(page, 'CSV'),
      'Export XLSX (ms)': await exportTime(page, 'XLSX'),
      'Sync with nothing new (requests)': idle.length,
      'Sync with nothing new (bytes received)': idle.reduce((sum, { bytes }) => sum + bytes, 0),
    };
  } finally {
    await device.discard();
  }
}

const server = await startServer();
const [small, large] = [await measure(server, SIZES[0]), await measure(server, SIZES[1])];
await server.close();

console.table(
  Object.fromEntries(
    Object.keys(small).map((name) => [
      name,
      {
        [SIZES[0]]: Math.round(small[name]),
        [SIZES[1]]: Math.round(large[name]),
        growth: Number((large[name] / small[name]).toFixed(1)),
      },
    ]),
  ),
);
