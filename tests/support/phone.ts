import { chromium } from '@playwright/test';
import { CONTEXT_OPTIONS, launchOptions } from './chromium';
import { fillBooking, fillLead } from './forms';
import { median } from './median';
import { startServer } from './server';

/** The pages that the public site is measured on, each with the function that fills in its form. */
export const FORMS = { '/': fillLead, '/modelo-prime': fillLead, '/expo-abf-2025': fillBooking };

const ROUNDS = 5;
const PHONE = { viewport: { width: 412, height: 823 }, isMobile: true, hasTouch: true };

export async function slowCpu(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return devtools;
}

/** Takes each of `measures` in turn, five times, and gives each one's median. */
export async function mediansOf(measures) {
  const runs = Object.keys(measures).map(() => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [at, measure] of Object.values(measures).entries()) runs[at].push(await measure());
  }
  return Object.fromEntries(
    Object.keys(measures).map((name, at) => [name, Math.round(median(runs[at]))]),
  );
}

/** A server, and a browser that gives each measurement a phone which has never seen the site. */
export async function startPhones() {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  return {
    server,
    async onNewPhone(work) {
      const context = await browser.newContext({
        ...CONTEXT_OPTIONS,
        ...PHONE,
        reducedMotion: 'no-preference',
        baseURL: server.url,
      });
      const result = await work(await context.newPage(), context);
      await context.close();
      return result;
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
