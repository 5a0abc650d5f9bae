import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { CONTEXT_OPTIONS } from './chromium';

/** A browser with a profile on disk, which outlives closing and killing it. */
export async function createDevice(defaults) {
  const profile = await mkdtemp(join(tmpdir(), 'vitrine-profile-'));
  const device = {
    context: undefined,
    page: undefined,
    /** Takes Playwright's context options, such as `{ offline: true }`, and gives the page. */
    async open(options = {}) {
      device.context = await chromium.launchPersistentContext(profile, {
        ...CONTEXT_OPTIONS,
        ...defaults,
        ...options,
      });
      device.page = device.context.pages()[0];
      return device.page;
    },
    async close() {
      await device.context?.close();
      device.context = undefined;
    },
    /** SIGKILL to the browser and every process of its own: nothing gets to flush. */
    async kill() {
      const session = await device.context.browser().newBrowserCDPSession();
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      const closed = new Promise((resolve) => device.context.once('close', resolve));
      for (const { id } of processInfo) {
        try {
          process.kill(id, 'SIGKILL');
        } catch (error) {
          if (error.code !== 'ESRCH') throw error;
        }
      }
      await closed;
      device.context = undefined;
    },
    async discard() {
      await device.close();
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  return device;
}
