import decodeQR from 'qr/decode.js';
import { storeContents } from '../support/admin';
import { AT_STAND } from '../support/answers';
import { expect, test } from '../support/fixtures';
import { fill, received, submitForm } from '../support/forms';
import { expectAccessible, offlineReady, openAsAdmin, visit } from '../support/page';
import {
  asInstalledApp,
  attract,
  button,
  expectCounts,
  lock,
  openKiosk,
  openTab,
  setUp,
  TABLET,
  takeLead,
  unlock,
} from '../support/stand';
import { storedLeads } from '../support/submissions';

test.use(TABLET);

const countRows = async (page, table) => (await storeContents(page))[table].length;

async function scanQrCode(page) {
  const picture = await page.getByRole('img', { name: 'Código QR do site' }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      return { pixels: data, width: image.width, height: image.height };
    },
    [...picture],
  );
  return decodeQR({ data: pixels, width, height });
}

test('set-up signs the admin out, each readiness check follows the device, and a cleared one starts clean', async ({
  page,
  context,
  backend,
  webhooks,
  baseURL,
}) => {
  await backend.query(`insert into form_submissions (form_id, data) values ('contact', '{}')`);
  await asInstalledApp(page);
  await openAsAdmin(page, backend, '/admin/settings');
  await expect.poll(() => countRows(page, 'leads')).toBe(1);
  await offlineReady(page);
  await visit(page, '/termos');
  await page.getByRole('link', { name: 'Modo estande' }).click();

  await setUp(page, 'Balcão 1');
  expect(await countRows(page, 'leads')).toBe(0);
  const cdp = await context.newCDPSession(page);
  const failing = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('img', { name: 'Pendente' }) })
    .getByRole('heading');

  await test.step('the remedies make it ready', async () => {
    await expect(failing).toHaveText(['Armazenamento protegido', 'Contato de teste recebido']);
    await expectAccessible(page, [360]);
    const { browserContextId } = (await cdp.send('Target.getTargetInfo')).targetInfo;
    await cdp.send('Browser.grantPermissions', {
      permissions: ['durableStorage'],
      browserContextId,
    });
    await button(page, 'Enviar teste').click();
    await expect(page.getByRole('heading', { name: 'Pronto para a feira' })).toBeVisible();
    expect(await backend.query(`select from form_submissions where context ? 'test'`)).toHaveLength(
      1,
    );
    expect(webhooks.attempts('lead')).toHaveLength(0);
    await openTab(page, 'Atendimento');
    await expectCounts(page, 0, 0);
  });

  await test.step('a file lost from the cache is noticed offline, and fetched again', async () => {
    await context.setOffline(true);
    await cdp.send('Network.clearBrowserCache');
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys()).find((name) => /precache/.test(name)));
      await cache.delete((await cache.keys()).find(({ url }) => url.includes('woff2')));
    });
    await openTab(page, 'Prontidão');
    await expect(page.getByText('que faltam: 1')).toBeVisible();
    await expect(failing).toHaveText(['Tudo baixado', 'Conteúdo atualizado', 'Relógio certo']);
    await context.setOffline(false);
    await button(page, 'Baixar de novo').click();
    await expect(failing).toHaveCount(0);
  });

  await test.step('a full disk is noticed', async () => {
    await cdp.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: 15 * 2 ** 20 });
    await openTab(page, 'Atendimento');
    await openTab(page, 'Prontidão');
    await expect(page.getByText('Não foi possível gravar 20 MB')).toBeVisible();
    await cdp.send('Storage.overrideQuotaForOrigin', { origin: baseURL });
    await button(page, 'Medir de novo').click();
    await expect(failing).toHaveCount(0);
  });

  await test.step('the installed app opens in stand mode, locked, with nobody signed in', async () => {
    await visit(page, '/admin');
    await expect(attract(page)).toBeVisible();
    const tab = await context.newPage();
    await visit(tab, '/admin');
    await expect(tab).toHaveURL(/\/auth/);
    await tab.close();
  });

  await test.step('once its data is cleared, offline, it starts clean', async () => {
    await context.setOffline(true);
    await cdp.send('Storage.clearDataForOrigin', { origin: baseURL, storageTypes: 'all' });
    await expect(button(page, 'Ativar modo estande')).toBeVisible();
    await context.setOffline(false);
    await setUp(page, 'Balcão 2');
    await lock(page);
    await takeLead(page, 'Visitante Teste');
    await expect
      .poll(async () => (await storedLeads(backend)).at(-1).context)
      .toMatchObject({ device_name: 'Balcão 2', device_number: 1 });
  });
});

