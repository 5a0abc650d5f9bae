import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { compress } from '../../src/host/server/compress';
import { launchOptions } from '../support/chromium';
import { median } from '../support/median';
import { startServer } from '../support/server';

const PAGES = ['/', '/modelo-prime', '/expo-abf-2025'];
const ROUNDS = 5;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const SCRIPT_FREE = '?script-free';

const server = await startServer();

// The floor: each page's own HTML with its scripts cut out, from the same server.
const copies = new Map();
for (const path of PAGES) {
  const html = await (await fetch(server.url + path)).text();
  const bare = html.replace(/<script\b.*?<\/script>/gs, '');
  copies.set(path + SCRIPT_FREE, compress(Buffer.from(bare), 'br'));
}
server.intercept((request, response, next) => {
  const copy = copies.get(request.url);
  if (!copy) return next(request, response);
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-encoding': 'br' };
  return response.writeHead(200, headers).end(copy);
});

const profile = await mkdtemp(join(tmpdir(), 'vitrine-bench-'));
const { args, ...launch } = launchOptions();
const browser = await chromium.launchPersistentContext(profile, {
  ...launch,
  args: [...args, '--remote-debugging-port=0'],
  viewport: null,
});
const port = Number.parseInt(await readFile(join(profile, 'DevToolsActivePort'), 'utf8'), 10);

/** A first visit: Lighthouse clears the cache and the service worker before each run. */
async function audit(path, onlyCategories) {
  const flags = { port, onlyCategories, disableFullPageScreenshot: true };
  const { lhr } = await lighthouse(server.url + path, flags);
  if (lhr.runtimeError) throw new Error(`${path}: ${lhr.runtimeError.message}`);
  const metric = (name) => lhr.audits[name].numericValue;
  return {
    lcp: metric('largest-contentful-paint'),
    tbt: metric('total-blocking-time'),
    cls: metric('cumulative-layout-shift'),
    ...Object.fromEntries(onlyCategories.map((name) => [name, lhr.categories[name].score * 100])),
  };
}

const table = {};
for (const path of PAGES) {
  const [full, bare] = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    bare.push(await audit(path + SCRIPT_FREE, ['performance']));
    full.push(await audit(path, CATEGORIES));
  }
  const middle = (runs, name) => median(runs.map((run) => run[name]));
  table[path] = {
    'LCP ms': Math.round(middle(full, 'lcp')),
    'script-free': Math.round(middle(bare, 'lcp')),
    ratio: Number((middle(full, 'lcp') / middle(bare, 'lcp')).toFixed(2)),
    'TBT ms': Math.round(middle(full, 'tbt')),
    'its floor': Math.round(middle(bare, 'tbt')),
    CLS: Number(middle(full, 'cls').toFixed(3)),
    ...Object.fromEntries(CATEGORIES.map((name) => [name, Math.round(middle(full, name))])),
    'script-free score': Math.round(middle(bare, 'performance')),
  };
}
console.table(table);
console.log(
  'Targets: a ratio of 1.05, TBT within 100 ms and performance within 2 of the floor, CLS 0, the other scores 100.',
);

await browser.close();
await server.close();
await rm(profile, { recursive: true, force: true });
