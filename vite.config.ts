/// <reference types="vitest/config" />
import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import { tanstackRouter } from '@tanstack/router-plugin/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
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

export default defineConfig(({ isSsrBuild }) => ({
  root,
  // The command reads .env itself, so that it can tell when a setting has changed.
  envDir: false,
  cacheDir: '.cache/vite',
  resolve: { alias: { '@': `${root}src` } },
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
  },
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
}));
