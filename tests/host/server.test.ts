import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { nextRelease } from '../support/next-release';
import { sharedServer } from '../support/server';
import { publish } from '../support/site-documents';

let server;
beforeEach(async () => void (server = await sharedServer()));

const get = (path, headers) =>
  fetch(server.url + path, {
    redirect: 'manual',
    headers: { 'accept-encoding': 'br', ...headers },
  });
const text = async (path) => (await get(path)).text();
const headersOf = async (path) => Object.fromEntries((await get(path)).headers);

test('pages, the sitemap and the manifest follow what is published', async () => {
  const { backend } = server;
  const { etag } = await headersOf('/');
  const unchanged = () => get('/', { 'if-none-match': etag });
  expect((await unchanged()).status).toBe(304);
  expect((await get('/feira-de-teste')).status).toBe(404);
  const worker = await text('/service-worker.js');

  const title = `</script></title><b>$& $' Novo`;
  await publish(backend, 'content/home/hero', { title });
  await publish(backend, 'settings/logo', { text: title, imageUrl: '/icons/icon-192.png' });
  await publish(backend, 'styles/colors', { primary: '#7c3aed' });
  await publish(backend, 'settings/events', {
    items: [{ id: 'new', slug: 'feira-de-teste', name: 'Feira de teste' }],
  });

  const home = await (await unchanged()).text();
  expect(home).toContain('--brand:#7c3aed');
  expect(home).toContain('&lt;b&gt;$&amp; $&#x27; Novo');
  expect(home).toContain('<link rel="icon" href="/icons/icon-192.png" />');
  expect((await get('/feira-de-teste')).status).toBe(200);
  expect(await text('/sitemap.xml')).toContain(`<loc>${server.url}/feira-de-teste</loc>`);
  expect(await text('/robots.txt')).toContain(`Sitemap: ${server.url}/sitemap.xml`);
  const { name, screenshots } = JSON.parse(await text('/manifest.webmanifest'));
  expect([name, screenshots]).toEqual([title, undefined]);
  expect(await text('/service-worker.js'), 'publishing is no release').toBe(worker);
});

test('the offline copy lists every script of the build', async () => {
  const worker = await text('/service-worker.js');
  const files = await readdir(join(server.build, 'client/assets'));
  const scripts = files.filter((file) => file.endsWith('.js'));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((file) => !worker.includes(`"assets/${file}"`))).toEqual([]);
});

test('each kind of address gets its status, compression and caching', async () => {
  const statuses = {
    '/modelo-loja': 200,
    '/admin/leads': 200,
    '/estande': 200,
    '/administrar': 404,
    '/assets/x.js': 404,
    '/%E0%A4%A': 404,
    '/package.json': 404,
    '/..%2Ftemplate.html': 404,
  };
  for (const [path, status] of Object.entries(statuses))
    expect((await get(path)).status, path).toBe(status);
  expect((await headersOf('/Modelo-Loja/?utm_source=feira')).location).toBe(
    '/modelo-loja?utm_source=feira',
  );

  for (const path of ['/', '/service-worker.js']) {
    expect(await headersOf(path)).toMatchObject({
      'content-encoding': 'br',
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
    });
  }

  // A page that no service worker controls yet still finds its chunks after a release.
  const [chunk] = /\/assets\/[\w-]+\.js/.exec(await text('/'));
  await server.deploy(await nextRelease(server.build));
  expect(await headersOf(chunk)).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
});
