import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { campaignFrom } from '../../src/domain/site/pages/copying';
import { HOME } from '../../src/domain/site/pages/pages';
import { ADMIN } from '../support/backend';
import { CONTEXT_OPTIONS, launchOptions } from '../support/chromium';
import { box, section } from '../support/editor';
import { median } from '../support/median';
import { openAsAdmin } from '../support/page';
import { startServer } from '../support/server';
import { publish } from '../support/site-documents';

const TYPED = 'Uma franquia para chamar de sua';
/** Texts and classes that only the editor has. */
const EDITOR = /Salvar rascunho|preview\.html|vitrine:unsaved|Adicionar seção|origin-top-left/;

/** Runs in the page: from each key to the frame after the preview's title has changed. */
function timeKeys() {
  window.keys = [];
  let pressed;
  addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), true);
  const title = document.querySelector('iframe').contentDocument.querySelector('h1');
  new MutationObserver(() => {
    const from = pressed;
    requestAnimationFrame(() => setTimeout(() => window.keys.push(performance.now() - from)));
  }).observe(title, { childList: true, characterData: true, subtree: true });
}

const server = await startServer();
await server.backend.createUser({ ...ADMIN, admin: true });
const browser = await chromium.launch(launchOptions());

async function typeTitle() {
  const viewport = { width: 1440, height: 900 };
  const page = await browser.newPage({
    ...CONTEXT_OPTIONS,
    viewport,
    baseURL: server.url,
    serviceWorkers: 'block',
  });
  await openAsAdmin(page, server.backend, '/admin/content');
  await page.frameLocator('iframe').locator('h1').waitFor();
  await box(section(page, 'Abertura'), 'Título').fill('Abra já:');
  await page.waitForTimeout(3000);
  await page.evaluate(timeKeys);
  await page.keyboard.type(TYPED, { delay: 200 });
  const keys = await page.evaluate(() => window.keys);
  await page.close();
  return { 'median ms': Math.round(median(keys)), 'slowest ms': Math.round(Math.max(...keys)) };
}

const table = { 'The default site': await typeTitle() };
let site = {};
for (let nth = 1; nth <= 20; nth += 1)
  site = { ...site, ...campaignFrom(site, HOME, `Campanha ${nth}`)[1] };
for (const [key, values] of Object.entries(site)) {
  // Like the editor, it stores only what differs from a default.
  await publish(server.backend, key, /layout|list/.test(key) ? values : { title: 'Outro título' });
}
table['With 20 campaigns'] = await typeTitle();
console.table(table);

const html = await (await fetch(server.url)).text();
const chunks = /data-chunks="(.*?)"/.exec(html)[1].split(' ');
const scripts = await Promise.all(
  chunks.map((chunk) => readFile(join(server.build, 'client', chunk), 'utf8')),
);
console.log(
  `Of the editor in a visitor's first load: ${EDITOR.exec(html + scripts.join())?.[0] ?? 'nothing'}.`,
);
console.log('Targets: 50 ms from a key to the preview, and nothing of the editor.');

await browser.close();
await server.close();
