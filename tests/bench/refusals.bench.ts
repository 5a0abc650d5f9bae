import { rm, writeFile } from 'node:fs/promises';
import { ADMIN } from '../support/backend';
import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { median } from '../support/median';
import { offlineReady, openAsAdmin, visit } from '../support/page';
import { startServer } from '../support/server';

const TARGET_MS = 2000;
const [PATH, FILE] = ['/admin/leads/importar', '.cache/refused.csv'];
const TITLES = 'Nome;Telefone;Notas\r\n';

/** Its rows are so long that the limit is passed only near its end. */
const LONG = TITLES + `José Exemplo;11987654321;${'nota '.repeat(45)}\r\n`.repeat(160_000);

const LISTS = [
  ['40 MB past the row limit, in UTF-8', LONG, 'utf8', '150 mil linhas. Divida'],
  ['The same in Windows-1252', LONG, 'latin1', '150 mil linhas. Divida'],
  ['A phone of 300,000 digits', `${TITLES}A;${'1'.repeat(300_000)}`, 'utf8', 'não é um telefone'],
];

/** Runs in the page: from a file being chosen until `text` shows. */
function watch(text) {
  let started;
  addEventListener('change', () => (started = performance.now()), true);
  window.watched = new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.body.textContent.includes(text)) resolve(performance.now() - started);
    }).observe(document, { childList: true, subtree: true });
  });
}

const server = await startServer();
await server.backend.createUser({ ...ADMIN, admin: true });
const device = await createDevice({ ...launchOptions(), baseURL: server.url });
try {
  const page = await device.open();
  await openAsAdmin(page, server.backend, PATH);
  await offlineReady(page);
  for (const [name, list, encoding, refusal] of LISTS) {
    await writeFile(FILE, list, encoding);
    const runs = [];
    for (let run = 0; run < 3; run += 1) {
      await visit(page, PATH);
      await page.evaluate(watch, refusal);
      await page.locator('[type=file]').setInputFiles(FILE);
      runs.push(await page.evaluate(() => window.watched));
    }
    console.log(`${name}: refused in ${Math.round(median(runs))} ms (target ${TARGET_MS})`);
    if (median(runs) > TARGET_MS) process.exitCode = 1;
  }
} finally {
  await rm(FILE, { force: true });
  await device.discard();
  await server.close();
}
