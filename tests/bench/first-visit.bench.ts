import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync } from 'node:zlib';
import { saved, submitForm } from '../support/forms';
import { offlineReady, precachedUrls, visit } from '../support/page';
import { FORMS, mediansOf, slowCpu, startPhones } from '../support/phone';
import { inlineCode } from '../support/script-free';
import { slowLink } from '../support/slow-link';

const CUTS = 5;
const LATENCY_MS = 150;
const SETTLE_MS = 1500;

const { server, onNewPhone, close } = await startPhones();
const kB = (bodies) =>
  Number(
    (bodies.reduce((sum, body) => sum + brotliCompressSync(body).length, 0) / 1000).toFixed(1),
  );

/** Whether a lead is stored when slow 4G is lost for good, as soon as the HTML has arrived. */
function storesAfterCut(path) {
  return onNewPhone(async (page) => {
    const link = await slowLink(server.url);
    const devtools = await slowCpu(page);
    await devtools.send('Network.enable');
    devtools.once('Network.loadingFinished', link.cut);
    await page.goto(link.url + path, { waitUntil: 'domcontentloaded' });
    await FORMS[path](page);
    await submitForm(page);
    const confirmed = await saved(page)
      .waitFor({ timeout: 8000 })
      .then(
        () => true,
        () => false,
      );
    if (await page.locator('html[data-ready]').count()) throw new Error('The cut came too late');
    return confirmed;
  });
}

/** Runs in the page: when its heading was first on screen. The shell's spinner does not count. */
function notePaint() {
  window.paintedAt = new Promise((resolve) =>
    new PerformanceObserver((list) => {
      const paint = list.getEntries().find(({ element }) => element?.closest('main'));
      if (paint) resolve(paint.startTime);
    }).observe({ type: 'largest-contentful-paint', buffered: true }),
  );
}

/** On slow 4G, with no open connection. A returning visitor's service worker has to start too. */
function timeUntilPainted(path, returning) {
  return onNewPhone(async (page, context) => {
    const link = await slowLink(server.url);
    if (returning) {
      link.slow(false);
      await visit(page, link.url + path);
      await offlineReady(page);
      await sleep(SETTLE_MS);
      await page.close();
      link.slow(true);
    }
    const next = await context.newPage();
    const devtools = await slowCpu(next);
    await devtools.send('ServiceWorker.enable');
    await devtools.send('ServiceWorker.stopAllWorkers');
    await next.addInitScript(notePaint);
    await next.goto(link.url + path, { waitUntil: 'commit' });
    const paintedAt = await next.evaluate(() => window.paintedAt);
    link.cut();
    return paintedAt;
  });
}

function precache() {
  return onNewPhone(async (page) => {
    await visit(page, '/');
    await offlineReady(page);
    await sleep(SETTLE_MS);
    const urls = await precachedUrls(page);
    const bodies = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
    return `The offline copy is ${kB(bodies)} kB in ${urls.length} files.`;
  });
}

/** From asking for the page until it would open offline, untouched, on a link where every request waits. */
function timeUntilOffline() {
  return onNewPhone(async (page) => {
    server.intercept((request, response, next) => setTimeout(next, LATENCY_MS, request, response));
    const started = performance.now();
    await page.goto('/');
    await offlineReady(page);
    server.intercept();
    return performance.now() - started;
  });
}

const table = {};
for (const path of Object.keys(FORMS)) {
  let stored = 0;
  for (let cut = 0; cut < CUTS; cut += 1) stored += Number(await storesAfterCut(path));
  table[path] = {
    'JavaScript kB': kB([inlineCode(await (await fetch(server.url + path)).text())]),
    'stored after a cut': `${stored} of ${CUTS}`,
    ...(await mediansOf({
      'returning paint ms': () => timeUntilPainted(path, true),
      'first paint ms': () => timeUntilPainted(path, false),
    })),
  };
}
console.table(table);
console.log(await precache());
const { offlineMs } = await mediansOf({ offlineMs: timeUntilOffline });
console.log(`It is ready after ${offlineMs} ms, with ${LATENCY_MS} ms added to each request.`);
console.log(
  'Targets: 5 kB, every lead stored, a returning visitor no later than a new one, an offline copy of 400 kB in 4 s.',
);

await close();
