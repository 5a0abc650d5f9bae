import {
  chooseFromAccountMenu,
  expectSync,
  expireToken,
  press,
  storedAccount,
  syncNow,
  toast,
} from '../support/admin';
import { ADMIN } from '../support/backend';
import { expect, test } from '../support/fixtures';
import { expectAccessible, signIn, visit } from '../support/page';

test.use({ serviceWorkers: 'block' });

const NEWCOMER = { email: 'pessoa@example.com', password: 'outra-senha' };

const lastLink = (backend) => backend.emails.at(-1).text.match(/http\S+/)[0];

async function fill(page, values) {
  for (const [name, value] of Object.entries(values)) {
    await page.locator(`[name=${name}]`).fill(value);
  }
}

test('a newcomer signs up, confirms, is refused, and gets in once listed', async ({
  page,
  backend,
  newVisitor,
}) => {
  await test.step('the guard sends a visitor to /auth, where input is checked', async () => {
    await visit(page, '/admin/forms');
    await expect(page).toHaveURL('/auth');
    await expect(page.getByRole('heading', { name: 'Painel Administrativo' })).toBeVisible();
    await fill(page, { email: 'pessoa@', password: '12345' });
    await press(page, 'Entrar');
    await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Email inválido');
    await expect(page.getByLabel('Senha')).toHaveAccessibleDescription(
      'Senha deve ter pelo menos 6 caracteres',
    );
    await expectAccessible(page, [360, 1440]);

    await page.getByRole('tab', { name: 'Cadastro' }).click();
    await fill(page, { fullName: ' Pe ', ...NEWCOMER, confirmPassword: 'diferente' });
    await press(page, 'Criar conta');
    await expect(page.getByLabel('Nome completo')).toHaveAccessibleDescription(
      'Nome deve ter pelo menos 3 caracteres',
    );
    await expect(page.getByLabel('Confirmar senha')).toHaveAccessibleDescription(
      'Senhas não conferem',
    );
  });

  await test.step('signing up asks for a confirmation, without which login fails', async () => {
    await fill(page, {
      fullName: 'Pessoa de exemplo',
      email: ' Pessoa@Example.com ',
      confirmPassword: NEWCOMER.password,
    });
    await press(page, 'Criar conta');
    await toast(page, 'Cadastro realizado');
    await expect(page.getByRole('tab', { name: 'Login', selected: true })).toBeVisible();
    await expect(page.getByLabel('Email')).toHaveValue(NEWCOMER.email);
    // The server spaces out the e-mails to one address.
    await backend.query(
      `update auth.users set confirmation_sent_at = now() - interval '2 minutes'`,
    );
    await press(page, 'Reenviar link');
    await toast(page, 'Link reenviado');
    expect(backend.emails).toHaveLength(2);
    await fill(page, { password: NEWCOMER.password });
    await press(page, 'Entrar');
    await expect(page.getByRole('alert')).toContainText('Confirme seu email antes de entrar.');
  });

  await test.step('the link signs in, and grants nothing', async () => {
    await visit(page, lastLink(backend));
    await expect(page.getByRole('alert')).toContainText('Acesso negado');
    await expect(page).toHaveURL('/auth');
    await visit(page, '/admin');
    await expect(page.getByRole('alert')).toContainText('Acesso negado');
    await press(page, 'Sair');
    await toast(page, 'Logout realizado');
    await expect(page).toHaveURL('/');
  });

  await test.step('a used link says so, and login takes a non-admin home', async () => {
    await visit(page, lastLink(backend));
    await expect(page.getByRole('alert')).toContainText('Não foi possível usar este link');
    await fill(page, NEWCOMER);
    await press(page, 'Entrar');
    await toast(page, 'Login bem-sucedido');
    await expect(page).toHaveURL('/');
  });

  await test.step('the last admin cannot leave, and can list the newcomer', async () => {
    const admin = await newVisitor();
    await signIn(admin);
    await chooseFromAccountMenu(admin, 'Configurações');
    await press(admin, `Remover ${ADMIN.email}`);
    await press(admin, 'Remover');
    await toast(admin, 'O painel precisa de pelo menos um administrador com a conta confirmada.');
    await admin.getByLabel('Email do novo administrador').fill(NEWCOMER.email);
    await press(admin, 'Adicionar');
    await expect(admin.getByRole('button', { name: `Remover ${NEWCOMER.email}` })).toBeVisible();
    await expect(admin.getByLabel('Email do novo administrador')).toBeEmpty();
    await expectAccessible(admin, [360, 1440]);

    await visit(page, '/auth');
    await expect(page.getByText('Bem-vindo, Pessoa de exemplo')).toBeVisible();
  });
});

