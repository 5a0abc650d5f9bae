import { spawnSync } from 'node:child_process';
import { findChromium } from './support/chromium';
import { findPostgres } from './support/postgres';

const passes = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

function installChromium() {
  if (process.env.CHROMIUM_PATH) return;
  console.log('Chromium was not found. Installing it…');
  const apt = 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium';
  if (!(process.getuid?.() === 0 && passes(apt))) passes('playwright install chromium');
}

function browserTests() {
  if (!findChromium()) installChromium();
  if (findChromium()) return passes('playwright test --config tests');
  console.error(
    'The browser tests need Chromium or Chrome: install one (on Debian, "sudo apt install chromium"), or set CHROMIUM_PATH to it.',
  );
  return false;
}

const CHECKS = {
  Lint: () => passes('oxlint --deny-warnings'),
  Format: () => passes('oxfmt --check .'),
  Types: () => passes('tsc'),
  'Unit, sync and database tests': () => passes('vitest run'),
  'Browser tests': browserTests,
};

const results = Object.entries(CHECKS).map(([name, check]) => {
  console.log(`\n== ${name}`);
  const started = Date.now();
  const passed = check();
  if (!passed) process.exitCode = 1;
  return `${passed ? 'passed' : 'FAILED'}  ${name} (${Math.round((Date.now() - started) / 1000)} s)`;
});
if (!findPostgres()) {
  results.push('SKIPPED Races and grants on a real server: PostgreSQL (initdb) is not installed');
}
console.log(`\n${results.join('\n')}`);
