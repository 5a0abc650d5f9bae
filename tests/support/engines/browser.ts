import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findFirefox, findProgram } from './programs';

async function startDisplay() {
  const screen = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    '-screen',
    '0',
    '1280x900x24',
  ]);
  const [number] = await once(screen.stdout, 'data');
  return { name: `:${String(number).trim()}`, close: () => screen.kill() };
}

const LAUNCHES = {
  WebKit: (profile, proxy) => ({
    driver: 'WebKitWebDriver',
    capabilities: {
      'webkitgtk:browserOptions': {
        binary: findProgram('gjs'),
        args: ['-m', join(import.meta.dirname, 'webkit-window.js'), profile, proxy],
      },
    },
  }),
  Firefox: (profile, proxy) => ({
    driver: 'geckodriver',
    capabilities: {
      proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy, noProxy: ['127.0.0.1'] },
      'moz:firefoxOptions': {
        binary: findFirefox(),
        args: ['-headless', '-width', '1180', '-height', '900', '-profile', profile],
        prefs: {
          'intl.accept_languages': 'pt-BR',
          'ui.prefersReducedMotion': 1,
          'javascript.options.ion': false,
          'dom.ipc.processPrelaunch.enabled': false,
          // Fewer processes, and none of the browser's own pages.
          'fission.autostart': false,
          'dom.ipc.processCount': 1,
          'extensions.webextensions.remote': false,
          'network.process.enabled': false,
          'browser.tabs.remote.separatePrivilegedContentProcess': false,
          'browser.newtab.preload': false,
          'browser.translations.enable': false,
          'network.proxy.allow_hijacking_localhost': true,
        },
      },
    },
  }),
};

/**
 * WebKit or Firefox on a profile of its own, which outlives killing it. Whatever is not for
 * 127.0.0.1 goes to the webhook receiver, as a proxy, so the browser reaches nothing else.
 */
export async function createBrowser(engine, webhooks) {
  const profile = await mkdtemp(join(tmpdir(), 'vitrine-profile-'));
  const display = engine === 'WebKit' ? await startDisplay() : undefined;
  const { driver, capabilities } = LAUNCHES[engine](profile, webhooks.address);
  const env = {
    PATH: process.env.PATH,
    HOME: profile,
    TMPDIR: profile,
    TZ: 'America/Sao_Paulo',
    DISPLAY: display?.name,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    NO_AT_BRIDGE: '1',
    // As in Chromium, no page lives long enough to repay the optimising compilers.
    JSC_useDFGJIT: '0',
  };
  let running;

  /** SIGKILL to the driver, the browser and every process of theirs: nothing gets to flush. */
  async function kill() {
    if (!running) return;
    process.kill(-running.pid, 'SIGKILL');
    await once(running, 'close');
    running = undefined;
  }

  return {
    kill,
    /** Starts the browser, and gives its WebDriver session. */
    async open() {
      const port = await findFreePort('127.0.0.1');
      const url = `http://127.0.0.1:${port}`;
      running = spawn(findProgram(driver), ['--host=127.0.0.1', `--port=${port}`], {
        env,
        detached: true,
      });
      // Every one of those processes holds these pipes, so they close when the last has ended.
      for (const output of [running.stdout, running.stderr]) output.resume();
      await waitForServer(url, 30_000);
      const session = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
      await session.manage().setTimeouts({ script: 10_000, pageLoad: 30_000 });
      return session;
    },
    async discard() {
      await kill();
      display?.close();
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
