// The static host's part. Each check gives what it found to be right, or throws a fault.
import { randomUUID } from 'node:crypto';
import { CACHE_FOR_EVER } from '../build/headers';
import { SHELL, SHELL_ROUTES } from '../build/pages';
import { Fault } from './fault';
import { isLocal, type Site } from './find-site';
import { type Reply, request } from './request';

const MONTH_S = 30 * 24 * 3600;

const get = ({ origin }: Site, path: string): Promise<Reply> =>
  request(origin + path, { redirect: 'manual' });

/** For how many seconds a cache may use the reply without asking. Undefined leaves it to the cache. */
function lifetimeOf({ headers }: Reply): number | undefined {
  const rule = headers.get('cache-control') ?? '';
  if (/no-cache|no-store/i.test(rule)) return 0;
  const [, seconds] = /max-age=(\d+)/i.exec(rule) ?? [];
  return seconds ? Number(seconds) : undefined;
}

function cachingOf({ headers }: Reply): string {
  const rule = headers.get('cache-control');
  return rule ? `"Cache-Control: ${rule}"` : 'no Cache-Control';
}

async function getScript(site: Site, path: string): Promise<Reply> {
  const reply = await get(site, path);
  if (reply.status === 200 && reply.headers.get('content-type')?.includes('javascript'))
    return reply;
  throw new Fault(
    `${path} answers ${reply.status}, and not with a script.`,
    'Upload the whole build, and serve .js files as text/javascript.',
  );
}

export function checkHttps({ origin, deployment }: Site): string {
  const addresses = [origin, deployment.supabaseUrl || origin].map((address) => new URL(address));
  const plain = addresses.filter(({ protocol }) => protocol !== 'https:');
  const exposed = plain.find((url) => !isLocal(url));
  if (exposed) {
    throw new Fault(
      `${exposed.origin} is plain HTTP, where leads travel in the clear and nothing opens offline.`,
      'Serve it over HTTPS.',
    );
  }
  return plain.length > 0 ? 'Not needed on this machine.' : 'The site and its backend use it.';
}

export async function checkHeaders(site: Site): Promise<string> {
  for (const { url, headers } of [site.home, await get(site, '/admin')]) {
    const wrong = Object.entries(site.deployment.headers)
      .filter(([name, value]) => !headers.get(name)?.includes(value))
      .map(([name]) => name);
    if (wrong.length > 0) {
      throw new Fault(
        `${new URL(url).pathname} lacks this build's ${wrong.join(', ')}.`,
        'Have the host send every header in dist/_headers, unchanged.',
      );
    }
  }
  return 'Pages have the security headers of their build.';
}

export async function checkPages(site: Site): Promise<string> {
  for (const path of site.deployment.pages) {
    const reply = await get(site, path);
    if (reply.status !== 200 || !reply.text.includes(`data-path="${path}"`)) {
      throw new Fault(
        `${path} answers ${reply.status}, and not with its own page.`,
        `Serve each page's .html file at its address, with no redirect.`,
      );
    }
    if (lifetimeOf(reply) !== 0) {
      throw new Fault(
        `${path} has ${cachingOf(reply)}, so visitors may get an old page.`,
        'Set it to no-cache.',
      );
    }
  }
  return `All ${site.deployment.pages.length} open, and are revalidated.`;
}

export async function checkRoutes(site: Site): Promise<string> {
  for (const path of [...SHELL_ROUTES, '/admin/leads']) {
    const { status, text } = await get(site, path);
    if (status !== 200 || !text.includes('data-chunks') || text.includes('data-version')) {
      throw new Fault(
        `${path} answers ${status}, and not with the shell.`,
        'Rewrite it to shell.html, as dist/_redirects does.',
      );
    }
  }
  const { status } = await get(site, `/${randomUUID()}`);
  if (status !== 404) {
    throw new Fault(
      `An unknown address answers ${status}.`,
      'Serve 404.html for it, with status 404.',
    );
  }
  return `${SHELL_ROUTES.join(', ')} open the shell, and an unknown address answers 404.`;
}

export async function checkServiceWorker(site: Site): Promise<string> {
  const worker = await getScript(site, '/service-worker.js');
  if (lifetimeOf(worker) !== 0) {
    throw new Fault(
      `It has ${cachingOf(worker)}, so a release may reach devices late.`,
      'Set it to no-cache.',
    );
  }
  // Without this file the worker fails to install.
  const { status } = await request(`${site.origin}${SHELL}`);
  if (status !== 200) {
    throw new Fault(
      `${SHELL} answers ${status}, so nothing opens offline.`,
      'Upload the whole build.',
    );
  }
  return 'It is served with its shell, and revalidated.';
}

export async function checkAssets(site: Site): Promise<string> {
  const [, entry = '/assets/'] = /data-chunks="(\/[^" ]+)/.exec(site.home.text) ?? [];
  const script = await getScript(site, entry);
  if ((lifetimeOf(script) ?? 0) < MONTH_S) {
    throw new Fault(
      `${entry} has ${cachingOf(script)}, so visitors download it again.`,
      `Set it to "${CACHE_FOR_EVER}" under /assets.`,
    );
  }
  if (![site.home, script].every(({ headers }) => headers.has('content-encoding'))) {
    throw new Fault(
      'Pages or scripts are sent uncompressed.',
      'Turn on Brotli or gzip at the host.',
    );
  }
  const { status } = await get(site, `/assets/${randomUUID()}.js`);
  if (status !== 404) {
    throw new Fault(
      `A missing script answers ${status}, so a page from before a release cannot tell that it is gone.`,
      'Answer 404 for what is not under /assets.',
    );
  }
  return 'They are compressed and cached for long, and a missing one answers 404.';
}
