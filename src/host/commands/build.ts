import { existsSync, readdirSync } from 'node:fs';
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { CANDIDATE_PATH } from '../../domain/candidate/address';
import { redirectsOf } from '../../domain/site/pages/pages';
import { EMPTY_SNAPSHOT } from '../../domain/sync/snapshot';
import { ensureBuild } from '../build/compile';
import { CACHE_FOR_EVER, PRIVATE_PAGE } from '../build/headers';
import { loadBuild, SHELL_ROUTES } from '../build/pages';
import { pullHosted } from '../build/published';
import { Refusal } from '../refusal';
import type { Settings, SiteSettings } from '../settings';

const headerLines = (headers: Record<string, string>): string =>
  Object.entries(headers)
    .map(([name, value]) => `  ${name}: ${value}`)
    .join('\n');

// Netlify and Cloudflare Pages both read these two files, and both serve page.html at /page.
const headersFile = (headers: Record<string, string>): string => `/*
${headerLines(headers)}
${CANDIDATE_PATH}
${headerLines(PRIVATE_PAGE)}
/assets/*
  Cache-Control: ${CACHE_FOR_EVER}
/service-worker.js
  Cache-Control: no-cache
`;
const REDIRECTS = [...SHELL_ROUTES, ...SHELL_ROUTES.map((route) => `${route}/*`)]
  .map((source) => `${source} /shell 200\n`)
  .join('');

function fileFor(path: string): string {
  if (path === '/') return 'index.html';
  return path.includes('.') ? path : `${path}.html`;
}

/** Writes the whole site, prerendered, into `dist`. */
export async function exportSite(settings: SiteSettings, dist: string): Promise<void> {
  if (existsSync(dist) && readdirSync(dist).length > 0 && !existsSync(join(dist, '_redirects'))) {
    throw new Refusal(`${dist} holds files that are not a Vitrine build: move or delete it first.`);
  }
  const published = settings.VITE_SUPABASE_URL ? await pullHosted(settings) : EMPTY_SNAPSHOT;
  const build = await ensureBuild();
  const { headers, makePages } = await loadBuild(build, settings);
  const pages = makePages({ origin: settings.VITE_SITE_URL, published });
  const moved = [...redirectsOf(published.documents)]
    .filter(([from]) => from !== CANDIDATE_PATH)
    .map(([from, to]) => `${from} ${to} 301\n`);
  const files = new Map([
    ['_redirects', moved.join('') + REDIRECTS],
    ['_headers', headersFile(headers)],
  ]);
  for (const [path, render] of pages) files.set(fileFor(path), await render());

  await rm(dist, { recursive: true, force: true });
  for (const [file, text] of files) {
    await mkdir(dirname(join(dist, file)), { recursive: true });
    await writeFile(join(dist, file), text);
  }
  // Hosts compress by themselves.
  const filter = (file: string): boolean => !/\.(br|gz)$/.test(file);
  await cp(join(build, 'client'), dist, { recursive: true, filter });
}

export async function run({ site }: Settings): Promise<void> {
  const dist = resolve('dist');
  await exportSite(site, dist);
  console.log(`The site is in ${dist}.`);
  if (!site.VITE_SUPABASE_URL) {
    console.warn('VITE_SUPABASE_URL is not set: on a static host, this build has no backend.');
  }
  if (!site.VITE_SITE_URL) {
    console.warn('VITE_SITE_URL is not set: there is no sitemap, canonical link or share image.');
  }
}
