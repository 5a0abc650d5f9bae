import { cp, readdir, readFile, rename, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ensureFolder, listFiles } from '../../src/host/cached-folder';

/** Present only in a page of the next release. */
export const NEXT_RELEASE = 'meta[name=next-release]';

/**
 * A build's folder as a later release would leave it, for `server.deploy`: every chunk has a new
 * name and none of the old ones is left. This takes a moment where compiling takes many seconds.
 */
export async function nextRelease(build) {
  const folder = join(build, 'next-release');
  await ensureFolder(folder, async (draft) => {
    const filter = (file) => !/\.(br|gz)$/.test(file);
    for (const name of [
      'client',
      'chunks.json',
      'first-script.js',
      'template.html',
      'manifest.json',
      'service-worker.js',
    ]) {
      await cp(join(build, name), join(draft, name), { recursive: true, filter });
    }
    const assets = join(draft, 'client/assets');
    const chunks = (await readdir(assets)).filter((name) => name.endsWith('.js'));
    const renamed = (name) => name.replace(/\.js$/, '-next.js');
    const anyChunk = new RegExp(chunks.map((name) => name.replace(/[.$]/g, '\\$&')).join('|'), 'g');

    for (const file of (await listFiles(draft)).filter((name) => /\.(js|json|html)$/.test(name))) {
      let text = (await readFile(file, 'utf8')).replace(anyChunk, renamed);
      if (file.endsWith('template.html'))
        text = text.replace('<title>', '<meta name="next-release"><title>');
      if (file.endsWith('service-worker.js')) text = text.replace(/\b[\da-f]{32}\b/g, '$&-next');
      await writeFile(file, text);
    }
    for (const name of chunks) await rename(join(assets, name), join(assets, renamed(name)));
    await symlink(join(build, 'server'), join(draft, 'server'), 'junction');
  });
  return folder;
}

const HAND_OVER_MS = 1500;

/**
 * Waits until the page has moved to the next release, which `marker` shows. Chromium hands over when the old service
 * worker stops, and a request that lands just then restarts it. It stops again when idle, but never
 * under a debugger, so this does that for it.
 */
export async function expectNextRelease(page, marker = NEXT_RELEASE) {
  const session = await page.context().newCDPSession(page);
  const statuses = new Map();
  let timer;
  session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    for (const { versionId, status } of versions) statuses.set(versionId, status);
    const [versionId] = [...statuses].find(([, status]) => status === 'activated') ?? [];
    clearTimeout(timer);
    if (!versionId || ![...statuses.values()].includes('installed')) return;
    const stop = () => session.send('ServiceWorker.stopWorker', { versionId }).catch(() => {});
    timer = setTimeout(stop, HAND_OVER_MS);
  });
  await session.send('ServiceWorker.enable');
  await page.locator(marker).waitFor({ state: 'attached', timeout: 60_000 });
  await session.detach();
}
