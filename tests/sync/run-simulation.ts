import { spawnSync } from 'node:child_process';

// `npm run simulate` runs seeds 1 to 400; `npm run simulate -- 17` or `-- 500-900` runs others.
const SEEDS = process.argv[2] ?? '1-400';
if (!/^\d+(-\d+)?$/.test(SEEDS)) {
  console.error(`Give one seed or a range, such as 17 or 1-400, not "${SEEDS}".`);
  process.exit(2);
}
const vitest = ['node_modules/vitest/vitest.mjs', 'run', 'tests/sync/simulation.test.ts'];
const { status } = spawnSync(process.execPath, [...vitest, '--reporter=verbose', '--silent'], {
  stdio: 'inherit',
  env: { ...process.env, SEEDS },
});
process.exit(status ?? 1);
