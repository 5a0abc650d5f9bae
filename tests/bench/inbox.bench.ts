import { setTimeout as sleep } from 'node:timers/promises';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads } from '../../src/host/demo/insert-leads';
import { syncNow } from '../support/admin';
import { ADMIN } from '../support/backend';
import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { exported, rows } from '../support/inbox';
import { offlineReady, signIn, visit } from '../support/page';
import { startServer } from '../support/server';
import {
  medianOf,
  openFromMenu,
  printGrowth,
  pullTime,
  timeFrames,
  watchCalls,
} from '../support/timing';

const SIZES = [5000, 50_000];
const QUERIES = ['sao paulo', '(23) 90000-12'];

async function firstPull(page, server) {
  const calls = watchCalls(server);
  await signIn(page);
  await page
    .getByRole('button', { name: 'Sincronização: Sincronizado' })
    .waitFor({ timeout: 900_000 });
  return pullTime(calls);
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
    await timeFrames(page);
    await visit(page, '/');
    await offlineReady(page);
    const pull = await firstPull(page, server);
    await openFromMenu(page);
    const figures = {
      'First pull (ms)': pull,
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

printGrowth(SIZES, small, large);
