import { press } from '../support/admin';
import { ADMIN } from '../support/backend';
import { expect, test } from '../support/fixtures';
import { expectAccessible, visit } from '../support/page';

test.use({ serviceWorkers: 'block' });

test('the sign-in screens pass axe, and an e-mailed link leads to a new password', async ({
  page,
  backend,
}) => {
  await visit(page, '/auth');
  await press(page, 'Entrar');
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription(/./);
  await expectAccessible(page, [360, 1440]);
  await press(page, 'Esqueci minha senha');
  // An address with nowhere to break must not widen the page.
  await page.locator('[name=email]').fill(`${'m'.repeat(60)}@example.com`);
  await press(page, 'Enviar link');
  await expect(page.getByText('Confira seu email')).toBeVisible();
  await expectAccessible(page, [360]);
  await press(page, 'Voltar ao login');
  await expect(page.getByRole('button', { name: 'Entrar', exact: true })).toBeVisible();

  // A project that does not allow the redirect to /auth sends the link to the site's root.
  await backend.client().auth.resetPasswordForEmail(ADMIN.email);
  await visit(page, backend.emails.at(-1).text.match(/http\S+/)[0]);
  await expect(page.getByRole('heading', { name: 'Crie uma nova senha' })).toBeVisible();
});
