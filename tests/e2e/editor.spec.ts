import { expectSync, openSection, openSyncPanel, press } from '../support/admin';
import { box, openTab, save, section } from '../support/editor';
import { expect, test } from '../support/fixtures';
import { DIALOG, expectAccessible, openAsAdmin } from '../support/page';
import { testSender } from '../support/sender';
import { publish } from '../support/site-documents';

test.use({ serviceWorkers: 'block' });

const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

  test('the content editor keeps things in view and in place', async ({
    page,
    backend,
    errors,
  }) => {
    await publish(backend, 'content/home/faq', { title: '<img src=x onerror=alert(1)>' });
    await page.clock.install();
    await openAsAdmin(page, backend, '/admin/content?doc=content/home/faq');

    await test.step('a link brings its section into view, and History passes axe', async () => {
      await expect(section(page, 'Perguntas frequentes')).toBeInViewport();
      await press(page, 'Histórico: Principal: Perguntas frequentes');
      await page.getByText('1 diferença em relação à atual').click();
      await expectAccessible(page, undefined, DIALOG);
      await page.keyboard.press('Escape');
    });

    await test.step('a second tap removes nothing more', async () => {
      const bins = section(page, 'Perguntas frequentes').getByRole('button', { name: /^Remover:/ });
      await bins.first().scrollIntoViewIfNeeded();
      const [count, place] = [await bins.count(), await centreOf(bins.first())];
      // The page's clock stands still, so the taps are half a second apart however slow the machine.
      await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
      await page.touchscreen.tap(...place);
      await page.clock.runFor(500);
      await expect(bins).toHaveCount(count - 1);
      await page.touchscreen.tap(...place);
      await page.clock.resume();
      await expect(bins).toHaveCount(count - 1);
    });

    await test.step("on a phone, a second tap finds the draft's button where it was", async () => {
      const tablet = page.viewportSize();
      await page.setViewportSize({ width: 390, height: 844 });
      const draft = page.getByRole('button', { name: 'Salvar rascunho' });
      const before = await draft.boundingBox();
      await draft.tap();
      await expect(page.getByText('Rascunho salvo, não publicado')).toBeVisible();
      await expect(draft).toBeDisabled();
      expect(await draft.boundingBox()).toEqual(before);
      await page.setViewportSize(tablet);
    });

    await test.step('a refused save brings its field into view', async () => {
      await page.getByRole('searchbox').fill('44.997');
      await page.getByRole('button', { name: 'Loja › Investimento inicial' }).click();
      await box(page, 'Investimento inicial').fill('a combinar');
      await openTab(page, 'Configurações do site');
      await press(page, 'Publicar rascunho');
      await expect(box(page, 'Investimento inicial')).toBeFocused();
      await expect(box(page, 'Investimento inicial')).toBeInViewport();
      await expectAccessible(page, [360, 820], 'main');
    });
    expect(errors).toEqual([]);
  });
});

test('styles reach the site only once saved', async ({ page, backend }) => {
  const brand = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue('--brand'));
  await openAsAdmin(page, backend, '/admin/styling');
  await box(page, 'Primária').fill('70C');
  await page.getByLabel('Fonte dos títulos').selectOption('Lora');
  await expect(box(page, 'Primária')).toHaveValue('70C');
  const preview = page.frameLocator('iframe').getByRole('heading', { level: 1 });
  await expect(preview).toHaveCSS('--brand', '#7700cc');
  await expect(preview).toHaveCSS('font-family', /^Lora/);
  await box(page, 'Texto').fill('#ccc');
  await box(page, 'Fundo').fill('azul');
  await expect(page.frameLocator('iframe').locator('body')).toHaveCSS('--page', '#ffffff');
  await press(page, 'Salvar estilos');
  await expectAccessible(page, [360, 820], 'main');
  expect(await brand()).toBe('#0ea5e9');

  await box(page, 'Fundo').fill('fff');
  await save(page);
  await expect.poll(brand).toBe('#7700cc');
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-family', /^Lora/);
});

test('a webhook that refuses CORS is explained, so is a conflict, and it can move to the server', async ({
  page,
  backend,
  webhooks,
  receiver,
}) => {
  await openAsAdmin(page, backend, '/admin/forms');
  await page.getByText('Webhook enviado pelos aparelhos').click();
  await box(page, 'URL do webhook').fill(webhooks.url('crm'));
  webhooks.behave('crm', 'refuse-cors');
  await press(page, 'Testar webhook');
  await expect(page.getByRole('alert')).toContainText('Access-Control-Allow-Origin');
  await expectAccessible(page, [360, 820], 'main');

  await publish(backend, 'forms/contact', { webhookUrl: receiver.url('/crm') });
  await save(page);
  await expectSync(page, 'Conflito');
  const panel = await openSyncPanel(page);
  await expect(panel).toContainText('Manter a minha');
  await expectAccessible(page, [360], DIALOG);
  await press(panel, 'Usar a do servidor');
  await press(panel, 'Fechar');

  await test.step('on a phone, it is moved and tested', async () => {
    await openSection(page, 'Integrações');
    await page.setViewportSize({ width: 360, height: 740 });
    await press(page, 'Mover para o servidor');
    await expect(page.getByLabel('De quais formulários')).toHaveValue('contact');
    await expectAccessible(page, undefined, DIALOG);
    await press(page, 'Salvar');
    await press(page, 'Enviar teste');
    await expect(page.getByText('Na fila', { exact: true })).toBeVisible();
    await testSender(backend.query)();
    await page.getByText('Entregue').click();
    await expect(page.getByText('answered 200')).toBeVisible();
    await expectAccessible(page, undefined, DIALOG);
    await page.getByLabel('Segredo da assinatura').focus();
    const secret = await page.getByLabel('Segredo da assinatura').inputValue();
    expect(receiver.events('/crm', secret)).toHaveLength(1);
  });
});
