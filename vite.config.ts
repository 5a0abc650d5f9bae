/// <reference types="vitest/config" />
import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin, type Rolldown, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { manifest } from './src/app/manifest.ts';
import { partOf, TEAM_ONLY, visitorChunks } from './src/host/build/parts.ts';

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

/** The server renders only public pages, so its bundle leaves out the team's screens: most of the app. */
const publicPagesOnly: Plugin = {
  name: 'public-pages-only',
  enforce: 'pre',
  load: { filter: { id: TEAM_ONLY }, handler: () => 'export {};' },
};

let forVisitors = new Set<string>();
const findVisitorChunks: Plugin = {
  name: 'find-visitor-chunks',
  writeBundle: (_options, bundle) => void (forVisitors = visitorChunks(bundle)),
};

/**
 * A visitor's code travels in a few files, each with whatever it imports that no earlier one has.
 * Sixty small ones compress a tenth worse, and each is a round trip before the site works offline.
 */
const VISITOR_CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'page', tags: ['$initial'] },
  {
    name: 'background',
    test: /app[\\/]start-background|send-direct/,
  },
  { name: 'form-extras', test: /hand-over-code|doubt-hint|download-calendar/ },
  { name: 'site', test: /app[\\/]start-app|routes[\\/]_site|held-fairs/ },
  { name: 'earlier-data', test: /store[\\/]migrations[\\/](older-entries|convert)/ },
];

/** What the team's screens share. Left to itself it makes sixty files, most of them an icon or a hook. */
const TEAM_CHUNK: Rolldown.CodeSplittingGroup = {
  name: 'team-shared',
  test: /src[\\/](domain|store|ui)[\\/]|lucide-react/,
  minShareCount: 2,
};

const alias = {
  '@': `${root}src`,
  // The package's default is a larger build, for browsers that cannot draw the styles anyway.
  dexie: 'dexie/dist/modern/dexie.mjs',
};

/** Tests compile JSX as the build does, without each element's place in the source. */
const oxc = { jsx: { development: false } };

const EVERY_TEST = {
  // Loading modules costs more than most tests do, so a worker keeps them from file to file.
  isolate: false,
  execArgv: [
    // PGlite never runs long enough here to repay the optimising compiler, a third of its cost.
    '--no-wasm-tier-up',
    '--no-wasm-dynamic-tiering',
    // Tests make much garbage and the other cores are busy, so it is collected seldom, on one thread.
    '--min-semi-space-size=64',
    '--max-semi-space-size=64',
    '--initial-old-space-size=768',
    '--single-threaded-gc',
  ],
  restoreMocks: true,
  unstubGlobals: true,
  setupFiles: ['tests/support/indexeddb.ts'],
  // A poll gives up after one second by default, which a busy machine can take over a single sync.
  expect: { poll: { timeout: 15_000, interval: 20 } },
  testTimeout: 60_000,
  hookTimeout: 120_000,
};

/** One small script, for the head of every page. Its syntax is old, so that an old browser gets as far as its warning. */
const FIRST_SCRIPT: UserConfig = {
  root,
  envDir: false,
  resolve: { alias },
  build: {
    target: 'es2019',
    emptyOutDir: false,
    copyPublicDir: false,
    modulePreload: false,
    lib: {
      entry: 'src/app/first-script/first-script.ts',
      formats: ['iife'],
      name: 'first',
      fileName: () => 'first-script.js',
    },
  },
};

const appConfig = (isSsrBuild?: boolean): UserConfig => ({
  root,
  // No setting is compiled in, so that one build serves every deployment.
  envDir: false,
  envPrefix: [],
  cacheDir: '.cache/vite',
  resolve: { alias },
  plugins: [
    tanstackRouter({ target: 'react', autoCodeSplitting: true }),
    react(),
    isSsrBuild ? publicPagesOnly : tailwindcss(),
    fetchBeforeImport,
    findVisitorChunks,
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
          manifestTransforms: [
            (files) => ({
              manifest: files.map((file) => ({ ...file, part: partOf(file.url, forVisitors) })),
            }),
          ],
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
    rolldownOptions: isSsrBuild
      ? {}
      : { output: { codeSplitting: { groups: [...VISITOR_CHUNKS, TEAM_CHUNK] } } },
  },
  test: {
    maxWorkers: '100%',
    globalSetup: 'tests/support/temporary-folder.ts',
    projects: [
      {
        resolve: { alias },
        oxc,
        test: {
          ...EVERY_TEST,
          name: 'node',
          include: ['{src,tests}/**/*.test.ts'],
          // Pages are prerendered as the server does it, which is also several times quicker.
          env: { NODE_ENV: 'production' },
          // The compiled server bundle needs no transform.
          server: { deps: { external: [/\.cache\/builds\//] } },
        },
      },
      {
        resolve: {
          alias: [
            ...Object.entries(alias).map(([find, replacement]) => ({ find, replacement })),
            { find: /^zustand$/, replacement: `${root}tests/support/zustand.ts` },
          ],
        },
        oxc,
        test: {
          ...EVERY_TEST,
          name: 'components',
          include: ['{src,tests}/**/*.test.tsx'],
          env: { TZ: 'America/Sao_Paulo' },
          environment: './tests/support/happy-dom.ts',
          setupFiles: [
            ...EVERY_TEST.setupFiles,
            'tests/support/blank-icons.ts',
            'tests/support/component-setup.ts',
          ],
          // Left to Node, it would load a second copy of Dexie and miss the store's changes.
          server: { deps: { inline: ['dexie-react-hooks'] } },
        },
      },
    ],
  },
});

export default defineConfig(({ mode, isSsrBuild }) =>
  mode === 'first-script' ? FIRST_SCRIPT : appConfig(isSsrBuild),
);
