import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads } from '../../src/host/demo/insert-leads';
import { ADMIN } from '../support/backend';
import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { median } from '../support/median';
import { openAsAdmin } from '../support/page';
import { startServer } from '../support/server';

const LEADS = 50_000;
const GROUPS = ['campaign', 'event', 'model', 'owner', 'source'];

/** Runs in the page: from choosing a grouping to the painted table. */
async function regroup(select, group) {
  const started = performance.now();
  select.value = group;
  const heading = select.selectedOptions[0].text;
  select.dispatchEvent(new Event('change', { bubbles: true }));
  while (document.querySelector('table[aria-label=Resultados] th')?.textContent !== heading)
    await new Promise((resolve) => requestAnimationFrame(resolve));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - started;
}

async function measure(server, user) {
  const device = await createDevice({ ...launchOptions(), baseURL: server.url });
  try {
    const page = await device.open();
    await openAsAdmin(page, server.backend, '/admin?period=all', user);
    const synced = page.getByRole('button', { name: 'Sincronização: Sincronizado' });
    await synced.waitFor({ timeout: 300_000 });
    await page.getByRole('table', { name: 'Resultados' }).waitFor();
    const times = [];
    for (const group of GROUPS)
      times.push(await page.getByLabel('Agrupar por').evaluate(regroup, group));
    return {
      'median (ms)': Math.round(median(times)),
      'slowest (ms)': Math.round(Math.max(...times)),
    };
  } finally {
    await device.discard();
  }
}

const server = await startServer();
const { backend } = server;
await insertLeads(backend, exampleLeads(LEADS, Date.now()));
console.table({
  'An admin, on the device': await measure(
    server,
    await backend.createUser({ ...ADMIN, admin: true }),
  ),
  'Marketing, from the server': await measure(
    server,
    await backend.createUser({ email: 'marketing@example.com', role: 'marketing' }),
  ),
});
await server.close();
