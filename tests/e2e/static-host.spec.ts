import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { campaignFrom } from '../../src/domain/site/pages/copying';
import { HOME } from '../../src/domain/site/pages/pages';
import { exportSite } from '../../src/host/commands/build';
import { withApi } from '../../src/host/server/api';
import { listen } from '../../src/host/server/listen';
import { readSettings } from '../../src/host/settings';
import { closeWithSyncPending } from '../support/background-sync';
import { expect, test } from '../support/fixtures';
import { LEAD, received, saved, sendLead } from '../support/forms';
import { expectNextRelease } from '../support/next-release';
import { offlineReady, signIn, visit } from '../support/page';
import { publish } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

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

test('a static host works with a backend on another origin, and new settings reach an installed device', async ({
  server,
  backend,
  webhooks,
  newDevice,
}) => {
  const dist = await mkdtemp(join(tmpdir(), 'vitrine-dist-'));
  const [host, gateway] = [await listen('127.0.0.1', 0), await listen('127.0.0.1', 0)];
  const names = (path) => webhooks.received(path).map(({ name }) => name);
  let withdrawn = false;
  async function deploy(backendUrl, webhook) {
    const { site } = readSettings({
      VITE_SUPABASE_URL: backendUrl,
      VITE_SUPABASE_ANON_KEY: backend.keys.publishable,
      VITE_LEAD_WEBHOOK_URL: webhooks.url(webhook),
    });
    await exportSite(site, dist);
    const serve = await serveFolder(dist);
    host.serve((request, response) => {
      if (withdrawn) request.url = request.url.replace('/assets/', '/assets/gone/');
      return serve(request, response);
    });
  }
  await deploy(server.url, 'lead');
  const page = await (await newDevice({ baseURL: host.url, whole: true })).open();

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
  expect((await page.request.get('/')).headers()['content-security-policy']).toContain(
    "script-src 'self' 'sha256-",
  );
  await sendLead(page);
  await expect(received(page)).toBeVisible();
  await expect.poll(() => names('lead')).toEqual([LEAD.name]);
  await offlineReady(page);

  await test.step("a returning visitor gets the host's page only while it shows what is published", async () => {
    const isPrerendered = async () =>
      (await (await visit(page, '/modelo-loja')).text()).includes('data-path="/modelo-loja"');
    expect(await isPrerendered()).toBe(false);
    await deploy(server.url, 'lead');
    expect(await isPrerendered()).toBe(true);
  });

  const tab = await page.context().newPage();
  await test.step('the backend and the webhook move, and the cached shell follows', async () => {
    await page.close();
    gateway.serve(withApi(backend));
    await deploy(gateway.url, 'moved');
    server.intercept((_request, response) => response.destroy());
    await tab.goto('/modelo-loja', { waitUntil: 'commit' });
    await expectNextRelease(tab, '//script[@id="deployment"][contains(., "/moved")]');
  });
  await test.step('so does Background Sync, which sends a lead after its page has closed', async () => {
    gateway.serve((_request, response) => response.destroy());
    await sendLead(tab, { name: 'Teste Depois' });
    await expect(saved(tab)).toBeVisible();
    const sync = await closeWithSyncPending(tab);
    gateway.serve(withApi(backend));
    await sync();
    await expect.poll(() => storedLeads(backend)).toHaveLength(2);
    await expect.poll(() => names('moved')).toContain('Teste Depois');
    expect(names('lead')).not.toContain('Teste Depois');
  });

  const panel = await page.context().newPage();
  await signIn(panel);
  await expect(panel.getByText(LEAD.name).first()).toBeVisible();
  await host.close();
  await panel.reload();
  await expect(panel.getByText(LEAD.name).first()).toBeVisible();
  await gateway.close();
  await rm(dist, { recursive: true });
});