test("the browser can install it, and opening the stand puts the team's screens in its offline copy", async ({
  newDevice,
}) => {
  const device = await newDevice({ ...TABLET, whole: true });
  const page = await device.open();
  await visit(page, '/estande');
  await expect(page.getByText('Instale primeiro, depois configure')).toBeVisible();
  await expect(page.getByText('não compartilha dados com o Safari')).toBeVisible();
  await expectAccessible(page, [360, 1440]);

  const cdp = await device.context.newCDPSession(page);
  expect((await cdp.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { shortcuts, screenshots } = JSON.parse((await cdp.send('Page.getAppManifest')).data);
  expect(shortcuts.map(({ url }) => url)).toContain('/estande');
  expect(screenshots.map(({ form_factor }) => form_factor)).toEqual(['wide', 'narrow']);
  for (const { src, type } of screenshots) {
    expect((await page.request.get(src)).headers()['content-type']).toBe(type);
  }

  // A headless browser has no install dialog, so the offer is made by hand.
  await page.evaluate(() => {
    const prompt = () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Instalar aplicativo').click();
  await expect(page.getByText('Instalado. Abra o aplicativo')).toBeVisible();

  await offlineReady(page);
  await device.context.setOffline(true);
  await cdp.send('Network.clearBrowserCache');
  await visit(page, '/admin/leads');
  await expect(page.getByRole('heading', { name: 'Painel Administrativo' })).toBeVisible();
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('the kiosk stays awake, tags its code, and has no way out', async ({
    page,
    backend,
    baseURL,
    errors,
  }) => {
    await page.addInitScript(() => {
      const request = navigator.wakeLock?.request.bind(navigator.wakeLock);
      WakeLock.prototype.request = (type) => request((window.wakeLockAsked = type));
    });
    await openKiosk(page, 'Balcão 1');
    await unlock(page);
    await page.getByLabel('Nome do consultor').fill('Consultor de exemplo');
    await lock(page);

    await test.step('the attract screen stays awake, and its code tags the site', async () => {
      expect(await page.evaluate(() => window.wakeLockAsked)).toBe('screen');
      expect(await scanQrCode(page)).toBe(
        `${baseURL}/?utm_source=estande&utm_medium=qr&utm_campaign=expo-abf-2025`,
      );
      await expectAccessible(page, [360, 820, 1440]);
    });

    await test.step('a visitor picks a model; nothing leads out or fills itself in', async () => {
      await page.touchscreen.tap(900, 400);
      await expectAccessible(page, [360]);
      await button(page, 'Quero Prime').click();
      await expect(page.getByRole('heading', { name: /modelo Prime/ })).toBeVisible();
      await expect(page.locator('form :is(input, select):not([autocomplete=off])')).toHaveCount(0);
      await fill(page, AT_STAND);
      await page.evaluate(() => history.back());
      await submitForm(page);
      await expect(received(page)).toBeVisible();
      await expectAccessible(page, [360]);
      await expect(page.locator('a[href], iframe')).toHaveCount(0);
      expect(await backend.query('select context from form_submissions')).toMatchObject([
        { context: { consultant: 'Consultor de exemplo', device_number: 1 } },
      ]);
    });

    await test.step('the staff see it', async () => {
      await button(page, 'Concluir').click();
      await unlock(page);
      await expectCounts(page, 1, 1);
      await expectAccessible(page, [360]);
    });
    expect(errors).toEqual([]);
  });
});
