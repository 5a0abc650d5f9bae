import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest } from 'vite';
import type { PageContext, RouterContext } from '../../app/router-context';
import type * as ServerEntry from '../../app/server-entry';
import { CANDIDATE_PATH } from '../../domain/candidate/address';
import { versionOf } from '../../domain/sync/snapshot';
import { listMigrations } from '../backend/migrations';
import type { SiteSettings } from '../settings';
import { DEPLOYMENT_FILE, type DeploymentFile } from './deployment-file';
import { securityHeaders } from './headers';
import { deploymentOf, jsonElement, stampPage, stampWorker } from './stamp';

/** Screens that depend on the device's own store. They open from the empty shell. */
export const SHELL_ROUTES = ['/admin', '/auth', '/estande'];
export const SHELL = '/shell.html';
export const NOT_FOUND = '/404.html';

/** It shows until the app draws. A quick start is over before it appears, and a failed one leaves only its warning. */
const SPINNER =
  '<div role="progressbar" aria-label="Abrindo a página" class="fixed inset-0 m-auto size-10 animate-[withhold_0.4s,spin_1s_linear_infinite] rounded-full border-3 border-brand-soft border-t-brand-strong in-[body:has(>[role=alert]:not([hidden]))]:hidden noscript:hidden"></div>';

const EMPTY: ServerEntry.Rendered = {
  head: '',
  body: `${SPINNER}<noscript><p class="p-6">Ative o JavaScript para abrir esta página.</p></noscript>`,
  keys: [],
};

/** The tags repeat the page's headers, for a host that does not send those. */
const CANDIDATE: ServerEntry.Rendered = {
  ...EMPTY,
  head: '<meta name="robots" content="noindex, nofollow"><meta name="referrer" content="no-referrer">',
};

const TOO_OLD =
  'Este navegador é antigo, e o site pode não funcionar nele. Atualize o aparelho, ou use Safari 16.4, Chrome 117, Firefox 128 ou mais novos.';
const NOT_STARTED =
  'O site não conseguiu iniciar. O que você enviar só chega até nós depois de recarregar a página.';

/** The first script may show either text. The styles are inline, because an old browser cannot read the style sheet. */
const WARNING = `<p hidden id="page-warning" data-old="${TOO_OLD}" data-stopped="${NOT_STARTED}" style="position:sticky;bottom:0;z-index:99;margin:0;padding:16px;background:#fef3c7;color:#451a03;text-align:center"></p>`;

/**
 * After a reload, an empty form would say that its lead was lost. The first script turns this on, until the others can say more.
 * It floats, so that no field moves when it goes, and it makes way while the form is used.
 */
const WAITING =
  '<p role="status" class="pointer-events-none sticky bottom-3 z-40 m-3 ml-auto hidden w-[calc(100%-1.5rem)] max-w-md rounded-2xl border border-brand-strong bg-brand-soft p-4 text-sm shadow-float in-[[data-waiting]:not([data-ready],:has(form:focus-within))]:block"><strong class="mb-1 block text-base text-heading">Seu envio anterior está salvo neste aparelho</strong>Não é preciso repeti-lo. Para que ele chegue à nossa equipe, abra o site quando a conexão melhorar.</p>';

/** A site's generated files by address. Each is rendered when it is asked for. */
export type Pages = Map<string, () => Promise<string>>;

