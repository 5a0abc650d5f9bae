import { execFile } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../src/host/paths';

const COMMITS = { 1: '9c71685', 2: '14a73a9' };
const run = promisify(execFile);

/** Unpacks a release from this repository's history, and gives its folder. Its own command installs its packages. */
export async function unpackRelease(number, parent) {
  const folder = join(parent, `release-${number}`);
  await mkdir(folder);
  await run('git', ['archive', '--output', `${folder}.tar`, COMMITS[number]], { cwd: ROOT });
  await run('tar', ['-xf', `${folder}.tar`, '-C', folder]);
  return folder;
}
