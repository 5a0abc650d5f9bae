import { deployment } from '@/deployment';
import { pause } from '@/domain/pause';
import { SERVER_WAIT_MS } from '@/domain/sync/server-wait';
import { versionOf } from '@/domain/sync/snapshot';
import { isTeamPath } from '@/domain/team/team-path';
import { deployedBackend } from '@/remote/backend';
import { holdsPart, TEAM } from './parts';

const VERSION_CACHE = 'site-version';

/** The last answer is kept, because the server sends the documents too unless it is told their version. */
async function publishedVersion(): Promise<string> {
  const cache = await caches.open(VERSION_CACHE);
  const known = (await (await cache.match('/'))?.text()) ?? '';
  const version = versionOf(await deployedBackend().pullSite(known));
  if (version !== known) await cache.put('/', new Response(version));
  return version;
}

const stampOf = (html: string, name: 'release' | 'version'): string | undefined =>
  new RegExp(`<script[^>]* data-${name}="(.*?)"`).exec(html)?.[1];

/** The server's page, if it is whole, of this worker's release, and shows what is published now. */
async function currentPage(request: Request, shell: Response): Promise<Response | undefined> {
  // A site that is its own backend renders each page when it is asked. A static host's may be old.
  const [page, published, shellHtml] = await Promise.all([
    fetch(request),
    deployment.supabaseUrl && publishedVersion(),
    shell.text(),
  ]);
  const html = await page.clone().text();
  const isOurs = page.ok && stampOf(html, 'release') === stampOf(shellHtml, 'release');
  return isOurs && (!published || stampOf(html, 'version') === published) ? page : undefined;
}

/**
 * A visitor on a working link gets the prerendered page, which paints soonest. Otherwise, and on
 * the team's devices, which must never wait, every address opens from the shell and the store.
 */
export async function openPage(request: Request, shell: Response): Promise<Response> {
  if (isTeamPath(new URL(request.url).pathname) || (await holdsPart(TEAM))) return shell;
  const asked = currentPage(request, shell.clone()).catch(() => undefined);
  return (await Promise.race([asked, pause(SERVER_WAIT_MS)])) ?? shell;
}
