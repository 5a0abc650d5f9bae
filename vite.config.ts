/// <reference types="vitest/config" />
import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manifest } from './src/app/manifest.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

/** Every dynamic import goes through our helper, which survives a download that fails. */
const fetchBeforeImport: Plugin = {
  name: 'fetch-before-import',
  apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  enforce: 'pre',
  resolveId: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => `${root}src/app/fetch-before-import.ts`,
  },
};

const EVERY_PAGE =
  /(app[\\/](router|updates|start-sync)|page-form|site-page|page-head|use-scroll-reveal)\.tsx?$/;

/**
 * A first visit's code travels in a few files, each with all that it imports: sixty small ones
 * compress a tenth worse.
 */
const FIRST_LOAD: Rolldown.CodeSplittingGroup[] = [
  {
    name: 'site',
    test: (id) => EVERY_PAGE.test(id) || /node_modules[\\/]react-dom[\\/]/.test(id),
  },
];

const alias = {
  '@': `${root}src`,
  // The package's default is a larger build, for browsers that cannot draw the styles anyway.
  dexie: 'dexie/dist/modern/dexie.mjs',
};

const EVERY_TEST = {
  // Loading modules costs more than most tests do, so a worker keeps them from file to file.
  isolate: false,
  // PGlite never runs long enough here to repay the optimising compiler, a third of its cost.
  execArgv: ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'],
  restoreMocks: true,
  unstubGlobals: true,
  setupFiles: ['tests/support/indexeddb.ts'],
  testTimeout: 60_000,
  hookTimeout: 120_000,
};

export default defineConfig(({ isSsrBuild }) => ({
  root,
  // The command reads .env itself, so that it can tell when a setting has changed.
  envDir: false,
  cacheDir: '.cache/vite',
  resolve: { alias },
  plugins: [
    tanstackRouter({ target: 'react', autoCodeSplitting: true }),
    react(),
    tailwindcss(),
    fetchBeforeImport,
    !isSsrBuild &&
      VitePWA({
        strategies: 'injectManifest',
        srcDir: 'src/service-worker',
        filename: 'service-worker.ts',
        injectRegister: false,
        includeManifestIcons: false,
        manifest,
        injectManifest: {
          rollupFormat: 'iife',
          globPatterns: ['**/*.{html,js,woff2,svg,png,webp}'],
          // Only link previews and the install dialog show these, and both need a connection.
          globIgnores: ['share/**', 'screenshots/**', 'icons/*512.png'],
          // The template is served, filled in, as the shell that every route opens from offline.
          modifyURLPrefix: { 'index.html': 'shell.html' },
        },
      }),
  ],
  // The server bundle stands alone, so that it loads quickly from wherever it is kept.
  ssr: isSsrBuild ? { noExternal: true } : {},
  define: isSsrBuild ? { 'process.env.NODE_ENV': '"production"' } : {},
  build: {
    manifest: !isSsrBuild,
    copyPublicDir: !isSsrBuild,
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // Vite lists no chunks for a module that imports nothing, and the helper needs that one too.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (chunk, chunks) => [...new Set([chunk, ...chunks])],
    },
    rolldownOptions: isSsrBuild ? {} : { output: { codeSplitting: { groups: FIRST_LOAD } } },
  },
  test: {
    maxWorkers: '100%',
    reporters: ['default', ['json', { outputFile: 'test-results/reports/vitest.json' }]],
    projects: [
      {
        resolve: { alias },
        // Pages are prerendered as the server does it, which is also several times quicker.
        oxc: { jsx: { development: false } },
        test: {
          ...EVERY_TEST,
          name: 'node',
          include: ['{src,tests}/**/*.test.ts'],
          env: { NODE_ENV: 'production' },
        },
      },
      {
        resolve: {
          alias: [
            ...Object.entries(alias).map(([find, replacement]) => ({ find, replacement })),
            { find: /^zustand$/, replacement: `${root}tests/support/zustand.ts` },
          ],
        },
        test: {
          ...EVERY_TEST,
          name: 'components',
          include: ['{src,tests}/**/*.test.tsx'],
          env: { TZ: 'America/Sao_Paulo' },
          environment: './tests/support/happy-dom.ts',
          expect: { poll: { timeout: 15_000, interval: 20 } },
          setupFiles: [...EVERY_TEST.setupFiles, 'tests/support/component-setup.ts'],
          // Left to Node, it would load a second copy of Dexie and miss the store's changes.
          server: { deps: { inline: ['dexie-react-hooks'] } },
        },
      },
    ],
  },
}));
