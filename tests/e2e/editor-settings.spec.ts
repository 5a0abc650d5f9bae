import { chooseFromAccountMenu, openSection } from '../support/admin';
import { box, published, save, section } from '../support/editor';
import { expect, test } from '../support/fixtures';
import { captureForm, sendLead } from '../support/forms';
import { expectAccessible, signIn, visit } from '../support/page';

test.use({ serviceWorkers: 'block' });

const themeValue = (locator, name) =>
  locator.evaluate((node, property) => getComputedStyle(node).getPropertyValue(property), name);

test('the form is edited, its webhook is tested, and a visitor gets both', async ({
  page,
  context,
  webhooks,
}) => {
  await signIn(page);
  await openSection(page, 'Formulários');
  const tryWebhook = () => page.getByRole('button', { name: 'Testar webhook' }).click();
  const explanation = section(page, 'Configurações do formulário').getByRole('alert');

  await test.step('each failure of the webhook is explained', async () => {
    await box(page, 'URL do webhook').fill(webhooks.url('crm'));
    webhooks.behave('crm', 'refuse-cors');
    await tryWebhook();
    await expect(explanation).toContainText('Access-Control-Allow-Origin');
    webhooks.behave('crm', 'fail');
    await tryWebhook();
    await expect(explanation).toContainText('erro 500');
    await expectAccessible(page, [360, 820]);
    await context.setOffline(true);
    await tryWebhook();
    await expect(explanation).toContainText('sem internet');
    await context.setOffline(false);
    webhooks.behave('crm', 'accept');
    await tryWebhook();
    await expect(page.getByText('O webhook aceitou o contato de teste.')).toBeVisible();
    expect(webhooks.received('crm')).toMatchObject([{ name: 'Visitante Teste', test: true }]);
  });

  await test.step('the public form follows what was saved', async () => {
    await page.getByRole('button', { name: /^Cidade/ }).click();
    await box(page, 'Rótulo').fill('Município');
    await page.getByRole('switch', { name: 'Obrigatório' }).uncheck();
    await box(page, 'Mensagem de sucesso').fill('Ligamos <b>hoje</b>.');
    await save(page);
    await visit(page, '/');
    await expect(captureForm(page).getByLabel('Município')).toBeVisible();
    await sendLead(page, { name: 'Visitante Dois', city: '' });
    await expect(page.locator('#contato').getByText('Ligamos <b>hoje</b>.')).toBeVisible();
    await expect.poll(() => webhooks.received('crm')[1]).toMatchObject({ name: 'Visitante Dois' });
  });
});

test('styles show in the preview first, and on the site once saved', async ({ page, backend }) => {
  await signIn(page);
  await visit(page, '/admin/content?doc=styles/colors');
  const preview = section(page, 'Prévia').locator('[lang]');
  const site = page.locator('html');

  await box(page, 'Primária').fill('70C');
  await page.getByLabel('Fonte dos títulos').selectOption('Lora');
  await expect(box(page, 'Primária')).toHaveValue('70C');
  expect(await themeValue(preview, '--brand')).toBe('#7700cc');
  expect(await themeValue(site, '--brand')).toBe('#0ea5e9');

  await box(page, 'Texto').fill('#ccc');
  await expect(page.getByText('Contraste baixo entre texto e fundo')).toBeVisible();
  await box(page, 'Fundo').fill('red;}body{display:none');
  await page.getByRole('button', { name: 'Salvar estilos' }).click();
  await expect(box(page, 'Fundo')).toHaveAccessibleDescription('Use uma cor como #0ea5e9.');
  expect(await themeValue(preview, '--page')).toBe('#ffffff');
  await expectAccessible(page, [360, 820]);

  await box(page, 'Fundo').fill('fff');
  await save(page);
  await expect.poll(() => themeValue(site, '--brand')).toBe('#7700cc');
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-family', /^Lora/);
  await expect
    .poll(() => published(backend, 'styles/colors'))
    .toEqual({ primary: '#7700cc', text: '#cccccc' });
});

test('in English, a store that fails keeps the draft and says so on each screen', async ({
  newVisitor,
}) => {
  const page = await newVisitor({ locale: 'en-GB' });
  await signIn(page);

  for (const [screen, label, button, failed, saved] of [
    ['content', 'Title', 'Save All Changes', 'Error saving content', 'Content saved'],
    ['forms', 'Submit button text', 'Save Form Settings', 'Error saving', 'Form saved'],
    ['styling', 'Accent', 'Save Styles', 'Error saving styles', 'Styles saved'],
  ]) {
    await visit(page, `/admin/${screen}`);
    await box(page, label).first().fill('#123456');
    const original = await page.evaluateHandle(() => {
      const { add } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.add = () => {
        throw new DOMException('The disk is full', 'QuotaExceededError');
      };
      return add;
    });
    await page.getByRole('button', { name: button }).click();
    await expect(page.getByText(failed, { exact: true })).toBeVisible();
    await expect(page.getByText('Unsaved changes', { exact: true })).toBeVisible();

    await original.evaluate((add) => void (IDBObjectStore.prototype.add = add));
    await page.getByRole('button', { name: button }).click();
    await expect(page.getByText(saved, { exact: true })).toBeVisible();
    await expect(box(page, label).first()).toHaveValue('#123456');
  }

  await box(page, 'Accent').fill('#654321');
  await chooseFromAccountMenu(page, 'Sign out');
  await expect(page.getByRole('dialog')).toContainText('This screen has unsaved changes.');
});
