import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { campaignFrom } from '../../src/domain/site/pages/copying';
import { HOME, publicPaths } from '../../src/domain/site/pages/pages';
import { ROOT } from '../../src/host/paths';
import { reconnect, syncNow } from '../support/admin';
import { ADMIN } from '../support/backend';
import { expect, test } from '../support/fixtures';
import { captureForm, fillLead, LEAD, saved, submitForm } from '../support/forms';
import { expectNextRelease, NEXT_RELEASE, nextRelease } from '../support/next-release';
import { collectErrors, offlineReady, visit } from '../support/page';
import { publish, publishAll } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

const PICTURE = readFileSync(join(ROOT, 'public/icons/icon-192.png'));

const THEME_FONTS = [expect.stringContaining('inter-'), expect.stringContaining('lora-')];

const cachedUrls = (page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

/** Runs in the page. A drawing whose file did not load has no size. */
const blankDrawings = () =>
  [...document.querySelectorAll('main svg:not(.lucide, [hidden])')].filter(
    (svg) => svg.getBBox().width === 0,
  ).length;

test('after one untouched visit to the home page and a restart offline, every public page opens with its fonts, drawings and pictures', async ({
  newDevice,
  backend,
  server,
}) => {
  const { client } = await backend.signIn(ADMIN);
  await client.storage.from('media').upload('loja.png', PICTURE, { contentType: 'image/png' });
  const upload = '/storage/v1/object/public/media/loja.png';
  const elsewhere = `${server.url.replace('127.0.0.1', 'localhost')}/icons/icon-512.png`;
  await publish(backend, 'content/store/hero', { imageSrc: upload });
  await publish(backend, 'content/prime/hero', { imageSrc: elsewhere });
  await publish(backend, 'styles/typography', { headingFont: 'Lora' });

  const device = await newDevice();
  let page = await device.open();
  await page.goto('/');
  await offlineReady(page);
  await expect
    .poll(() => cachedUrls(page))
    .toEqual(expect.arrayContaining([server.url + upload, elsewhere, ...THEME_FONTS]));
  const session = await device.context.newCDPSession(page);
  // Only the service worker's own copies may count.
  await session.send('Network.clearBrowserCache');
  await device.close();

  server.intercept((request) => request.socket.destroy());
  page = await device.open({ offline: true, viewport: { width: 360, height: 740 } });
  const errors = collectErrors(device.context);

  await visit(page, '/modelo-loja?gclid=1');
  const pictures = { '/modelo-loja': upload, '/modelo-prime': elsewhere };
  const headings = new Set();
  for (const path of publicPaths({})) {
    // Every address gets the same shell, so the router can take it from here.
    await page.evaluate((address) => history.pushState({}, '', address), path);
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', page.url());
    const before = headings.size;
    await expect
      .poll(async () => headings.add(await page.locator('h1').textContent()).size, path)
      .toBe(before + 1);
    await expect.poll(() => page.evaluate(blankDrawings), path).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    if (path in pictures) {
      const picture = page.locator(`img[src="${pictures[path]}"]`).first();
      await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
    }
  }
  const loadedFonts = () =>
    page.evaluate(() =>
      [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
    );
  await expect.poll(loadedFonts).toEqual(expect.arrayContaining(['Inter', 'Lora']));
  const status = page.getByText('Sem internet. Você pode continuar.');
  await expect(status).toBeVisible();
  expect(errors).toEqual([]);
  await device.context.setOffline(false);
  await expect(status).toBeHidden();
});

test('an install cut short, or files that the browser dropped, are made up for when the connection returns', async ({
  page,
  server,
}) => {
  const isCut = (url) => url.includes('/art/segment-eletro.svg');
  let refused = false;
  server.intercept((request, response, next) => {
    if (!isCut(request.url)) return next(request, response);
    refused = true;
    // As a host's catch-all rule or a captive portal would answer.
    response
      .writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' })
      .end('<p>Faça login');
  });
  await visit(page, '/termos');
  const registered = () =>
    page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
  await expect.poll(async () => refused && !(await registered()), { timeout: 60_000 }).toBe(true);

  await reconnect(page, server);
  await offlineReady(page);
  await expect.poll(() => cachedUrls(page)).toContainEqual(THEME_FONTS[0]);
  const whole = (await cachedUrls(page)).sort();
  expect(whole.some(isCut)).toBe(true);

  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((name) => caches.delete(name))),
  );
  await syncNow(page);
  await expect
    .poll(async () => (await cachedUrls(page)).sort(), { timeout: 60_000 })
    .toEqual(whole);
});

