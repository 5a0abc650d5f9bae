import { setFlagsFromString } from 'node:v8';
import { test as base } from '@playwright/test';
import { ADMIN, startQuickBackend } from './backend';
import { CONTEXT_OPTIONS, findHeadlessShell, launchOptions } from './chromium';
import { createDevice } from './device';
import { collectErrors } from './page';
import { startReceiver } from './receiver';
import { allowLoopback } from './sender';
import { startServer } from './server';
import { QUICK_WASM } from './v8';
import { startWebhooks } from './webhooks';

export { expect } from '@playwright/test';

for (const flag of QUICK_WASM) setFlagsFromString(flag);

/**
 * No page of a test lives long enough to repay the optimising compilers, a sixth of its cost. The
 * headless shell is cheaper again, and `whole` asks for the browser that people have.
 */
function forShortVisits(webhooks, whole) {
  const { args, executablePath } = launchOptions(webhooks);
  return {
    executablePath: (!whole && findHeadlessShell()) || executablePath,
    args: [...args, '--js-flags=--no-maglev --no-turbofan'],
  };
}

const perWorker = (start) => [
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async ({}, provide) => {
    const started = await start();
    await provide(started);
    await started.close();
  },
  { scope: 'worker', timeout: 120_000 },
];

/**
 * Every test starts with an empty database, one admin (`ADMIN`) and webhooks that accept. Filling the
 * precache costs more than most tests do, so those that never open a page offline block the service worker.
 */
export const test = base.extend({
  server: perWorker(() => startServer(process.env.VITRINE_TEST_BUILD, startQuickBackend)),
  webhooks: perWorker(startWebhooks),
  launchOptions: [
    ({ webhooks }, provide) => provide(forShortVisits(webhooks)),
    { scope: 'worker' },
  ],
  baseURL: ({ server }, provide) => provide(server.url),

  backend: [
    async ({ server, webhooks }, provide) => {
      webhooks.reset();
      await server.reset();
      await server.backend.createUser({ ...ADMIN, admin: true });
      await provide(server.backend);
    },
    { auto: true },
  ],

  /** The console errors of the test's own `page` and `context`. */
  errors: ({ context }, provide) => provide(collectErrors(context)),

  /** A CRM or push service that the server's sender may post to. */
  receiver: async ({ backend }, provide) => {
    const receiver = await startReceiver();
    await allowLoopback(backend.query);
    await provide(receiver);
    await receiver.close();
  },

  /** Gives a page in another context, with storage of its own: a second person. */
  newVisitor: async ({ browser, baseURL }, provide) => {
    const contexts = [];
    await provide(async (options = {}) => {
      contexts.push(await browser.newContext({ ...CONTEXT_OPTIONS, baseURL, ...options }));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  /** Gives a browser that can be closed, killed and opened again on the same profile. */
  newDevice: async ({ webhooks, baseURL }, provide) => {
    const devices = [];
    await provide(async ({ args = [], whole, ...options } = {}) => {
      const launch = forShortVisits(webhooks, whole);
      const device = await createDevice({
        ...launch,
        args: [...launch.args, ...args],
        baseURL,
        ...options,
      });
      devices.push(device);
      return device;
    });
    await Promise.all(devices.map((device) => device.discard()));
  },
});
