/// <reference types="vitest/config" />
import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manifest } from './src/app/manifest.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

/** Vite bundles a worker apart, with its own copy of Dexie and the store. This one shares the page's. */
const workerAsChunk: Plugin = {
  name: 'worker-as-chunk',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /\?worker&url$/ },
    handler(id) {
      const chunk = this.emitFile({ type: 'chunk', id: id.replace(/\?.*/, '') });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  },
};

const EVERY_PAGE =
  /(app[\\/](router|updates|start-sync)|lead-form|site-layout|model-comparison|contact-section|heroes|event-addresses|site[\\/]parts[\\/](?!video)[\w-]+)\.tsx?$/;
const WORKER = /sync[\\/]worker\.ts$/;

function isLoadedBy(root: RegExp, id: string, graph: Rolldown.ChunkingContext): boolean {
  const modules = new Set([id]);
  for (const module of modules) {
    if (root.test(module)) return true;
    graph.getModuleInfo(module)?.importers.forEach((importer) => modules.add(importer));
  }
  return false;
}

/**
 * A first visit's code travels in a few files, each with all that it imports: sixty small ones
 * compress a tenth worse. What the worker shares stands apart, because it must not load the page.
 */
const FIRST_LOAD: Rolldown.CodeSplittingGroup[] = [
  {
    name: (id, graph) =>
      isLoadedBy(WORKER, id, graph) && isLoadedBy(EVERY_PAGE, id, graph) ? 'store' : null,
    priority: 3,
  },
  {
    name: 'site',
    test: (id) => EVERY_PAGE.test(id) || /node_modules[\\/]react-dom[\\/]/.test(id),
    priority: 2,
  },
  { name: 'video', test: /parts[\\/]video\.tsx$/, priority: 1 },
  { name: 'home', test: /home-page\.tsx$/ },
];

const alias = {
  '@': `${root}src`,
  // The package's default is a larger build, for browsers that cannot draw the styles anyway.
  dexie: 'dexie/dist/modern/dexie.mjs',
};

const EVERY_TEST = {
  // Loading modules costs more than most tests do, so a worker keeps them from file to file.
  isolate: false,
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
    workerAsChunk,
    !isSsrBuild &&
      VitePWA({
        strategies: 'injectManifest',
        srcDir: 'src/sync',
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
  worker: { format: 'es' },
  // The server bundle stands alone, so that it loads quickly from wherever it is kept.
  ssr: isSsrBuild ? { noExternal: true } : {},
  define: isSsrBuild ? { 'process.env.NODE_ENV': '"production"' } : {},
  build: {
    manifest: !isSsrBuild,
    copyPublicDir: !isSsrBuild,
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The list of what to preload would travel with every first visit. Later screens come from the precache.
    modulePreload: false,
    rolldownOptions: isSsrBuild ? {} : { output: { codeSplitting: { groups: FIRST_LOAD } } },
  },
  test: {
    maxWorkers: '100%',
    reporters: ['default', ['json', { outputFile: 'test-results/reports/vitest.json' }]],
    projects: [
      {
        resolve: { alias },
        test: { ...EVERY_TEST, name: 'node', include: ['{src,tests}/**/*.test.ts'] },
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
          environment: 'happy-dom',
          environmentOptions: { happyDOM: { settings: { disableIframePageLoading: true } } },
          setupFiles: [...EVERY_TEST.setupFiles, 'tests/support/component-setup.ts'],
          // Left to Node, it would load a second copy of Dexie and miss the store's changes.
          server: { deps: { inline: ['dexie-react-hooks'] } },
        },
      },
    ],
  },
}));
