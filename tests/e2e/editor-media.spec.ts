import { expectSync, openSection, openSyncPanel, press } from '../support/admin';
import { box, openTab, save, section } from '../support/editor';
import { expect, test } from '../support/fixtures';
import { expectAccessible, offlineReady, openAsAdmin, visit } from '../support/page';
import { published } from '../support/site-documents';

const ALT = 'Fachada da loja ao entardecer';

async function photo(page, name) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 3200, height: 1600 });
    canvas.getContext('2d').fillRect(0, 0, 1600, 1600);
    return canvas.toDataURL('image/jpeg');
  });
  return { name, mimeType: 'image/jpeg', buffer: Buffer.from(address.split(',')[1], 'base64') };
}

/** A placeholder may stand in for a moment, so the picture is looked up again on each try. */
async function expectResized(picture) {
  const width = () =>
    picture.evaluate((image) => {
      image.scrollIntoView();
      return image.naturalWidth;
    });
  await expect.poll(width).toBe(1600);
}

test('a picture uploaded with no server shows at once, syncs, and shows offline elsewhere', async ({
  newVisitor,
  backend,
}) => {
  // With no service worker, only the page itself can show a picture that is not sent yet.
  const page = await newVisitor({
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const files = () => backend.query('select name from storage.objects');
  const card = page.getByRole('listitem').filter({ hasText: 'Fachada São João' });
  await openAsAdmin(page, backend, '/admin/content?doc=content/store/hero');
  await page.context().route(/\/(rest|storage)\/v1\//, (route) => route.abort());

  await test.step('the picker refuses what is no picture, and takes a large photo', async () => {
    const hero = section(page, 'Abertura');
    await hero.getByRole('button', { name: 'Escolher' }).click();
    const chooser = page.getByLabel('Enviar imagem');
    await chooser.setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('a') });
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('“a.png” não é');
    await expectAccessible(page);
    await chooser.setInputFiles(await photo(page, 'Fachada São João.JPG'));
    await expectResized(hero.getByRole('img', { name: 'Prévia da imagem' }));
    await save(page);
  });

  await test.step('its alt text goes with it to the site', async () => {
    await openSection(page, 'Mídia');
    await expect(card).toContainText('Aguardando envio');
    await card.getByRole('button', { name: 'Editar' }).click();
    await box(page, 'Texto alternativo').fill(ALT);
    await page.keyboard.press('Enter');
    await expect(card).toContainText(ALT);
    await expectAccessible(page, [360, 820]);
    await visit(page, '/modelo-loja');
    await expectResized(page.getByRole('img', { name: ALT }).first());
    expect(await files()).toEqual([]);
  });

  await test.step('another device shows it offline, on a page that it never opened', async () => {
    await page.context().unrouteAll();
    await visit(page, '/admin/media');
    await expect.poll(files).toHaveLength(1);
    await expect
      .poll(async () => (await published(backend, 'settings/media'))?.items[0].alt)
      .toBe(ALT);
    const { imageSrc } = await published(backend, 'content/store/hero');
    await expect(card).not.toContainText('Aguardando envio');

    const tablet = await newVisitor();
    await visit(tablet, '/');
    await offlineReady(tablet);
    await expect
      .poll(() => tablet.evaluate(async (url) => Boolean(await caches.match(url)), imageSrc))
      .toBe(true);
    await tablet.context().setOffline(true);
    await visit(tablet, '/modelo-loja');
    await expectResized(tablet.getByRole('img', { name: ALT }).first());
    await tablet.close();
  });

  await test.step('its copied address, pasted in a field, counts as a use', async () => {
    await card.getByRole('button', { name: 'Copiar URL' }).click();
    await expect(card.getByRole('button', { name: 'Copiado' })).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(backend.url);
    await openSection(page, 'Gerenciamento de conteúdo');
    await openTab(page, 'Prime');
    await box(section(page, 'Abertura'), 'URL da imagem de destaque').fill(copied);
    await save(page);
    await openSection(page, 'Mídia');
    await card.getByRole('button', { name: 'Excluir' }).click();
    await expect(page.getByRole('dialog')).toContainText(/Loja: Abertura.*Prime: Abertura/s);
  });

  await test.step('deleting takes it off the pages, and the history brings it back', async () => {
    await page.getByRole('dialog').getByRole('button', { name: 'Excluir' }).click();
    await expect.poll(() => published(backend, 'content/store/hero')).toEqual({ imageSrc: '' });
    await openSection(page, 'Gerenciamento de conteúdo');
    await openTab(page, 'Loja');
    const hero = section(page, 'Abertura');
    await hero.getByRole('button', { name: 'Histórico: Loja: Abertura' }).click();
    const versions = page.getByRole('dialog').getByRole('listitem');
    await expect(versions.first()).toContainText('Igual à atual');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /Restaurar/ })
      .first()
      .click();
    await expectResized(hero.getByRole('img', { name: 'Prévia da imagem' }));
  });

  await test.step('a picture discarded before it is sent takes its edit along', async () => {
    await openSection(page, 'Mídia');
    await expectSync(page, 'Sincronizado');
    await page.context().setOffline(true);
    await page.locator('input[type=file]').setInputFiles(await photo(page, 'Fachada.jpg'));
    await expectSync(page, 'Offline · 2 pendentes');
    const panel = await openSyncPanel(page);
    await expect(panel.getByRole('listitem')).toContainText([
      'Aguardando o envio da imagem.',
      'Fachada',
    ]);
    await press(panel, 'Descartar: Fachada');
    await press(page.getByRole('dialog', { name: /^Descartar/ }), 'Descartar');
    await press(panel, 'Fechar');
    await expectSync(page, 'Offline');
  });
});
