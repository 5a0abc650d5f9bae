import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { campaignFrom } from '../../src/domain/site/pages/copying';
import { HOME } from '../../src/domain/site/pages/pages';
import { DEPLOYMENT_FILE } from '../../src/host/build/deployment-file';
import { listFiles } from '../../src/host/cached-folder';
import { listen } from '../../src/host/server/listen';
import { runCommand } from '../support/command';
import { expect, test } from '../support/fixtures';
import { LEAD, received, sendLead } from '../support/forms';
import { offlineReady, signIn, visit } from '../support/page';
import { publish } from '../support/site-documents';
import { MARKER, seedUnpublished } from '../support/unpublished';

/** Serves a folder by its _headers and _redirects, with Cloudflare Pages' routing. As on Netlify, a 404 gets the headers too. */
async function serveFolder(dist) {
  const matches = (pattern, path) => new RegExp(`^${pattern.replace('*', '.*')}$`).test(path);
  const read = async (file) => (await readFile(join(dist, file), 'utf8')).trim();
  const rules = (await read('_headers')).split(/\n(?=\/)/).map((rule) => rule.split('\n  '));
  const rewrites = (await read('_redirects')).split('\n').map((line) => line.split(' '));
  const [files, notFound] = [sirv(dist), await read('404.html')];

  return (request, response) => {
    const [path] = request.url.split('?');
    if (path.endsWith('.html'))
      return response.writeHead(308, { location: path.slice(0, -5) }).end();
    for (const [, ...headers] of rules.filter(([pattern]) => matches(pattern, path))) {
      for (const header of headers) response.setHeader(...header.split(/: (.*)/, 2));
    }
    request.url = rewrites.find(([pattern]) => matches(pattern, path))?.[1] ?? path;
    return files(request, response, () =>
      response.writeHead(404, { 'content-type': 'text/html' }).end(notFound),
    );
  };
}

test('a build pointed at a backend works from a static host on another origin', async ({
  server,
  backend,
  newVisitor,
}) => {
  test.slow();
  const site = await seedUnpublished(backend);
  await publish(backend, 'content/office/hero', { title: 'Título publicado' });
  site['content/segments/list'].items[0].formerSlugs = ['juristas'];
  await publish(backend, 'content/segments/list', site['content/segments/list']);
  const cwd = await mkdtemp(join(tmpdir(), 'vitrine-cwd-'));
  const dist = join(cwd, 'dist');
  const host = await listen('127.0.0.1', 0);
  const build = async (VITE_SUPABASE_ANON_KEY) => {
    const settings = {
      VITE_SUPABASE_URL: server.url,
      VITE_SUPABASE_ANON_KEY,
      VITE_SITE_URL: host.url,
    };
    const command = runCommand(settings, { args: ['build'], cwd });
    return [await command.exitCode, command.stderr];
  };

  await test.step("a wrong key, or someone else's dist folder, stops the build", async () => {
    expect(await build('sb_publishable_wrong')).toEqual([
      1,
      expect.stringContaining('refused VITE_SUPABASE_ANON_KEY'),
    ]);
    await mkdir(dist);
    await writeFile(join(dist, 'mine.txt'), '');
    expect(await build(backend.keys.publishable)).toEqual([
      1,
      expect.stringContaining('not a Vitrine build'),
    ]);
    expect(existsSync(join(dist, 'mine.txt'))).toBe(true);
    await rm(dist, { recursive: true });
  });

  expect(await build(backend.keys.publishable)).toEqual([0, '']);
  expect(await readFile(join(dist, 'modelo-office.html'), 'utf8')).toMatch(
    /<h1[^>]*>Título publicado/,
  );
  expect(await readFile(join(dist, 'sitemap.xml'), 'utf8')).toContain(
    `${host.url}/segmentos/advogados`,
  );
  await test.step('neither the build nor the embedded server has anything unpublished', async () => {
    const files = await listFiles(dist);
    for (const file of files)
      expect(file + (await readFile(file, 'utf8')), file).not.toContain(MARKER);
    const { pages } = await (await fetch(server.url + DEPLOYMENT_FILE)).json();
    for (const path of [...pages, '/modelo-prime', '/admin', '/sitemap.xml'])
      expect(await (await fetch(server.url + path)).text(), path).not.toContain(MARKER);
  });
  const serve = await serveFolder(dist);
  let withdrawn = false;
  host.serve((request, response) => {
    if (withdrawn) request.url = request.url.replace('/assets/', '/assets/gone/');
    return serve(request, response);
  });

  expect(await readFile(join(dist, '_redirects'), 'utf8')).toMatch(
    /^\/segmentos\/juristas \/segmentos\/advogados 301\n/,
  );

  const page = await newVisitor({ baseURL: host.url });
  await test.step("a later release's 404s are cached for a year, and that release is rolled back", async () => {
    const chunks = (await readdir(join(dist, 'assets'))).filter((file) => file.endsWith('.js'));
    withdrawn = true;
    await page.goto('/robots.txt');
    const read = (files) =>
      Promise.all(
        files.map((file) =>
          fetch(`/assets/${file}`).then(async (reply) => (await reply.text(), reply.status)),
        ),
      );
    await page.evaluate(read, chunks);
    withdrawn = false;
    expect(await page.evaluate(read, chunks.slice(0, 1))).toEqual([404]);
  });
  await test.step('a page published since the build opens all the same', async () => {
    const [, written] = campaignFrom({}, HOME, 'Nova');
    for (const [key, values] of Object.entries(written)) await publish(backend, key, values);
    const response = await visit(page, '/campanha/nova');
    expect(response.status()).toBe(404);
    expect(await response.text()).not.toContain('não encontrada');
    await expect(page.locator('#contato')).toBeVisible();
  });
  expect((await page.request.get('/admin/leads')).status()).toBe(200);
  await visit(page, '/modelo-office');
  expect((await page.request.get('/')).headers()['content-security-policy']).toContain(
    "script-src 'self' 'sha256-",
  );
  await sendLead(page);
  await expect(received(page)).toBeVisible();
  await offlineReady(page);
  await signIn(page);
  await expect(page.getByText(LEAD.name).first()).toBeVisible();

  await host.close();
  await page.reload();
  await expect(page.getByText(LEAD.name).first()).toBeVisible();
  await rm(cwd, { recursive: true });
});
