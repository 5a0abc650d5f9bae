import { defineConfig } from '@playwright/test';
import { CONTEXT_OPTIONS } from './support/chromium';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  outputDir: '../test-results/browser',
  globalSetup: './support/global-setup.ts',
  // The compiled server bundle needs no transform.
  build: { external: ['**/.cache/builds/**'] },
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: [['list'], ['json', { outputFile: '../test-results/reports/browser.json' }]],
  use: {
    ...CONTEXT_OPTIONS,
    contextOptions: CONTEXT_OPTIONS,
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
