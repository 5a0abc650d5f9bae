import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { startVitest } from 'vitest/node';
import { CACHE, ROOT } from '../../src/host/paths';
import { findPostgres } from '../support/postgres';

// `npm run simulate` plants the bugs and then runs seeds 1 to 2000. `npm run simulate -- 500-900` does
// so with other seeds, and `-- 17` only replays that one.
const seeds = process.argv[2] ?? '1-2000';
const [first, last = first] = seeds.split('-').map(Number);
if (!/^\d+(-\d+)?$/.test(seeds) || first > last) {
  console.error(`Give one seed or a rising range, such as 17 or 1-400, not "${seeds}".`);
  process.exit(2);
}
if (!findPostgres()) {
  console.error('The simulation needs PostgreSQL: install its server.');
  process.exit(2);
}

const resolve = { alias: { '@': join(ROOT, 'src'), dexie: 'dexie/dist/modern/dexie.mjs' } };

// Under Vitest, because a bug is planted by replacing a module's export.
if (seeds.includes('-')) {
  await startVitest(
    'test',
    [],
    {
      root: ROOT,
      config: false,
      watch: false,
      include: ['tests/sync/simulation/planted-bugs.ts'],
      setupFiles: ['tests/support/indexeddb.ts'],
      reporters: ['verbose'],
      restoreMocks: true,
      testTimeout: 600_000,
      hookTimeout: 120_000,
    },
    { resolve, envDir: false, cacheDir: join(CACHE, 'vite') },
  );
  if (process.exitCode) process.exit();
}

// The app's modules need Vite. Like src/host, the result is two folders below the root, and finds it so.
const outDir = join(CACHE, 'simulation');
await build({
  root: ROOT,
  configFile: false,
  envDir: false,
  publicDir: false,
  logLevel: 'error',
  resolve,
  build: {
    ssr: fileURLToPath(new URL('./simulation/long-run.ts', import.meta.url)),
    outDir,
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
// Nearly everything that it allocates is soon garbage, so a large young generation pays.
const flags = ['--max-semi-space-size=64', '--single-threaded-gc'];
const { status } = spawnSync(process.execPath, [...flags, join(outDir, 'long-run.js'), seeds], {
  stdio: 'inherit',
});
process.exit(status ?? 1);
