// Runs before anything is installed, so it is plain JavaScript with no dependency.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const modules = join(root, 'node_modules');

/** @type {(folder: string) => Record<string, Record<string, string> | string>} */
const readPackage = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** @type {(message: string) => never} */
const refuse = (message) => {
  console.error(message);
  process.exit(1);
};

const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  refuse(
    `Vitrine needs Node.js 20.19+ or 22.12+, and this is ${process.versions.node}: get one at https://nodejs.org.`,
  );
}

// Only a checkout has the lock file. An installed package got its dependencies from its installer.
if (existsSync(join(root, 'package-lock.json'))) {
  const { dependencies, devDependencies } = readPackage(root);
  const missing = Object.entries({ ...dependencies, ...devDependencies }).find(
    ([name, version]) => {
      const folder = join(modules, name);
      return !existsSync(join(folder, 'package.json')) || readPackage(folder).version !== version;
    },
  );
  if (missing && existsSync(modules) && lstatSync(modules).isSymbolicLink()) {
    refuse(`${missing.join('@')} is missing, and node_modules is a link: install where it points.`);
  }
  if (missing) {
    console.log('Installing dependencies…');
    const install = 'npm ci --include=dev --no-audit --no-fund --loglevel=error';
    const { status } = spawnSync(install, { cwd: root, shell: true, stdio: 'inherit' });
    if (status !== 0) refuse('Could not install the dependencies: see the output of npm above.');
  }
}
