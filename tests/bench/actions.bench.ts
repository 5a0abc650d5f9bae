import { expect } from '@playwright/test';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads } from '../../src/host/demo/insert-leads';
import { openSection, press, syncNow } from '../support/admin';
import { ADMIN } from '../support/backend';
import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { median } from '../support/median';
import { offlineReady, openAsAdmin } from '../support/page';
import { startServer } from '../support/server';
import { publish } from '../support/site-documents';

const server = await startServer();
const { backend } = server;

/** Not a locator, whose search of the whole page would be part of what is measured. */
const reaches = (page, state, timeout) =>
  page.waitForFunction(
    (label) =>
      document.querySelector('header [aria-haspopup=dialog][aria-label^=Sinc]')?.ariaLabel ===
      label,
    `Sincronização: ${state}`,
    { timeout },
  );

async function asAdmin(path, prepare, measure) {
  await server.reset();
  await backend.createUser({ ...ADMIN, admin: true });
  await prepare();
  const device = await createDevice({ ...launchOptions(), baseURL: server.url });
  try {
    const page = await device.open();
    page.setDefaultTimeout(120_000);
    // tsx wraps named functions in a helper that the page lacks.
    await page.addInitScript('globalThis.__name = (named) => named');
    await openAsAdmin(page, backend, path);
    await Promise.all([offlineReady(page), reaches(page, 'Sincronizado')]);
    return await measure(page);
  } finally {
    await device.discard();
  }
}

/** Runs in the page: collects the first word of everything that the sync indicator says from now on. */
function watchIndicator() {
  const indicator = document.querySelector('[aria-label^="Sincronização: "]');
  window.said = new Set();
  new MutationObserver(() => window.said.add(indicator.ariaLabel.split(' ')[1])).observe(
    indicator,
    {
      attributeFilter: ['aria-label'],
    },
  );
}

const isLastPage = async (response) =>
  response.url().endsWith('pull_changes') && (await response.json()).leads.length === 0;

/** Offline, moves every lead to a stage and then to the trash. Times the way back to "Sincronizado". */
function drain(changes) {
  const leads = exampleLeads(changes / 2, Date.now()).map((lead, at) => ({
    ...lead,
    // Nobody writes twice, so each lead is a person to change.
    data: { ...lead.data, email: `pessoa${at}@example.com`, phone: `119${80_000_000 + at}` },
    work: {},
    suspected_spam: false,
  }));
  return asAdmin(
    '/admin/leads',
    () => insertLeads(backend, leads),
    async (page) => {
      await page.context().setOffline(true);
      await page.getByRole('checkbox', { name: 'Selecionar todos' }).check();
      await press(page.getByRole('region', { name: 'Leads selecionados' }), 'Etapa');
      await page.getByRole('menuitem', { name: 'Contatado' }).click();
      await openSection(page, 'Dashboard');
      await press(page, 'Limpar todos os leads');
      await press(page.getByRole('dialog'), 'Mover para a lixeira');
      await reaches(page, `Offline · ${changes.toLocaleString('pt-BR')} pendentes`);
      await page.evaluate(watchIndicator);
      const started = performance.now();
      await page.context().setOffline(false);
      await reaches(page, 'Sincronizado', 900_000);
      // A short drain ends before the next pull, which downloads what it changed. A long one does not.
      const pulled = page.waitForResponse(isLastPage);
      await syncNow(page);
      await pulled;
      const ms = performance.now() - started;
      expect(await backend.query(`select distinct work from public.form_submissions`)).toEqual([
        { work: { stage: 'contacted', trashed: true } },
      ]);
      return { changes, ms, said: await page.evaluate(() => [...window.said].join(', ')) };
    },
  );
}

/** How long each of 200 pictures takes, from being chosen until the server has it in the library. */
function addPictures() {
  return asAdmin(
    '/admin/media',
    () => publish(backend, 'settings/media', { items: [] }),
    async (page) => {
      const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 300 } });
      const input = page.locator('input[type=file]');
      const times = [];
      for (let number = 1; number <= 200; number += 1) {
        const started = performance.now();
        const stored = page.waitForResponse(/push_actions/);
        await input.setInputFiles({ name: `${number}.png`, mimeType: 'image/png', buffer });
        await stored;
        await reaches(page, 'Sincronizado');
        times.push(performance.now() - started);
      }
      return times;
    },
  );
}

const drains = [await drain(2000), await drain(40_000)];
console.table(
  drains.map(({ changes, ms, said }) => ({
    changes,
    'drain (s)': Number((ms / 1000).toFixed(1)),
    'each (ms)': Number((ms / changes).toFixed(2)),
    'ratio (target 1.5)': Number((ms / changes / (drains[0].ms / drains[0].changes)).toFixed(2)),
    'the indicator said': said,
  })),
);

const times = await addPictures();
const [early, late] = [20, 200].map((last) => median(times.slice(last - 9, last)));
console.table([
  {
    'pictures 12 to 20 (ms)': Math.round(early),
    'pictures 192 to 200 (ms)': Math.round(late),
    ratio: Number((late / early).toFixed(2)),
  },
]);
await server.close();
