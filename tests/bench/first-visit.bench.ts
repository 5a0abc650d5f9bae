import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { CONTEXT_OPTIONS, launchOptions } from '../support/chromium';
import { fillBooking, fillLead, saved, submitForm } from '../support/forms';
import { median } from '../support/median';
import { offlineReady, precachedUrls, visit } from '../support/page';
import { startServer } from '../support/server';
import { slowLink } from '../support/slow-link';
import { medianOf } from '../support/timing';

const FORMS = { '/': fillLead, '/modelo-prime': fillLead, '/expo-abf-2025': fillBooking };
const ROUNDS = 5;
const LATENCY_MS = 150;
/** Nobody fills in a form faster than this, so the tap is not timed against the page's start. */
const TYPING_MS = 2000;
const SETTLE_MS = 700;
const CUT_AFTER_PAINT_MS = 1200;
/** Text found only in the admin, in supabase-js and in the phone library. */
const HEAVY_CODE = /Painel de administração|GoTrueClient|nonGeographic/;

const server = await startServer();
const browser = await chromium.launch(launchOptions());
const kB = (sizes) => Number((sizes.reduce((sum, size) => sum + size, 0) / 1000).toFixed(1));

async function onNewPhone(options, work) {
  const phone = { viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true };
  const context = await browser.newContext({
    ...CONTEXT_OPTIONS,
    ...phone,
    reducedMotion: 'no-preference',
    baseURL: server.url,
    ...options,
  });
  const result = await work(await context.newPage(), context);
  await context.close();
  return result;
}

/** Every other script is refused, so a stored lead shows that these are enough. */
function scriptsUntilStored(path) {
  return onNewPhone({ serviceWorkers: 'block' }, async (page, context) => {
    const html = await (await fetch(server.url + path)).text();
    const chunks = /data-chunks="(.*?)"/.exec(html)[1].split(' ');
    await context.route('**/*.js', (route) =>
      chunks.includes(new URL(route.request().url()).pathname) ? route.continue() : route.abort(),
    );
    await page.goto(path);
    await FORMS[path](page);
    await submitForm(page);
    await saved(page).waitFor();
    const read = (suffix) =>
      Promise.all(chunks.map((chunk) => readFile(join(server.build, 'client', chunk + suffix))));
    return {
      'JavaScript kB': kB((await read('.br')).map(({ length }) => length)),
      files: chunks.length,
      'heavy code': (await read('')).some((code) => HEAVY_CODE.test(code)),
    };
  });
}

/** Whether a lead is stored when the link is lost for good, soon after the first paint and before any touch. */
function storesAfterCut(path) {
  return onNewPhone({}, async (page, context) => {
    const link = await slowLink(server.url);
    const devtools = await context.newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.goto(link.url + path, { waitUntil: 'commit' });
    const paintedAt = await page.evaluate(
      () =>
        new Promise((resolve) =>
          new PerformanceObserver((list) =>
            resolve(performance.timeOrigin + list.getEntries()[0].startTime),
          ).observe({ type: 'paint', buffered: true }),
        ),
    );
    await sleep(paintedAt + CUT_AFTER_PAINT_MS - Date.now());
    link.cut();
    await FORMS[path](page);
    await submitForm(page);
    return saved(page)
      .waitFor({ timeout: 8000 })
      .then(
        () => true,
        () => false,
      );
  });
}

/** Runs in the page: from the finger lifting to the frame after the confirmation is drawn. */
function timeNextTap() {
  window.tapTime = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The tap was not confirmed')), 10_000);
    let tapped;
    addEventListener('pointerup', (event) => (tapped = event.timeStamp), true);
    const form = document.querySelector('form[data-capture]');
    const section = form.closest('section');
    new MutationObserver((_, observer) => {
      if (!section.textContent.includes('Salvo neste aparelho')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - tapped)));
    }).observe(section, { childList: true, subtree: true });
  });
}

/** Runs in the page: the least that any form could do, which is one durable write and one line of text. */
async function answerWithoutTheApp() {
  const opening = indexedDB.open('floor');
  opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('leads'));
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  addEventListener('submit', ({ target: form }) => {
    const write = opening.result.transaction('leads', 'readwrite', { durability: 'strict' });
    write.objectStore('leads').add(Object.fromEntries(new FormData(form)), 1);
    write.addEventListener('complete', () => form.replaceWith('Salvo neste aparelho'));
  });
}

async function fillAndTap(page, path) {
  await page.context().setOffline(true);
  await FORMS[path](page);
  await page.waitForTimeout(TYPING_MS);
  const button = page.locator('form[data-capture] [type=submit]');
  await button.evaluate((submit) =>
    submit.scrollIntoView({ block: 'center', behavior: 'instant' }),
  );
  await page.waitForTimeout(SETTLE_MS);
  const { x, y, width, height } = await button.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(timeNextTap);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  return page.evaluate(() => window.tapTime);
}

function tapToConfirmation(path) {
  return onNewPhone({}, async (page) => {
    await visit(page, path);
    await offlineReady(page);
    return fillAndTap(page, path);
  });
}

function tapWithoutTheApp(path) {
  return onNewPhone({}, async (page, context) => {
    await context.route('**/*.js', (route) => route.abort());
    await page.goto(path);
    await page.evaluate(answerWithoutTheApp);
    return fillAndTap(page, path);
  });
}

function precache() {
  return onNewPhone({}, async (page) => {
    let usableFirst;
    server.intercept(async (request, response, next) => {
      if (request.url === '/service-worker.js') {
        usableFirst ??= await page.evaluate(() => 'ready' in document.documentElement.dataset);
      }
      next(request, response);
    });
    await visit(page, '/');
    await offlineReady(page);
    server.intercept();
    await page.waitForLoadState('networkidle');
    await sleep(SETTLE_MS);
    const urls = await precachedUrls(page);
    const bodies = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
    const size = kB(bodies.map((body) => brotliCompressSync(body).length));
    return `Precache: ${size} kB in ${urls.length} files, fetched ${usableFirst ? 'after' : 'before'} the page is usable.`;
  });
}

/** From asking for the page until it would open offline, on a link where every request waits. */
function timeUntilOffline() {
  return onNewPhone({}, async (page) => {
    server.intercept((request, response, next) => setTimeout(next, LATENCY_MS, request, response));
    const started = performance.now();
    page.setDefaultTimeout(120_000);
    await visit(page, '/');
    await offlineReady(page);
    server.intercept();
    return performance.now() - started;
  });
}

const table = {};
for (const path of Object.keys(FORMS)) {
  const [taps, floors, stored] = [[], [], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    taps.push(await tapToConfirmation(path));
    floors.push(await tapWithoutTheApp(path));
    stored.push(await storesAfterCut(path));
  }
  table[path] = {
    ...(await scriptsUntilStored(path)),
    'tap ms': Math.round(median(taps)),
    'tap without the app': Math.round(median(floors)),
    ratio: Number((median(taps) / median(floors)).toFixed(2)),
    'stored after a cut': `${stored.filter(Boolean).length} of ${ROUNDS}`,
  };
}
console.table(table);
console.log(await precache());
const offlineMs = Math.round(await medianOf(timeUntilOffline));
console.log(`Works offline after ${offlineMs} ms, with ${LATENCY_MS} ms added to each request.`);
console.log(
  'Targets: 110 kB of JavaScript with no heavy code, a ratio of 1.5, every lead stored, 400 kB of precache, 4 s.',
);

await browser.close();
await server.close();
