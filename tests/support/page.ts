import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { API_PATH } from '../../src/host/backend/backend';
import { ADMIN } from './backend';

/** Runs in the page: presses a key, as a prerendered page waits for one, and says whether its scripts have started. */
export function startScripts() {
  dispatchEvent(new Event('keyup'));
  return 'ready' in document.documentElement.dataset;
}

export const started = (page) => page.waitForFunction(startScripts, undefined, { polling: 25 });

/** Goes to `path` and waits until its scripts have started. */
export async function visit(page, path) {
  const response = await page.goto(path);
  await started(page);
  return response;
}

/** Runs in the page: whether the worker controls it, and holds what its own screens need offline. */
export async function holdsOfflineCopy() {
  const { controller } = navigator.serviceWorker;
  if (controller?.state !== 'activated') return false;
  if (!/^\/(admin|estande)/.test(location.pathname)) return true;
  if (!(await caches.match('/team'))) return false;
  // Asking starts a second download of whatever is missing, so it waits until the first has stopped.
  const name = (await caches.keys()).find((key) => key.includes('precache'));
  const [before, { length }] = [window.filesHeld, await (await caches.open(name)).keys()];
  window.filesHeld = length;
  if (length !== before) return false;
  const { port1, port2 } = new MessageChannel();
  controller.postMessage({ type: 'REFILL', parts: [] }, [port2]);
  return new Promise(
    (resolve) => (port1.onmessage = ({ data: missing }) => resolve(missing === 0)),
  );
}

export const offlineReady = (page) =>
  expect
    .poll(() => page.evaluate(holdsOfflineCopy), { timeout: 60_000, intervals: [200] })
    .toBe(true);

export const precachedUrls = (page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((key) => key.includes('precache'));
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
  });

/** Signs in through /auth and waits for the admin. */
export async function signIn(page, { email, password } = ADMIN) {
  await visit(page, '/auth');
  await page.locator('[name=email]:visible').fill(email);
  await page.locator('[name=password]:visible').fill(password);
  await page.getByRole('button', { name: 'Entrar', exact: true }).click();
  await page.waitForURL(/\/admin/);
}

/** Runs in the page. The app's own first opening of the store adds the other tables. */
async function storeMeta(row) {
  const request = indexedDB.open('vitrine', 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore('meta', { keyPath: 'key' }).put(row);
  await new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: resolve, onerror: reject }),
  );
  request.result.close();
}

/** Gives a device that has not run the app one row of `meta`. */
export async function seedMeta(page, key, value) {
  // An empty page of the site's origin. With no icon of its own, the browser would log a 404 for one.
  const empty = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' };
  await page.route('**/empty', (route) => route.fulfill(empty), { times: 1 });
  await page.goto('/empty');
  await page.evaluate(storeMeta, { key, value });
}

/** Opens `path` already signed in, on a device that has not run the app. It is quicker than `signIn`. */
export async function openAsAdmin(page, backend, path = '/admin', user = ADMIN) {
  await seedMeta(page, 'account', (await backend.signIn(user)).account);
  await visit(page, path);
}

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

async function axeViolations(element) {
  const { violations } = await window.axe.run(element, {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    rules: { 'target-size': { enabled: true } },
    resultTypes: ['violations'],
    // These serve a report, the preview's frame and rules about media, and none is wanted.
    selectors: false,
    iframes: false,
    preload: false,
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

export const DIALOG = '[role=dialog]';

/**
 * No sideways scroll at any of `widths`, and no axe violation (WCAG 2.2 AA) at the first of them.
 * Axe is slow, so call this again only for a width that has another layout, and give a `part`
 * (a selector or a locator) where another test has the rest of the screen.
 */
export async function expectAccessible(page, widths = [page.viewportSize().width], part = 'html') {
  const original = page.viewportSize();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  for (const width of widths) {
    await page.setViewportSize({ ...original, width });
    if (width === widths[0]) {
      const scope = typeof part === 'string' ? page.locator(part) : part;
      const found = await scope.evaluate(axeViolations);
      expect(found, `axe at ${width} px on ${page.url()}`).toEqual([]);
    }
    const overflow = await page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
    expect(overflow, `sideways scroll at ${width} px on ${page.url()}`).toBe(0);
  }
  await page.setViewportSize(original);
}

/** What a call logs after `server.cutBackend()`. */
const isCutCall = (message) =>
  /ERR_(EMPTY_RESPONSE|CONNECTION_RESET)/.test(message.text()) &&
  API_PATH.test(new URL(message.location().url).pathname);

/** A live list of console errors and uncaught exceptions. Being offline is not one. */
export function collectErrors(context) {
  const errors = [];
  context.on('weberror', (thrown) => errors.push(String(thrown.error())));
  context.on('console', (message) => {
    const text = message.text();
    if (message.type() !== 'error' || text.includes('ERR_INTERNET_DISCONNECTED')) return;
    if (isCutCall(message)) return;
    errors.push(`${text} (${message.location().url})`);
  });
  return errors;
}
