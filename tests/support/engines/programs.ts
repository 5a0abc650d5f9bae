import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { CACHE } from '../../../src/host/paths';

/** Debian has no geckodriver, so conda-forge's is installed here. */
export const CONDA_PREFIX = join(CACHE, 'geckodriver');

export function findProgram(...names) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), join(CONDA_PREFIX, 'bin')];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const hasWebKitBindings = () =>
  readdirSync('/usr/lib').some((folder) =>
    existsSync(join('/usr/lib', folder, 'girepository-1.0/WebKit2-4.1.typelib')),
  );

export const findFirefox = () => findProgram('firefox-esr', 'firefox');

/** The engines besides Chromium: whether each can be driven here, and Debian's packages for it. */
export const ENGINES = {
  WebKit: {
    isInstalled: () =>
      ['WebKitWebDriver', 'gjs', 'Xvfb'].every((name) => findProgram(name)) && hasWebKitBindings(),
    packages: 'webkit2gtk-driver gir1.2-webkit2-4.1 gjs xvfb',
    needs: 'Linux, with WebKitWebDriver, Xvfb, and gjs with its WebKit2 4.1 bindings',
  },
  Firefox: {
    isInstalled: () => Boolean(findFirefox() && findProgram('geckodriver')),
    packages: 'firefox-esr',
    needs: 'firefox and geckodriver on PATH',
  },
};

export const missingEngines = () =>
  Object.keys(ENGINES).filter((name) => !ENGINES[name].isInstalled());
