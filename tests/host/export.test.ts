import { mkdir, mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { DEPLOYMENT_FILE } from '../../src/host/build/deployment-file';
import { listFiles } from '../../src/host/cached-folder';
import { exportSite } from '../../src/host/commands/build';
import { readSettings } from '../../src/host/settings';
import { runCommand } from '../support/command';
import { sharedServer } from '../support/server';
import { publish } from '../support/site-documents';
import { MARKER, seedUnpublished } from '../support/unpublished';
import { SITE_ENV } from '../support/webhooks';

const SITE = 'https://www.example.com';
let server, cwd, dist, env;

beforeEach(async () => {
  server = await sharedServer();
  cwd = await mkdtemp(join(process.env.VITRINE_TEST_TMP, 'cwd-'));
  dist = join(cwd, 'dist');
  env = {
    VITE_SUPABASE_URL: server.url,
    VITE_SUPABASE_ANON_KEY: server.backend.keys.publishable,
    VITE_SITE_URL: SITE,
  };
});

const read = (file) => readFile(join(dist, file), 'utf8');

test("a wrong key, or someone else's dist folder, stops the build", async () => {
  const build = (changes) => exportSite(readSettings({ ...env, ...changes }).site, dist);
  await expect(build({ VITE_SUPABASE_ANON_KEY: 'sb_publishable_wrong' })).rejects.toThrow(
    'refused VITE_SUPABASE_ANON_KEY',
  );
  await mkdir(dist);
  await writeFile(join(dist, 'mine.txt'), '');
  await expect(build()).rejects.toThrow('not a Vitrine build');
  expect(await readdir(dist)).toEqual(['mine.txt']);
});

test('the command writes what is published and the settings, nothing unpublished, and compiles nothing', async () => {
  const { backend } = server;
  const site = await seedUnpublished(backend);
  await publish(backend, 'content/office/hero', { title: 'Título publicado' });
  site['content/segments/list'].items[0].formerSlugs = ['juristas'];
  await publish(backend, 'content/segments/list', site['content/segments/list']);

  const command = runCommand(env, { args: ['build'], cwd });
  expect([await command.exitCode, command.stderr]).toEqual([0, '']);
  expect(command.stdout).not.toContain('Building');
  expect(await read('modelo-office.html')).toMatch(/<h1[^>]*>Título publicado/);
  expect(await read('sitemap.xml')).toContain(`${SITE}/segmentos/advogados`);
  expect(await read('_redirects')).toMatch(/^\/segmentos\/juristas \/segmentos\/advogados 301\n/);

  for (const file of await listFiles(dist)) {
    const text = await readFile(file, 'utf8');
    expect(file + text, file).not.toContain(MARKER);
    const startsTheApp = /(?<!preview)\.html$|service-worker\.js$/.test(file);
    expect(text.includes(SITE_ENV.VITE_LEAD_WEBHOOK_URL), file).toBe(startsTheApp);
  }
  const { pages } = await (await fetch(server.url + DEPLOYMENT_FILE)).json();
  for (const path of [...pages, '/modelo-prime', '/admin', '/sitemap.xml'])
    expect(await (await fetch(server.url + path)).text(), path).not.toContain(MARKER);
});
