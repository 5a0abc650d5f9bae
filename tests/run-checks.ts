import { exec, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { templateDataDir } from './support/backend';
import { findChromium } from './support/chromium';
import { REPORTS, slowestTests } from './support/durations';
import { ENGINES } from './support/engines/programs';
import { installBrowsers, missingEngines } from './support/install-browsers';
import { findPostgres } from './support/postgres';
import { testBuild } from './support/server';

const passes = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

/** For checks that run side by side: only one that fails prints anything, and all at once. */
const passesQuietly = (work) =>
  work.then(
    () => true,
    ({ message, stdout = '' }) => (console.error(`\n${message}${stdout}`), false),
  );
const quietly = (command) => () => passesQuietly(promisify(exec)(command));

function browserTests() {
  installBrowsers();
  if (findChromium()) return passes('playwright test --config tests');
  console.error(
    'The browser tests need Chromium or Chrome: install one (on Debian, "sudo apt install chromium"), or set CHROMIUM_PATH to it.',
  );
  return false;
}

/** Stages run in turn, and the checks of one stage at the same time. */
const STAGES = [
  {
    Build: () => passesQuietly(testBuild()),
    Migrations: () => passesQuietly(templateDataDir()),
    Lint: quietly('oxlint --deny-warnings'),
    Format: quietly('oxfmt --check .'),
    Types: quietly('tsc'),
  },
  { 'Unit, component, sync and database tests': () => passes('vitest run') },
  { 'Browser tests': browserTests },
];

async function run([name, check]) {
  const started = Date.now();
  const passed = await check();
  if (!passed) process.exitCode = 1;
  return `${passed ? 'passed' : 'FAILED'}  ${name} (${Math.round((Date.now() - started) / 1000)} s)`;
}

rmSync(REPORTS, { recursive: true, force: true });
const results = [];
for (const stage of STAGES) {
  console.log(`\n== ${Object.keys(stage).join(', ')}`);
  results.push(...(await Promise.all(Object.entries(stage).map(run))));
}
if (!findPostgres()) {
  results.push('SKIPPED Races and grants on a real server: PostgreSQL (initdb) is not installed');
}
for (const name of missingEngines()) {
  const required = Boolean(process.env.REQUIRE_ALL_BROWSERS);
  if (required) process.exitCode = 1;
  results.push(
    `${required ? 'FAILED ' : 'SKIPPED'} ${name} could not be installed here, so nothing was tested in it. It needs ${ENGINES[name].needs}`,
  );
}
console.log(`\n== Slowest tests (every duration is in ${REPORTS})\n${slowestTests(8).join('\n')}`);
console.log(`\n${results.join('\n')}`);
