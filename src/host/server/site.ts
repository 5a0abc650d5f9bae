import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import sirv from 'sirv';
import { CANDIDATE_PATH } from '../../domain/candidate/address';
import { redirectsOf } from '../../domain/site/pages/pages';
import type { SiteSnapshot } from '../../domain/sync/snapshot';
import { recentBuilds } from '../build/compile';
import { CACHE_FOR_EVER, PRIVATE_PAGE } from '../build/headers';
import { loadBuild, NOT_FOUND, type Pages, SHELL, SHELL_ROUTES } from '../build/pages';
import type { SiteSettings } from '../settings';
import { acceptedEncoding, compress, encodingHeaders } from './compress';
import type { Handler } from './listen';

interface SiteOptions {
  build: string;
  /** With no `VITE_SITE_URL`, the site's address is the one that each request was made to. */
  settings: SiteSettings;
  published(): Promise<SiteSnapshot>;
  /** False if `published` does not follow the database, so that a page may exist which it lacks. */
  isCurrent?: boolean;
}

const HOUR_MS = 3_600_000;

type FileServer = (request: IncomingMessage, response: ServerResponse) => boolean;

function fileServer(build: string): FileServer {
  const serve = sirv(join(build, 'client'), {
    etag: true,
    brotli: true,
    gzip: true,
    extensions: [],
    setHeaders: (response, path) =>
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? CACHE_FOR_EVER : 'no-cache',
      ),
  });
  return (request, response) => {
    let found = true;
    serve(request, response, () => void (found = false));
    return found;
  };
}

function pageFor(path: string, pages: Pages): string {
  if (pages.has(path)) return path;
  return SHELL_ROUTES.some((route) => `${path}/`.startsWith(`${route}/`)) ? SHELL : NOT_FOUND;
}

/** Serves a build's files, and its pages rendered from what is published at that moment. */
export async function serveSite({
  build,
  settings,
  published,
  isCurrent = true,
}: SiteOptions): Promise<Handler> {
  const { headers, makePages } = await loadBuild(build, settings);
  const files = fileServer(build);
  // A page opened before an update still asks for its own chunks.
  const earlier = (await recentBuilds()).filter((other) => other !== build).map(fileServer);
  let current: { version: string; pages: Pages; bodies: Map<string, Buffer> } | undefined;

  return async (request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    }
    const address = `http://${request.headers.host}${request.url}`;
    if (!URL.canParse(address)) return response.writeHead(400).end();
    const url = new URL(address);
    if (files(request, response)) return undefined;
    if (url.pathname.startsWith('/assets/')) {
      return earlier.some((serve) => serve(request, response)) || response.writeHead(404).end();
    }

    const origin = settings.VITE_SITE_URL || url.origin;
    const context = { origin, published: await published(), isCurrent };
    // Pages are rendered anew each hour, because a fair's page leaves out the slots that have passed.
    const hour = Math.floor(Date.now() / HOUR_MS);
    const version = [origin, context.published.epoch, context.published.revision, hour].join();
    if (current?.version !== version) {
      current = { version, pages: makePages(context), bodies: new Map() };
    }
    const { pages, bodies } = current;

    const tidy = url.pathname.replace(/(.)\/+$/, '$1').toLowerCase();
    if (tidy !== url.pathname && pages.has(tidy)) {
      return response.writeHead(308, { location: tidy + url.search }).end();
    }

    const moved = pages.has(tidy) ? undefined : redirectsOf(context.published.documents).get(tidy);
    // A page can be given its former address back, so browsers must not remember this.
    if (moved)
      return response
        .writeHead(301, { location: moved + url.search, 'cache-control': 'no-store' })
        .end();
    const [page, encoding] = [pageFor(url.pathname, pages), acceptedEncoding(request)];
    const body =
      bodies.get(encoding + page) ??
      compress(Buffer.from((await pages.get(page)?.()) ?? ''), encoding);
    bodies.set(encoding + page, body);
    const etag = `"${createHash('sha1').update(body).digest('base64url')}"`;
    const unchanged = request.headers['if-none-match'] === etag;
    return response
      .writeHead(page === NOT_FOUND ? 404 : unchanged ? 304 : 200, {
        ...encodingHeaders(body, encoding),
        'content-type': `${(page.includes('.') && lookup(page)) || 'text/html'}; charset=utf-8`,
        ...(page === CANDIDATE_PATH ? PRIVATE_PAGE : { 'cache-control': 'no-cache' }),
        etag,
      })
      .end(body);
  };
}
