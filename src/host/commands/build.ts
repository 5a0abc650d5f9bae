import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { EMPTY_SNAPSHOT } from '../../domain/documents/snapshot';
import { ensureBuild } from '../build/compile';
import { loadPages } from '../build/pages';
import type { Settings } from '../settings';

export async function run(settings: Settings): Promise<void> {
  const build = await ensureBuild(settings.build);
  const makePages = await loadPages(build);
  const dist = resolve('dist');
  await rm(dist, { recursive: true, force: true });
  await cp(join(build, 'client'), dist, {
    recursive: true,
    filter: (file) => !/\.(br|gz)$/.test(file),
  });
  const pages = makePages({ origin: settings.build.VITE_SITE_URL, published: EMPTY_SNAPSHOT });
  for (const [path, render] of pages) {
    const file = join(
      dist,
      path === '/' ? 'index.html' : path.includes('.') ? path : `${path}.html`,
    );
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, await render());
  }
  console.log(`The site is in ${dist}.`);
}
