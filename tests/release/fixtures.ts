import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test as base } from '@playwright/test';
import { launchOptions } from '../support/chromium';
import { createDevice } from '../support/device';
import { startReceiver } from '../support/receiver';
import { startWebhooks } from '../support/webhooks';

export { expect } from '@playwright/test';

/** Runs a program to its end. If it fails, the error holds what it printed. */
export const run = (program, args, options) =>
  promisify(execFile)(program, args, options).catch((error) => {
    throw Object.assign(error, { message: `${error.message}\n${error.stdout}` });
  });

const started = (start) =>
  async function ({ atEnd }, provide) {
    const server = await start();
    atEnd(server.close);
    await provide(server);
  };

export const test = base.extend({
  /** Takes a function to run when the test ends. The last one given runs first. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  atEnd: async ({}, provide) => {
    const steps = [];
    await provide((step) => void steps.unshift(step));
    for (const step of steps) await step();
  },
  /** A temporary folder outside the checkout. */
  folder: async ({ atEnd }, provide) => {
    const folder = await mkdtemp(join(tmpdir(), 'vitrine-release-'));
    atEnd(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
    await provide(folder);
  },
  webhooks: started(startWebhooks),
  receiver: started(startReceiver),
  /** Gives the page of a new browser, whose user agent is `name`. */
  newDevice: ({ webhooks, atEnd }, provide) =>
    provide(async (baseURL, name, options = {}) => {
      const launch = launchOptions(webhooks);
      const args = [...launch.args, `--user-agent=${name}`];
      const device = await createDevice({ ...launch, args, baseURL, ...options });
      atEnd(device.discard);
      return device.open();
    }),
});
