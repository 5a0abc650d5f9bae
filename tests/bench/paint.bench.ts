import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { launchOptions } from '../support/chromium';
import { median } from '../support/median';
import { SCRIPT_FREE, serveScriptFreeCopies } from '../support/script-free';
import { startServer } from '../support/server';

const PAGES = ['/', '/modelo-prime', '/expo-abf-2025'];
const ROUNDS = 5;
/** A browser that has just opened keeps both cores busy. */
const BROWSER_START_MS = 2000;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

const server = await startServer();
await serveScriptFreeCopies(server, PAGES);

/** A first visit, in a new browser. In one that has been audited before, Lighthouse's own debugger blocks the page. */
async function runLighthouse(path, onlyCategories) {
  const profile = await mkdtemp(join(tmpdir(), 'vitrine-bench-'));
  const { args, ...launch } = launchOptions();
  const browser = await chromium.launchPersistentContext(profile, {
    ...launch,
    args: [...args, '--remote-debugging-port=0'],
    viewport: null,
  });
  const port = Number.parseInt(await readFile(join(profile, 'DevToolsActivePort'), 'utf8'), 10);
  await sleep(BROWSER_START_MS);
  const flags = { port, onlyCategories, disableFullPageScreenshot: true };
  const { lhr } = await lighthouse(server.url + path, flags);
  await browser.close();
  await rm(profile, { recursive: true, force: true });
  return lhr;
}

async function audit(path, onlyCategories) {
  const lhr = await runLighthouse(path, onlyCategories);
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
  'Targets: a ratio of 1.05, TBT within 50 ms and performance within 1 of the floor, CLS 0, the other scores 100.',
);

await server.close();