test('a release waits for a half-filled form, while an idle tab finds it by itself', async ({
  page,
  context,
  server,
  backend,
  errors,
}) => {
  await context.clock.install();
  await visit(page, '/termos');
  await offlineReady(page);
  // From the shell, a link stays within the page.
  await context.setOffline(true);
  await visit(page, '/modelo-office');
  await context.setOffline(false);
  await fillLead(page);
  await page.getByRole('heading', { level: 1 }).click();

  await test.step('with nobody touching it, the page finds the release and leaves it waiting', async () => {
    await server.deploy(await nextRelease(server.build));
    await context.clock.fastForward('11:00');
    const waiting = () =>
      page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    await expect.poll(waiting, { timeout: 60_000 }).toBe(true);
    await context.clock.runFor(15_000);
    expect(await waiting()).toBe(true);
  });

  await test.step('an idle tab moves to it', async () => {
    const idle = await context.newPage();
    await idle.goto('/termos', { waitUntil: 'commit' });
    await expectNextRelease(idle);
    await idle.close();
    await context.clock.runFor(15_000);
  });

  await test.step('the first tab keeps its input, and its own chunks with no server to ask', async () => {
    await context.setOffline(true);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await expect(captureForm(page).locator('[name=name]')).toHaveValue(LEAD.name);
    await submitForm(page);
    await expect(saved(page)).toBeVisible();
    await page.getByRole('link', { name: 'Termos de Uso' }).click();
    await expect(page).toHaveTitle(/Termos/);
    await expect(page.locator(NEXT_RELEASE)).not.toBeAttached();
  });

  await test.step('once left alone it updates too, and the lead arrives past a newly required field', async () => {
    await publish(backend, 'forms/contact', {
      fields: [{ id: 10, enabled: true, required: true }],
    });
    await context.clock.fastForward(15_000);
    await expectNextRelease(page);
    await page.getByRole('link', { name: 'Modelo Office' }).first().click();
    await expect(page.getByText('ainda não foi enviado')).toBeVisible();
    await context.setOffline(false);
    await expect.poll(() => storedLeads(backend)).toHaveLength(1);
    await expect(captureForm(page).locator('[name=message]')).toHaveAttribute('required');
  });
  expect(errors).toEqual([]);
});

test('a returning visitor gets no old theme or price and no false 404, and the stored page on a dead link', async ({
  page,
  context,
  server,
  backend,
}) => {
  const primary = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue('--brand'));
  await visit(page, '/termos');
  await offlineReady(page);
  await publish(backend, 'styles/colors', { primary: '#7c3aed' });
  await syncNow(page);
  await expect.poll(primary).toBe('#7c3aed');
  await page.addInitScript(() => {
    [window.seen, window.themes] = [new Set(), new Set()];
    new MutationObserver(() => {
      if (!document.body) return;
      themes.add(getComputedStyle(document.documentElement).getPropertyValue('--brand'));
      const text = document.getElementById('root')?.textContent ?? '';
      for (const [found] of text.matchAll(/19\.997|21\.000|não encontrada/g)) seen.add(found);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  const title = page.getByRole('heading', { level: 1 });
  const seen = () => page.evaluate(() => [...window.seen]);
  async function comeBackAfter(documents, path) {
    await page.goto('about:blank');
    await publishAll(backend, documents);
    expect((await visit(page, path)).fromServiceWorker()).toBe(true);
  }

  const repriced = { 'content/models/list': { items: [{ id: 'office', investment: 21_000 }] } };
  await comeBackAfter(repriced, '/modelo-office');
  expect(await seen()).toEqual(['21.000']);
  expect(await page.evaluate(() => [...themes])).toEqual(['#7c3aed']);
  await expect(page.locator('#root'), 'it is prerendered').toHaveAttribute('data-path');
  await comeBackAfter(campaignFrom({}, HOME, 'Nova')[1], '/campanha/nova');
  await expect(page.locator('#contato')).toBeVisible();
  expect(await seen()).toEqual(['21.000']);

  const isStored = () =>
    localStorage['vitrine:site'] === document.querySelector('[data-version]').dataset.version;
  await page.waitForFunction(isStored);
  server.intercept(() => undefined);
  await page.goto('/modelo-office', { waitUntil: 'commit' });
  await expect(title).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(await page.evaluate(() => [...themes])).toEqual(['#7c3aed']);
  expect(await seen()).toEqual(['21.000']);

  await context.setOffline(true);
  await comeBackAfter(campaignFrom({}, HOME, 'Outra')[1], '/campanha/outra');
  await expect(title).toHaveText('Esta página precisa de conexão');
  await expect(page.getByText('Você pode continuar')).toBeHidden();
  server.intercept();
  await context.setOffline(false);
  await expect(page.locator('#contato')).toBeVisible();
  expect(await seen()).toEqual(['21.000']);
});
