// Installs the browsers that are missing, as far as this machine allows. Only root can use apt.
import { spawnSync } from 'node:child_process';
import { findChromium, findHeadlessShell } from './chromium';
import { CONDA_PREFIX, ENGINES, findProgram, missingEngines } from './engines/programs';

const passes = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

const needsChromium = () => !findChromium() && !process.env.CHROMIUM_PATH;
const packages = missingEngines().map((name) => ENGINES[name].packages);
if (needsChromium()) packages.push('chromium');
if (!process.env.CHROMIUM_PATH && !findHeadlessShell()) packages.push('chromium-headless-shell');

if (packages.length > 0 && process.getuid?.() === 0 && findProgram('apt-get')) {
  console.log('Installing the browsers that are missing…');
  passes('apt-get update -qq');
  // One browser at a time, so that a system which lacks one still gets the others.
  for (const names of packages) {
    passes(
      `DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${names} >/dev/null`,
    );
  }
}
if (needsChromium()) passes('playwright install chromium');
if (!findProgram('geckodriver') && findProgram('micromamba')) {
  passes(`micromamba create -q -y -p "${CONDA_PREFIX}" -c conda-forge geckodriver`);
}