test('an admin resets a password, edits the account and signs out everywhere', async ({
  page,
  backend,
  newVisitor,
}) => {
  await test.step('a failed login keeps what was typed and says why', async () => {
    await visit(page, '/auth');
    await fill(page, { email: ADMIN.email, password: 'esqueci' });
    await press(page, 'Entrar');
    await expect(page.getByRole('alert')).toHaveText(
      'Erro ao fazer login' + 'Email ou senha incorretos.',
    );
    await page.route('**/auth/v1/token*', (route) => route.fulfill({ body: '<h1>Wi-Fi</h1>' }), {
      times: 1,
    });
    await press(page, 'Entrar');
    await expect(page.getByRole('alert')).toContainText('Sem resposta do servidor');
    await expect(page.getByLabel('Email')).toHaveValue(ADMIN.email);
  });

  await test.step('the e-mailed link leads to a new password', async () => {
    await press(page, 'Esqueci minha senha');
    await fill(page, { email: ADMIN.email });
    await press(page, 'Enviar link');
    await expect(page.getByText('Confira seu email')).toBeVisible();
    // A project that does not allow the redirect to /auth sends the link to the site's root.
    await visit(page, lastLink(backend).replace('%2Fauth', ''));
    await fill(page, { password: 'senha-nova', confirmPassword: 'senha-nova' });
    await press(page, 'Salvar senha');
    await expect(page).toHaveURL('/admin');
    await expectSync(page, 'Sincronizado');
  });

  const tablet = await newVisitor();
  await signIn(tablet, { ...ADMIN, password: 'senha-nova' });

  await test.step('name and password change, even on an expired token', async () => {
    await chooseFromAccountMenu(page, 'Configurações');
    await expect(page.getByText('Você', { exact: true })).toBeVisible();
    await expireToken(page, backend);
    await fill(page, { fullName: 'Pessoa de exemplo 1' });
    await press(page, 'Salvar nome');
    await expect(page.getByText('Bem-vindo, Pessoa de exemplo 1')).toBeVisible();
    await expect(page.getByLabel('Nome completo')).toHaveValue('Pessoa de exemplo 1');
    expect(await backend.query('select full_name from public.profiles')).toEqual([
      { full_name: 'Pessoa de exemplo 1' },
    ]);
    await fill(page, { password: 'senha-final', confirmPassword: 'senha-final' });
    await press(page, 'Alterar senha');
    await toast(page, 'Senha alterada');
    await backend.signIn({ ...ADMIN, password: 'senha-final' });
  });

  await test.step('a plain sign-out leaves other devices alone', async () => {
    const sessions = async () => (await backend.query('select id from auth.sessions')).length;
    await chooseFromAccountMenu(tablet, 'Sair');
    await expect(tablet).toHaveURL('/');
    await signIn(tablet, { ...ADMIN, password: 'senha-final' });
    const before = await sessions();
    await chooseFromAccountMenu(page, 'Sair');
    await expect.poll(sessions).toBe(before - 1);
    await signIn(page, { ...ADMIN, password: 'senha-final' });
  });

  await test.step('signing out everywhere needs the server, and ends every session', async () => {
    await page.context().setOffline(true);
    await chooseFromAccountMenu(page, 'Desconectar todos os aparelhos');
    await toast(page, 'Erro ao sair');
    expect(await storedAccount(page)).toBeDefined();
    await page.context().setOffline(false);
    await chooseFromAccountMenu(page, 'Desconectar todos os aparelhos');
    await expect(page).toHaveURL('/');
    await syncNow(tablet);
    await expectSync(tablet, 'Entre novamente');
  });
});
