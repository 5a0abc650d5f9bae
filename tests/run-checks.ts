import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { ensureBuild } from '../src/host/build/compile';
import { templateDataDir } from './support/backend';
import { findChromium } from './support/chromium';
import { ENGINES, missingEngines } from './support/engines/programs';
import { findPostgres } from './support/postgres';
import { failedTests, REPORTS, slowestTests } from './support/reports';
import { QUICK_WASM } from './support/v8';

for (const flag of QUICK_WASM) setFlagsFromString(flag);

/** What the command prints is held back until it ends, so that two checks do not mix their lines. */
async function passes(command, { stdio = ['ignore', 'pipe', 'pipe'], priority } = {}) {
  const child = spawn(command, { shell: true, stdio });
  if (priority) setPriority(child.pid, priority);
  const chunks = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (chunk) => chunks.push(chunk));
  const [code] = await once(child, 'close');
  if (chunks.length > 0) console.log(`\n$ ${command}\n${Buffer.concat(chunks)}`);
  return code === 0;
}

/** Runs while a core would be idle, which suits a check that has no time limit. */
const passesInGaps = (command) => passes(command, { priority: constants.priority.PRIORITY_LOW });

const succeeds = (work) =>
  work.then(
    () => true,
    ({ message }) => (console.error(message), false),
  );

/** Each worker loads every module, so a project gets only one for each two cores. */
const vitest = (project) =>
  passes(
    `vitest run --project=${project} --maxWorkers=50% --reporter=default --reporter=json --outputFile="${REPORTS}/${project}.json"`,
  );

function browserTests() {
  if (findChromium()) return passes('playwright test --config tests', { stdio: 'inherit' });
  console.error(
    'The browser tests need Chromium or Chrome: install one (on Debian, "sudo apt install chromium"), or set CHROMIUM_PATH to it.',
  );
  return false;
}

/**
 * The queues run side by side: one for each of CI's two cores, and one for the moments when a test
 * waits. The browser tests keep more than one core busy, so they come last.
 */
const QUEUES = [
  {
    Build: () => succeeds(ensureBuild()),
    'Unit, sync, database and command tests': () => vitest('node'),
  },
  {
    Browsers: () => passes('tsx tests/support/install-browsers.ts'),
    Migrations: () => succeeds(templateDataDir()),
    'Component tests': () => vitest('components'),
    'Browser tests': browserTests,
  },
  {
    Lint: () => passesInGaps('oxlint --deny-warnings'),
    Format: () => passesInGaps('oxfmt --check .'),
    Types: () => passesInGaps('npm run --silent types'),
    'Unused code': () => passesInGaps('knip'),
  },
];

/** Gives one line of the summary for each check. */
async function runInTurn(checks) {
  const lines = [];
  for (const [name, check] of Object.entries(checks)) {
    console.log(`== ${name}`);
    const started = Date.now();
    const passed = await check();
    const seconds = Math.round((Date.now() - started) / 1000);
    lines.push(`${passed ? 'passed' : 'FAILED'}  ${name} (${seconds} s)`);
  }
  return lines;
}

rmSync(REPORTS, { recursive: true, force: true });
const results = (await Promise.all(QUEUES.map(runInTurn))).flat();
if (!findPostgres()) {
  results.push('SKIPPED Races and grants on a real server: PostgreSQL (initdb) is not installed');
}
for (const name of missingEngines()) {
  const required = Boolean(process.env.REQUIRE_ALL_BROWSERS);
  results.push(
    `${required ? 'FAILED ' : 'SKIPPED'} ${name} could not be installed here, so nothing was tested in it. It needs ${ENGINES[name].needs}`,
  );
}
const failed = failedTests();
console.log(
  failed.length > 0
    ? `\n== Failed tests\n${failed.join('\n')}`
    : `\n== Slowest tests (every duration is in ${REPORTS})\n${slowestTests(8).join('\n')}`,
);
console.log(`\n${results.join('\n')}`);
// Set last, because PGlite resets the exit code when the migrations' database closes.
process.exitCode = results.some((line) => line.startsWith('FAILED')) ? 1 : 0;
