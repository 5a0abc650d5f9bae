import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { compress } from '../../src/host/server/compress';
import { syncNow } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { captureForm, fillLead, LEAD, received, submitForm } from '../support/forms';
import { offlineReady, precachedUrls, visit } from '../support/page';
import { inlineCode } from '../support/script-free';
import { publish } from '../support/site-documents';
import { storedLeads } from '../support/submissions';
import { translate } from '../support/translator';

const title = (page) => page.getByRole('heading', { level: 1 });
const appHasStarted = (page) =>
  page.evaluate(() => Object.keys(window.root).some((key) => key.startsWith('__reactContainer')));
const total = (sizes) => sizes.reduce((sum, size) => sum + size, 0);

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test("a page holds 5 kB of code, fetches 210 kB more, and has neither editors' labels nor another page's text", async ({
    page,
    server,
    backend,
  }) => {
    await publish(backend, 'content/store/hero', { title: 'Só na página da Loja' });
    const html = await (await fetch(`${server.url}/modelo-prime`)).text();
    expect(html).not.toContain('Só na página da Loja');
    // It grows by thousands when one of the panel's folders is missing from the list in styles.css.
    expect(/<style>(.*?)<\/style>/s.exec(html)[1].length, 'the inline styles').toBeLessThan(72_000);
    expect(brotliCompressSync(inlineCode(html)).length).toBeLessThanOrEqual(5000);

    const scripts = new Set();
    page.on('request', (request) => scripts.add(/\/assets\/.*\.js$/.exec(request.url())?.[0]));
    await visit(page, '/modelo-prime');
    await fillLead(page);
    await submitForm(page);
    await expect(received(page)).toBeVisible();
    const read = (suffix) =>
      [...scripts]
        .filter(Boolean)
        .map((at) => readFileSync(join(server.build, 'client', at + suffix)));
    expect(total(read('.br').map(({ length }) => length))).toBeLessThanOrEqual(210_000);
    expect(html + read('').join()).not.toMatch(/Second button|Marketing opt-in|Main button/);
  });

  for (const [meddler, change] of Object.entries({
    nothing: () => {},
    'a translator': translate,
  })) {
    test(`new content keeps the input, the focus and the scroll, with ${meddler} on the page`, async ({
      page,
      backend,
      errors,
    }) => {
      await visit(page, '/modelo-office#conteudo');
      await publish(backend, 'content/store/hero', { title: 'Outra página' });
      await syncNow(page);
      await expect.poll(() => page.evaluate(() => localStorage['vitrine:site'])).toMatch(/:[1-9]/);
      expect(await appHasStarted(page), "another page's change starts nothing").toBe(false);

      await page.evaluate(change);
      await fillLead(page, { city: 'Umu' });
      const city = captureForm(page).locator('[name=city]');
      await city.press('End');
      const place = await city.boundingBox();
      await publish(backend, 'content/models/list', {
        items: [{ id: 'office', investment: 21_000 }],
      });
      await syncNow(page);
      await expect(page.locator('[name=investmentAmount]')).toContainText('R$ 21.000');
      await expect(page.getByRole('main')).not.toContainText('19.997');
      expect(await appHasStarted(page)).toBe(true);
      expect(await city.boundingBox()).toEqual(place);
      await page.keyboard.type('arama');

      await submitForm(page);
      await expect(received(page)).toBeVisible();
      expect(await storedLeads(backend)).toMatchObject([
        { data: { name: LEAD.name, city: 'Umuarama' } },
      ]);
      await page.getByRole('link', { name: 'Modelo Loja' }).first().click();
      await expect(title(page)).toHaveText('Outra página');
      if (meddler === 'nothing') expect(errors).toEqual([]);
    });
  }

  test('a refusal in another tab ends the tags on a page that stayed HTML', async ({
    page,
    context,
    backend,
  }) => {
    await context.route(/googletagmanager/, (route) => route.fulfill({ body: '' }));
    await publish(backend, 'settings/measurement', { googleTagId: 'G-AB12CD34EF' });
    await visit(page, '/termos');
    await page.getByRole('button', { name: 'Aceitar' }).click();
    await page.waitForFunction(() => window.dataLayer);
    expect(await appHasStarted(page)).toBe(false);

    const other = await context.newPage();
    await visit(other, '/privacidade');
    await other.waitForFunction(() => window.dataLayer);
    await other.getByRole('button', { name: 'Cookies de medição' }).click();
    await other.getByRole('button', { name: 'Recusar' }).click();
    await page.waitForFunction(() => !window.dataLayer);
  });

  test('a page older than what the device holds is not shown until it is corrected', async ({
    page,
    server,
    backend,
  }) => {
    const stale = await (await fetch(`${server.url}/modelo-loja`)).text();
    await publish(backend, 'content/store/hero', { title: 'Título novo' });
    await visit(page, '/termos');
    await expect.poll(() => page.evaluate(() => localStorage['vitrine:site'])).toBeTruthy();

    await page.route('/modelo-loja', (route) =>
      route.fulfill({ contentType: 'text/html', body: stale }),
    );
    await page.addInitScript(() => {
      window.seen = new Set();
      (function look() {
        const h1 = document.querySelector('h1');
        if (h1?.checkVisibility({ opacityProperty: true })) seen.add(h1.textContent);
        requestAnimationFrame(look);
      })();
    });
    await visit(page, '/modelo-loja');
    await expect.poll(() => page.evaluate(() => [...seen])).toEqual(['Título novo']);
  });
});

