import { chooseFromAccountMenu, press } from '../support/admin';
import { ADMIN } from '../support/backend';
import { expect, test } from '../support/fixtures';
import { expectAccessible, openAsAdmin } from '../support/page';

test.use({ serviceWorkers: 'block' });

test("the dashboard adopts an older site's entries, keeps its language and leads to each fix", async ({
  page,
  backend,
}) => {
  await page.goto('/robots.txt');
  await page.evaluate(() => {
    localStorage.siteStyles = '{"colors":';
    localStorage.formSubmissions = JSON.stringify([{ name: 'Visitante Antigo' }]);
  });
  const { client } = await backend.signIn(ADMIN);
  await client.rpc('invite_member', { address: 'vendas@example.com', member_role: 'sales' });
  await openAsAdmin(page, backend);
  await expect.poll(() => backend.query('select from form_submissions')).toHaveLength(1);

  await test.step('the language switch holds across a reload', async () => {
    await chooseFromAccountMenu(page, 'English');
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en-GB');
    await expect(page.getByRole('link', { name: 'Visitante Antigo' })).toBeVisible();
    await expect(page.getByText(/unreadable data \(siteStyles\)/)).toBeVisible();
    await expectAccessible(page, [360, 820]);
    await expectAccessible(page, [1440]);
  });

  await test.step('a checklist item brings its field into view', async () => {
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(1800);
    await page.getByRole('heading', { name: 'Before going live' }).click();
    await page.getByRole('link', { name: 'Models and prices' }).nth(1).click();
    await expect(page.getByLabel('Average monthly revenue: from')).toBeFocused();
    await expect(page.locator(':focus')).toBeInViewport();
  });

  await test.step('the team, with an invitation', async () => {
    await page.getByRole('link', { name: 'Team', exact: true }).click();
    await expect(page.getByText('vendas@example.com')).toBeVisible();
    await expectAccessible(page, [360, 1440], 'main');
  });

  await test.step('the settings, and the way back on a phone', async () => {
    await chooseFromAccountMenu(page, 'Settings');
    await expect(page.getByRole('region', { name: 'Profile' })).toContainText(ADMIN.email);
    await expectAccessible(page, [360, 1440], 'main');
    await page.setViewportSize({ width: 360, height: 740 });
    await press(page, 'Open menu');
    await page.getByRole('dialog').getByRole('link', { name: 'Dashboard' }).click();
    await expect(page.getByRole('heading', { name: 'Before going live' })).toBeVisible();
  });
});