const escapeXml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function sitemap(origin: string, paths: string[]): string {
  const urls = paths.map((path) => `<url><loc>${escapeXml(origin + path)}</loc></url>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`;
}

function robots(origin: string): string {
  const rules = SHELL_ROUTES.map((route) => `Disallow: ${route}\n`).join('');
  return `User-agent: *\n${rules}${origin && `\nSitemap: ${origin}/sitemap.xml\n`}`;
}

/** The entry and, for a page that needs it at once, the app. Then everything that they import. */
function chunksFor(manifest: Manifest, withApp: boolean): string[] {
  const app = Object.keys(manifest).filter(
    (source) => withApp && manifest[source]?.name === 'site',
  );
  const sources = new Set(['index.html', ...app]);
  for (const source of sources) manifest[source]?.imports?.forEach((next) => sources.add(next));
  return [...sources].map((source) => `/${manifest[source]?.file}`);
}

/** With `keys`, only those documents. */
function embed({ origin, published }: RouterContext, keys?: string[]): string {
  const shown = Object.entries(published.documents).filter(([key]) => keys?.includes(key) ?? true);
  const documents = Object.fromEntries(shown);
  const page: PageContext = { origin, published: { ...published, documents }, keys };
  return jsonElement('page-context', page);
}

/** A font found only after layout would have the whole page laid out twice. */
function fontPreloads(css: string, theme: string): string {
  return [...css.matchAll(/@font-face\{font-family:(\w+);[^}]*url\((.*?)\)/g)]
    .filter(([, family]) => theme.includes(`:${family},`))
    .map(([, , file]) => `<link rel="preload" href="${file}" as="font" crossorigin>`)
    .join('');
}

interface LoadedBuild {
  /** For every response. */
  headers: Record<string, string>;
  /** Makes the pages from the published documents. */
  makePages(context: RouterContext): Pages;
}

export async function loadBuild(build: string, settings: SiteSettings): Promise<LoadedBuild> {
  const read = (file: string): Promise<string> => readFile(join(build, file), 'utf8');
  const entry: typeof ServerEntry = await import(
    pathToFileURL(join(build, 'server/server-entry.js')).href
  );
  const manifest: Manifest = JSON.parse(await read('chunks.json'));
  const appManifest: { shortcuts: object[] } = JSON.parse(await read('manifest.json'));
  const css = await read(`client/${manifest['style.css']?.file}`);
  // The style sheet goes inline, and the first script brings in the rest.
  const bare = (await read('template.html')).replace(
    /\s*(<script type="module".*?<\/script>|<link rel="(modulepreload|stylesheet)".*?>)/g,
    '',
  );
  const deployment = deploymentOf(settings);
  const template = stampPage(bare, deployment);
  const worker = stampWorker(await read('service-worker.js'), deployment);
  const migrations = (await listMigrations()).map(({ version }) => version);
  const firstScript = await read('first-script.js');
  const headers = securityHeaders(firstScript);
  // The service worker passes on only a page that has the same scripts and settings as its shell.
  const release = createHash('sha1')
    .update(JSON.stringify([chunksFor(manifest, false), deployment]))
    .digest('hex')
    .slice(0, 12);

  const makePages = (context: RouterContext): Pages => {
    const { origin, published } = context;
    const {
      name,
      links,
      icons,
      isSample,
      background,
      css: theme,
    } = entry.brandingOf(published.documents);
    const styles = `${fontPreloads(css, theme)}<style>${css}</style><style id="theme">${theme}</style>`;
    const title = `<title>${escapeXml(name)}</title>`;
    const branded = {
      name,
      short_name: name,
      background_color: background,
      theme_color: background,
      ...(!isSample && { screenshots: undefined }),
      ...(icons && {
        icons,
        shortcuts: appManifest.shortcuts.map((shortcut) => ({
          ...shortcut,
          icons: icons.slice(0, 1),
        })),
      }),
    };
    const fill = ({ head, body, keys }: ServerEntry.Rendered, path?: string): string =>
      template
        .replace(/<link rel="(icon|apple-touch-icon)".*?>/g, (bundled, rel: string) =>
          links[rel] ? `<link rel="${rel}" href="${escapeXml(links[rel])}" />` : bundled,
        )
        .replace(/<title>.*<\/title>/, () => (head.includes('<title>') ? head : title + head))
        .replace(
          '<style id="theme"></style>',
          () =>
            `${styles}<script data-release="${release}" data-chunks="${chunksFor(manifest, !path).join(' ')}"${path ? ` data-version="${escapeXml(versionOf(published))}"` : ''}>${firstScript}</script>`,
        )
        .replace(
          '<div id="root"></div>',
          () => `<div id="root"${path ? ` data-path="${escapeXml(path)}"` : ''}>${body}</div>
${WAITING}${WARNING}
${embed(context, path ? keys : undefined)}`,
        );

    const paths = entry.publicPaths(published.documents).filter((path) => path !== CANDIDATE_PATH);
    const expected: DeploymentFile = {
      supabaseUrl: deployment.supabaseUrl,
      supabaseKey: deployment.supabaseKey,
      migrations,
      headers,
      pages: paths,
    };
    const pages: Pages = new Map([
      [SHELL, async () => fill(EMPTY)],
      [CANDIDATE_PATH, async () => fill(CANDIDATE)],
      [NOT_FOUND, async () => fill(await entry.render(NOT_FOUND, context))],
      ['/manifest.webmanifest', async () => JSON.stringify({ ...appManifest, ...branded })],
      ['/robots.txt', async () => robots(origin)],
      [DEPLOYMENT_FILE, async () => JSON.stringify(expected)],
      ['/service-worker.js', async () => worker],
    ]);
    if (origin) pages.set('/sitemap.xml', async () => sitemap(origin, paths));
    for (const path of paths)
      pages.set(path, async () => fill(await entry.render(path, context), path));
    return pages;
  };
  return { headers, makePages };
}
