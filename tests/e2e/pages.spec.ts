import { readFileSync } from 'node:fs';
import { models } from '../../src/domain/site/content/models';
import { duplicatePage } from '../../src/domain/site/pages/copying';
import { pageAt } from '../../src/domain/site/pages/pages';
import { SECTION_TYPES } from '../../src/domain/site/pages/section-types';
import { expectSync, press, syncNow } from '../support/admin';
import { box, clickInPreview, openTab, save, section } from '../support/editor';
import { expect, test } from '../support/fixtures';
import { expectAccessible, openAsAdmin, visit } from '../support/page';
import { publish, publishAll, published } from '../support/site-documents';

const DESK = { width: 1440, height: 900 };
const PHONE = { viewport: { width: 360, height: 740 } };

async function copyAs(page, action, name) {
  await press(page, action);
  await page.keyboard.insertText(name);
  await page.keyboard.press('Enter');
  await expect(section(page, name)).toBeVisible();
}

test.use({ serviceWorkers: 'block' });

test('marketing drafts a campaign and a fifth model by looking, and visitors get both once published', async ({
  page,
  backend,
  request,
  errors,
}) => {
  const marketing = await backend.createUser({ email: 'marketing@example.com', role: 'marketing' });
  const preview = page.frameLocator('iframe');
  await page.setViewportSize(DESK);
  await openAsAdmin(page, backend, '/admin/content?tab=segments', marketing);

  await test.step('a campaign', async () => {
    await page.getByRole('button', { name: /^Advogados/ }).click();
    await copyAs(page, 'Criar campanha', 'Verão OAB');
    await clickInPreview(preview.getByRole('heading', { level: 1 }));
    await expect(box(section(page, 'Abertura'), 'Título')).toBeFocused();
    await page.keyboard.press('Control+A');
    await page.keyboard.insertText('Segredo de verão');
    await expect(preview.getByRole('heading', { level: 1 })).toHaveText('Segredo de verão');
    await press(page, 'Adicionar item: Perguntas extras');
    await page.keyboard.insertText('Qual é a sua seccional?');
    await expect(preview.getByLabel('Qual é a sua seccional?')).toBeVisible();
    await press(page, 'Ocultar: Perguntas frequentes');
    page.once('dialog', (dialog) => dialog.accept());
    await page.reload();
    await expect(preview.getByRole('heading', { level: 1 })).toHaveText('Segredo de verão');
  });

  await test.step('a fifth model', async () => {
    await openTab(page, 'Loja');
    await copyAs(page, 'Duplicar', 'Quiosque');
    await clickInPreview(
      preview
        .getByRole('row', { name: /^Investimento inicial/ })
        .getByRole('cell')
        .nth(3),
    );
    await expect(section(page, 'Quiosque').getByLabel('Investimento inicial')).toBeFocused();
    await page.keyboard.press('Control+A');
    await page.keyboard.insertText('29.997');
    await openTab(page, 'Outras páginas');
    await expect(section(page, 'Modelos e preços').getByRole('listitem')).toContainText([
      'Home',
      'Office',
      'Loja',
      'Quiosque',
      'Prime',
    ]);
    await expectAccessible(page, [1440, 360], 'main');
  });

  await press(page, 'Salvar rascunho');
  await press(page, 'Ver alterações');
  await expect(page.getByRole('dialog').getByRole('term')).toHaveCount(5);
  await expect(page.getByRole('dialog')).toContainText(
    /Segredo de verão.*Uma receita que não espera/,
  );
  await page.keyboard.press('Escape');
  await expectSync(page, 'Sincronizado');
  expect((await request.get('/campanha/verao-oab')).status()).toBe(404);
  for (const path of ['/', '/shell.html', '/sitemap.xml']) {
    expect(await (await request.get(path)).text()).not.toMatch(/Segredo|Quiosque|verao/i);
  }
  await press(page, 'Publicar rascunho');
  await expect.poll(async () => (await request.get('/campanha/verao-oab')).status()).toBe(200);
  expect(await (await request.get('/sitemap.xml')).text()).toMatch(/modelo-quiosque.*verao-oab/s);
  const campaign = await (await request.get('/campanha/verao-oab')).text();
  expect(campaign).toContain('<title>Segredo de verão | Cota Clara</title>');
  expect(campaign).toMatch(/<form.*R\$\s29\.997.*Qual é a sua seccional\?.*<\/form>/s);
  expect(campaign).not.toContain('id="faq"');
  expect(errors).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a page reads well with two or seven models, and with every section in reverse', async ({
    page,
    backend,
  }) => {
    let site = {};
    for (const name of ['Quiosque', 'Master Regional', 'Escritório Compartilhado']) {
      site = { ...site, ...duplicatePage(site, pageAt(site, '/modelo-prime'), name)[1] };
    }
    const types = Object.keys(SECTION_TYPES).toReversed();
    const sections = [...types, 'awards', 'faq'].map((type, at) => ({
      id: types.includes(type) && at < types.length ? type : `${at}`,
      type,
      key: SECTION_TYPES[type].document.key,
    }));
    await publishAll(backend, { ...site, 'content/prime/layout': { sections } });
    await visit(page, '/modelo-prime');
    const table = page.locator('#comparacao').getByRole('table');
    const overflowing = () =>
      page
        .locator('td, th')
        .evaluateAll((cells) =>
          cells
            .filter(
              (cell) =>
                cell.scrollWidth > cell.clientWidth + 1 && !cell.className.includes('sr-only'),
            )
            .map((cell) => cell.textContent),
        );
    await expect(table).toHaveCount(2);
    expect(await overflowing()).toEqual([]);
    await expectAccessible(page, [360, 820, 1280], 'main');

    await publish(backend, models.key, {
      items: models.defaults.items.map((item, at) => ({
        ...item,
        hidden: at < 2,
        ...(at === 2 && { slug: 'ponto', formerSlugs: ['loja'] }),
      })),
    });
    await syncNow(page);
    await expect(table.getByRole('columnheader')).toHaveText(['Modelo', 'Loja', 'Prime']);
    const moved = await page.request.get('/modelo-loja?utm_source=folheto', { maxRedirects: 0 });
    expect([moved.status(), moved.headers().location]).toEqual([
      301,
      '/modelo-ponto?utm_source=folheto',
    ]);
  });

  test('one upload gives the icons, and the preview is a tab', async ({
    page,
    backend,
    request,
  }) => {
    await openAsAdmin(page, backend, '/admin/content?tab=site_settings');
    const buffer = readFileSync('public/art/logo.svg');
    await section(page, 'Ícone')
      .locator('[type=file]')
      .setInputFiles({ name: 'marca.svg', mimeType: 'image/svg+xml', buffer });
    await press(page, 'Dados da empresa');
    await box(page, 'CNPJ').fill('12abc34501de35');
    await openTab(page, 'Prévia');
    await clickInPreview(page.frameLocator('iframe').getByText('CNPJ 12.ABC.345/01DE-35'));
    await expect(box(page, 'CNPJ')).toBeFocused();
    await expect(section(page, 'Ícone').locator('img').first()).toHaveAttribute(
      'src',
      /^blob:|\/storage\//,
    );
    await save(page);
    await expect.poll(() => published(backend, 'settings/icons')).toBeTruthy();
    await expectSync(page, 'Sincronizado');

    const html = await (await request.get('/privacidade')).text();
    const { icons } = await (await request.get('/manifest.webmanifest')).json();
    const addresses = [...html.matchAll(/(?:og:image" content|icon" href)="([^"]+)"/g)].map(
      ([, address]) => address,
    );
    const sizeOf = async (address) => {
      expect(address).toContain('/storage/');
      const png = await (await request.get(address)).body();
      return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
    };
    expect(await Promise.all(addresses.map(sizeOf))).toEqual(['1200x630', '192x192', '512x512']);
    expect(await Promise.all(icons.map(({ src }) => sizeOf(src)))).toEqual(
      icons.map(({ sizes }) => sizes),
    );
    await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', icons[0].src);
  });
});
