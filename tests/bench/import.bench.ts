import { writeFile } from 'node:fs/promises';
import writeExcelFile from 'write-excel-file/node';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads } from '../../src/host/demo/insert-leads';
import { ADMIN } from '../support/backend';
import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { median } from '../support/median';
import { offlineReady, openAsAdmin, visit } from '../support/page';
import { startServer } from '../support/server';
import { printGrowth } from '../support/timing';

const SIZES = [5000, 50_000];
const HELD = 5000;
const [MOST_GROWTH, LONGEST_TASK_MS] = [12, 100];
const [STORE, STORE_TASK] = ['Store (ms)', 'Store, longest task (ms)'];
const PATH = '/admin/leads/importar';

function badges(size) {
  const people = Array.from({ length: size }, (_, at) => [
    `Visitante Conceição ${at}`,
    `(23) 9${String(70_000_001 + at)}`,
    `cracha${at}@example.com`,
    'São Paulo',
    'São Paulo',
    '25/06/2025 14:30',
    'Empresa de Exemplo',
  ]);
  return [['Nome', 'Celular', 'E-mail', 'Cidade', 'Estado', 'Data', 'Empresa'], ...people];
}

const FORMATS = {
  CSV: (rows) => Buffer.from(rows.map((row) => row.join(';')).join('\r\n'), 'latin1'),
  XLSX: (rows) => writeExcelFile(rows).toBuffer(),
};

/** Runs in the page: from `event` until `text` shows, with the longest task and the progress shown. */
function watch([event, text]) {
  const [tasks, steps] = [[0], new Set()];
  let started;
  addEventListener(event, () => (started ??= performance.now()), true);
  new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  window.watched = new Promise((resolve) => {
    new MutationObserver((_changes, observer) => {
      const main = document.querySelector('main');
      steps.add(main.querySelector('progress')?.position);
      if (!main.textContent.includes(text)) return;
      observer.disconnect();
      steps.delete(undefined);
      resolve({ ms: performance.now() - started, task: Math.max(...tasks), steps: steps.size });
    }).observe(document, { childList: true, subtree: true, attributes: true });
  });
}

async function timed(page, event, text, act) {
  await page.evaluate(watch, [event, text]);
  await act();
  return page.evaluate(() => window.watched);
}

async function measure(server, size) {
  const device = await createDevice({ ...launchOptions(), baseURL: server.url });
  const figures = {};
  try {
    const page = await device.open();
    await openAsAdmin(page, server.backend, PATH);
    await offlineReady(page);
    await page.getByRole('button', { name: 'Sincronização: Sincronizado' }).waitFor();
    await device.context.setOffline(true);
    for (const [format, write] of Object.entries(FORMATS)) {
      // Handing Playwright the bytes instead would add a long task of its own to the page.
      const file = `.cache/lista.${format}`;
      await writeFile(file, await write(badges(size)));
      const runs = [];
      for (let run = 0; run < 3; run += 1) {
        await visit(page, PATH);
        await page.waitForTimeout(700);
        runs.push(
          await timed(page, 'change', 'novos', () =>
            page.locator('[type=file]').setInputFiles(file),
          ),
        );
      }
      figures[`Preview ${format} (ms)`] = median(runs.map(({ ms }) => ms));
      figures[`Preview ${format}, longest task (ms)`] = median(runs.map(({ task }) => task));
      figures[`Preview ${format}, steps of progress`] = median(runs.map(({ steps }) => steps));
    }
    // It ends when the import is listed with its way back, which reads everything that was stored.
    const stored = await timed(page, 'click', 'Desfazer', () =>
      page.getByRole('button', { name: /^Importar/ }).click(),
    );
    return { ...figures, [STORE]: stored.ms, [STORE_TASK]: stored.task };
  } finally {
    await device.discard();
  }
}

const server = await startServer();
await server.backend.createUser({ ...ADMIN, admin: true });
await insertLeads(server.backend, exampleLeads(HELD, Date.now()));
const [small, large] = [await measure(server, SIZES[0]), await measure(server, SIZES[1])];
await server.close();

printGrowth(SIZES, small, large);
console.log(
  `Targets: previewing or storing 50,000 rows takes at most ${MOST_GROWTH} times as long as 5,000, and storing has no task over ${LONGEST_TASK_MS} ms.`,
);
const missed = [
  ...['Preview CSV (ms)', 'Preview XLSX (ms)', STORE].filter(
    (name) => large[name] > small[name] * MOST_GROWTH,
  ),
  ...(Math.max(small[STORE_TASK], large[STORE_TASK]) > LONGEST_TASK_MS ? [STORE_TASK] : []),
];
if (missed.length > 0) {
  console.error(`Missed: ${missed.join('; ')}.`);
  process.exitCode = 1;
}
