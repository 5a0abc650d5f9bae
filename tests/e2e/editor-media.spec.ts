import { openSection, reconnect } from '../support/admin';
import { box, save, section } from '../support/editor';
import { expect, test } from '../support/fixtures';
import { DIALOG, expectAccessible, openAsAdmin, visit } from '../support/page';
import { published } from '../support/site-documents';

const ALT = 'Fachada da loja ao entardecer';

async function photo(page, name) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 500 });
    canvas.getContext('2d').fillRect(0, 0, 1000, 500);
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

// With no service worker, only the page itself can show a picture that is not sent yet.
test.use({ serviceWorkers: 'block' });

test('a picture uploaded with no server shows at once, outlasts its page, and syncs', async ({
  page,
  server,
  backend,
}) => {
  const files = () => backend.query('select name from storage.objects');
  const card = page.getByRole('listitem').filter({ hasText: 'Fachada São João' });
  await openAsAdmin(page, backend, '/admin/content?doc=content/store/hero');
  server.cutBackend();

  await test.step('the picker refuses what is no picture, and takes a large photo', async () => {
    const hero = section(page, 'Abertura');
    await hero.getByRole('button', { name: 'Escolher' }).click();
    const chooser = page.getByLabel('Enviar imagem');
    await chooser.setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('a') });
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('“a.png” não é');
    await expectAccessible(page, undefined, DIALOG);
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
    await expectAccessible(page, [360, 820], 'main');
    await visit(page, '/modelo-loja');
    await expectResized(page.getByRole('img', { name: ALT }).first());
    expect(await files()).toEqual([]);
  });

  await reconnect(page, server);
  await expect.poll(files).toHaveLength(1);
  await expect
    .poll(async () => (await published(backend, 'settings/media'))?.items[0].alt)
    .toBe(ALT);
  const [{ name }] = await files();
  expect((await published(backend, 'content/store/hero')).imageSrc).toContain(name);
});
