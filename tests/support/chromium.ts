import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { WEBHOOK_HOST } from './webhooks';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** CHROMIUM_PATH, else a browser on PATH, else Playwright's own. Undefined if there is none. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return [process.env.CHROMIUM_PATH].find(existsSync);
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [
    ...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find(existsSync);
}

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
    ],
  };
}

export const CONTEXT_OPTIONS = { locale: 'pt-BR', timezoneId: 'America/Sao_Paulo' };
