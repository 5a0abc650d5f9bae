import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram } from './engines/programs';
import { WEBHOOK_HOST } from './webhooks';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** CHROMIUM_PATH, else a browser on PATH, else Playwright's own. Undefined if there is none. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return [process.env.CHROMIUM_PATH].find(existsSync);
  return [
    findProgram(...NAMES),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find(existsSync);
}

/** Chromium without a window's machinery costs an eighth less, but has no installing or Background Sync. */
export const findHeadlessShell = () =>
  process.env.CHROMIUM_PATH ? undefined : findProgram('chromium-headless-shell');

const DISABLED_FEATURES = [
  // The toolbar and the spare process that each new window starts, at a third of a short test's cost.
  'InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIReloadButton',
  'WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup',
  // The flag replaces Playwright's own list, so these repeat it.
  'AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay',
  'MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch',
];

/** A test browser reaches loopback and the given webhook receiver, and nothing else. */
export function launchOptions(webhooks) {
  const rules = [
    webhooks && `MAP ${WEBHOOK_HOST} ${webhooks.address}`,
    'MAP * ~NOTFOUND',
    'EXCLUDE 127.0.0.1',
    'EXCLUDE localhost',
  ];
  return {
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=${rules.filter(Boolean).join(', ')}`,
      '--no-proxy-server',
      '--disable-gpu',
      `--disable-features=${DISABLED_FEATURES.join(',')}`,
    ],
  };
}

/** Without a GPU, animation takes a third of the machine. The tests about motion turn it back on. */
export const CONTEXT_OPTIONS = {
  locale: 'pt-BR',
  timezoneId: 'America/Sao_Paulo',
  reducedMotion: 'reduce',
};
