// How soon an admin's new device shows the queue, beside how long its whole first pull takes.
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads } from '../../src/host/demo/insert-leads';
import { ADMIN } from '../support/backend';
import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { openView, rows } from '../support/inbox';
import { offlineReady, signIn, visit } from '../support/page';
import { startServer } from '../support/server';
import { pullTime, watchCalls } from '../support/timing';

/** One example lead in twenty is by someone who has written before, so these make 50,000 people. */
const LEADS = 52_632;
const TARGET = 0.1;
const TOP = 10;

/** Runs in the page: notes the names at the top of the queue, each time that they change. */
function watchTop(length) {
  window.tops = [];
  new MutationObserver(() => {
    const shown = [...document.querySelectorAll('tbody > tr, [aria-posinset]')];
    const names = shown.flatMap(({ innerText }) => /Pessoa de exemplo \d+/.exec(innerText) ?? []);
    const top = names.slice(0, length).join();
    if (top !== window.tops.at(-1)?.top) window.tops.push({ top, at: Date.now() });
  }).observe(document, { childList: true, subtree: true });
}

const server = await startServer();
const { backend } = server;
await backend.createUser({ ...ADMIN, admin: true });
const leads = exampleLeads(LEADS, Date.now());
for (let at = 0; at < LEADS; at += 5000) {
  await insertLeads(backend, leads.slice(at, at + 5000));
  await backend.query('analyze');
}
const [{ people }] = await backend.query(
  'select count(*)::int as people from form_submissions where person_id is null',
);

// A profile on disk: a private context would keep IndexedDB in memory.
const device = await createDevice({ ...launchOptions(), baseURL: server.url });
try {
  const page = await device.open();
  await page.addInitScript(`{ const __name = (wrapped) => wrapped; (${watchTop})(${TOP}); }`);
  await visit(page, '/');
  await offlineReady(page);
  const calls = watchCalls(server);
  await signIn(page);
  await page.getByRole('link', { name: 'Leads', exact: true }).click();
  await openView(page, 'Minha fila');
  await page
    .getByRole('button', { name: 'Sincronização: Sincronizado' })
    .waitFor({ timeout: 900_000 });
  await rows(page).first().waitFor();

  const pulls = calls.filter(({ url }) => /pull_(changes|queue)/.test(url));
  // A page is asked for once the one before it is stored.
  const stored = pulls[pulls.findLastIndex(({ url }) => url.includes('pull_queue')) + 1].at;
  const tops = await page.evaluate(() => window.tops);
  const shown = tops.find(({ top }) => top === tops.at(-1).top).at - performance.timeOrigin;
  const whole = pullTime(calls);
  const row = (at) => ({
    ms: Math.round(at - pulls[0].at),
    [`of the whole (target ${TARGET})`]: Number(((at - pulls[0].at) / whole).toFixed(3)),
  });
  console.log(`${people} people. Times run from the first request of the pull.`);
  console.table({
    [`The queue shows the ${TOP} people that it ends up starting with`]: row(shown),
    'Everyone who comes early is stored': row(stored),
    'The whole first pull': row(pulls[0].at + whole),
  });
  process.exitCode = Math.max(shown, stored) - pulls[0].at > whole * TARGET ? 1 : 0;
} finally {
  await device.discard();
  const { exitCode } = process;
  await server.close();
  // PGlite resets the exit code as it closes.
  process.exitCode = exitCode;
}
