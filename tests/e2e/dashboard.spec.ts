import { readFile } from 'node:fs/promises';
import {
  chooseFromAccountMenu,
  expectSync,
  insertLeads,
  openSection,
  press,
  publishedDocuments,
  submissionsCounter,
  toast,
} from '../support/admin';
import { expect, test } from '../support/fixtures';
import { expectAccessible, signIn, visit } from '../support/page';
import { storedLeads } from '../support/submissions';

test.use({ serviceWorkers: 'block' });

test('A5: 2,501 submissions with one timestamp are all counted and listed', async ({
  page,
  backend,
}) => {
  await insertLeads(backend, 2501);
  await signIn(page);
  await expectSync(page, 'Sincronizado');
  await expect(submissionsCounter(page)).toHaveText('2.501');
  const rows = page.getByRole('table', { name: 'Lista de submissões' }).getByRole('link');
  await expect(rows).toHaveCount(10);

  await openSection(page, 'Formulários');
  await expect(page.getByText('Mostrando 50 de 2.501.')).toBeVisible();
  await press(page, 'Mostrar mais');
  await expect(rows).toHaveCount(100);
});

test('the site data is saved, reset and restored, and older entries are adopted', async ({
  page,
  backend,
}) => {
  const logoText = async () => (await publishedDocuments(backend))['settings/logo']?.text;
  const restore = (text) =>
    page
      .getByRole('region', { name: 'Site Data Management' })
      .locator('input[type=file]')
      .setInputFiles({
        name: 'site.json',
        mimeType: 'application/json',
        buffer: Buffer.from(text),
      });

  await test.step('an older site’s entries become a restore point and a queued lead', async () => {
    await visit(page, '/auth');
    await page.evaluate(() => {
      localStorage.siteSettings = JSON.stringify({ logo: { text: 'Marca Antiga' } });
      localStorage.siteStyles = '{"colors":';
      localStorage.formSubmissions = JSON.stringify([{ name: '<b>Visitante Teste</b>' }]);
    });
    await signIn(page);
    await expect.poll(() => storedLeads(backend)).toHaveLength(1);
    await page.reload();
    await expect(page.getByRole('link', { name: '<b>Visitante Teste</b>' })).toBeVisible();
    await expect(page.getByText(/dados ilegíveis .*\(siteStyles\)/)).toBeVisible();
    await expectAccessible(page, [360, 820, 1440]);
  });

  await test.step('the language switch holds across a reload', async () => {
    await chooseFromAccountMenu(page, 'English');
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en-GB');
    await expect(page.getByRole('list', { name: 'Figures' }).getByRole('listitem')).toHaveText([
      /^Total Pages\d+$/,
      /^Content Sections\d+$/,
      'Form Fields9',
      'Form Submissions1',
    ]);
  });

  await test.step('loading is an edit that syncs', async () => {
    await press(page, 'Load Saved Data');
    await expect(page.getByRole('dialog')).toContainText(/The change syncs.*back to its default/);
    await press(page, 'Replace');
    await toast(page, 'Data loaded');
    await expect.poll(logoText).toBe('Marca Antiga');
    await press(page, 'Save All Data');
    await toast(page, 'All data saved');
    const point = JSON.parse(await page.evaluate(() => localStorage.siteData));
    expect(point.settings.logo.text).toBe('Marca Antiga');
    expect(point.forms.contact.settings.submitButtonText).toBe('Quero ser um franqueado');
  });

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download file'),
  ]);
  const file = await readFile(await download.path(), 'utf8');

  await test.step('resetting restores the defaults and spares the submissions', async () => {
    await press(page, 'Reset All Data');
    await press(page.getByRole('dialog', { name: /reset all site data/ }), 'Reset All Data');
    await toast(page, 'Data reset');
    await expect.poll(logoText).toBe('Cota Clara');
    await expect(page.getByRole('button', { name: 'Load Saved Data' })).toBeDisabled();
    expect(await storedLeads(backend)).toMatchObject([{ deleted_at: null }]);
  });

  await test.step('a bad file names the cause, and a good one is restored', async () => {
    await restore(file.slice(0, 500));
    await expect(page.getByRole('alert')).toContainText('incomplete or damaged');
    await restore(file.replace('"facebook": ""', '"facebook": "javascript:alert(1)"'));
    await expect(page.getByRole('alert')).toContainText('Social links › Facebook: Use an address');
    expect(await logoText()).toBe('Cota Clara');
    await restore(file);
    await press(page, 'Replace');
    await expect.poll(logoText).toBe('Marca Antiga');
  });

  await test.step('a checklist item links to its fix, and leaves once fixed', async () => {
    const partners = page.getByRole('listitem').filter({ hasText: '1,400 partners' });
    await page.getByRole('link', { name: '7 to settle before going live' }).click();
    await expect(page.getByText('Sample content is still in place')).toBeInViewport();
    await page.getByRole('link', { name: 'Models and prices' }).nth(1).click();
    await expect(page.getByLabel('Average monthly revenue: from')).toBeFocused();
    await expect(page.locator(':focus')).toBeInViewport();
    await page.goBack();
    await partners.getByRole('link', { name: 'Network figures' }).click();
    await expect(page.getByLabel('Franchisees', { exact: true })).toBeFocused();
    await page.getByLabel('Franchisees', { exact: true }).fill('1400');
    await press(page, 'Save All Changes');
    await toast(page, 'Content saved');
    await page.setViewportSize({ width: 360, height: 740 });
    await press(page, 'Open menu');
    await page.getByRole('dialog').getByRole('link', { name: 'Dashboard' }).click();
    await expect(page.getByText('The cheapest model shows the highest revenue')).toBeVisible();
    await expect(partners).toBeHidden();
  });
});