test("a visitor's offline copy is under 400 kB, an idle tab writes nothing, and a hidden one asks for nothing", async ({
  page,
  context,
  server,
}) => {
  await context.clock.install();
  await page.addInitScript(() => {
    window.writes = 0;
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...request) {
      if (request[1] === 'readwrite') window.writes += 1;
      return transaction.apply(this, request);
    };
  });
  await visit(page, '/modelo-office');
  await offlineReady(page);
  await expect.poll(() => precachedUrls(page)).toContainEqual(expect.stringContaining('inter-'));
  const sizes = [];
  for (const url of await precachedUrls(page)) {
    const body = Buffer.from(await (await fetch(url)).arrayBuffer());
    expect(`${body}`).not.toMatch(/Painel de administração|GoTrueClient/);
    const packed = join(server.build, 'client', `${new URL(url).pathname}.br`);
    sizes.push((existsSync(packed) ? readFileSync(packed) : compress(body, 'br')).length);
  }
  expect(total(sizes)).toBeLessThanOrEqual(400_000);

  // Polls come sooner from now on. Moving the clock instead would fail any request that is under way.
  await page.evaluate(() => {
    const after = setTimeout;
    window.setTimeout = (run, ms) => after(run, ms === 30_000 ? 200 : ms);
    dispatchEvent(new Event('online'));
  });
  // A poll starts only once the one before has been dealt with.
  const poll = () => page.waitForRequest('**/pull_site');
  await poll();
  await poll();
  const before = await page.evaluate(() => writes);
  await poll();
  await poll();
  expect(await page.evaluate(() => writes)).toBe(before);

  const hide = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  // It is hidden in the middle of a poll, so that no other has been started.
  const held = await new Promise((hold) => context.route('**/pull_site', hold, { times: 1 }));
  await page.evaluate(hide, true);
  await held.continue();
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  for (let turn = 0; turn < 3; turn += 1) await context.clock.fastForward('11:00');
  await page.evaluate(() => fetch('/robots.txt'));
  await expect.poll(() => asked).toContainEqual(expect.stringContaining('robots.txt'));
  expect(asked.filter((url) => !url.includes('robots.txt'))).toEqual([]);
  await page.evaluate(hide, false);
  await expect.poll(() => asked).toContainEqual(expect.stringContaining('pull_site'));

  await test.step('a reload from the offline copy keeps the place', async () => {
    await context.setOffline(true);
    await page.evaluate(() => scrollTo(0, 2000));
    expect((await page.reload()).fromServiceWorker()).toBe(true);
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(2000);
  });
});
