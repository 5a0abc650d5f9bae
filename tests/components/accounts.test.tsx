import { screen } from '@testing-library/react';
import { describe, expect } from 'vitest';
import { addMember } from '../../src/host/backend/accounts';
import { invitationLink } from '../../src/online/invitation-link';
import { deviceStore as db } from '../../src/store/database';
import { getMeta } from '../../src/store/meta';
import { ADMIN } from '../support/backend';
import { test } from '../support/connected';
import { renderApp, setOnline } from '../support/render';
import {
  chooseFromAccountMenu,
  click,
  expectAlert,
  expectPath,
  expectSync,
  expectText,
  expireToken,
  find,
  labelled,
  muteConsole,
  openAdmin,
  press,
  pressInDialog,
} from '../support/screens';
import { seedAccount } from '../support/seed';
import { fillNamed } from '../support/visitor';

const NEWCOMER = { email: 'pessoa@example.com', password: 'outra-senha' };

const expectProblem = (label, text) =>
  expect.poll(() => labelled(label)).toHaveAccessibleDescription(text);

async function followLastLink(backend) {
  const [link] = backend.emails.at(-1).text.match(/http\S+/);
  const { pathname, search, hash } = new URL((await backend.fetch(link)).headers.get('location'));
  return renderApp(pathname + search + hash);
}

async function signUpHere() {
  await renderApp('/auth');
  await click('tab', 'Cadastro');
  await fillNamed({
    fullName: 'Pessoa de exemplo',
    ...NEWCOMER,
    confirmPassword: NEWCOMER.password,
  });
  await press('Criar conta');
  await expectText('Confira seu email');
}

const signUpAsStranger = (backend) =>
  backend.client().auth.signUp({
    email: NEWCOMER.email,
    password: 'senha-do-intruso',
    options: { data: { full_name: 'Nome do Intruso' } },
  });

async function choosePassword(password, more) {
  await find('heading', 'Crie uma nova senha');
  await fillNamed({ ...more, password, confirmPassword: password });
  await press('Salvar senha');
}

test('the guard sends a visitor to /auth, where input is checked', async () => {
  const { router } = await renderApp('/admin/forms');
  await expectPath(router, '/auth');
  await find('heading', 'Painel Administrativo');
  await fillNamed({ email: 'pessoa@', password: '12345' });
  await press('Entrar');
  await expectProblem('Email', 'Email inválido');
  await expectProblem('Senha', 'Senha deve ter pelo menos 6 caracteres');

  await click('tab', 'Cadastro');
  await fillNamed({ fullName: ' Pe ', ...NEWCOMER, confirmPassword: 'diferente' });
  await press('Criar conta');
  await expectProblem('Nome completo', 'Nome deve ter pelo menos 3 caracteres');
  await expectProblem('Confirmar senha', 'Senhas não conferem');
});

test('a newcomer must confirm the address, which signs in and grants nothing', async ({
  backend,
}) => {
  await renderApp('/auth');
  await click('tab', 'Cadastro');
  await fillNamed({
    fullName: 'Pessoa de exemplo',
    email: ' Pessoa@Example.com ',
    password: NEWCOMER.password,
    confirmPassword: NEWCOMER.password,
  });
  await press('Criar conta');
  await expectText(/ainda não tem uma conta confirmada.*Se já tem, faça login/);
  await screen.findByRole('tab', { name: 'Login', selected: true });
  expect(await labelled('Email')).toHaveValue(NEWCOMER.email);
  // The server spaces out the e-mails to one address.
  await backend.query(`update auth.users set confirmation_sent_at = now() - interval '2 minutes'`);
  await press('Reenviar link');
  await expectText('Reenvio solicitado');
  expect(backend.emails).toHaveLength(2);
  await fillNamed({ password: NEWCOMER.password });
  await press('Entrar');
  await expectAlert('Confirme seu email antes de entrar.');

  // After a second e-mail, the server cannot tell whose the password was.
  await followLastLink(backend);
  await choosePassword(NEWCOMER.password);
  await expectAlert('Acesso negado');
  expect(location.pathname + location.hash).toBe('/auth');
  expect(await getMeta(db, 'account')).toMatchObject({ name: 'Pessoa de exemplo' });
  const refused = await renderApp('/admin');
  await expectAlert('Acesso negado');
  await press('Sair');
  await expectText('Logout realizado');
  await expectPath(refused.router, '/');

  const { router } = await followLastLink(backend);
  await expectAlert('Não foi possível usar este link');
  await fillNamed(NEWCOMER);
  await press('Entrar');
  await expectText('Login bem-sucedido');
  await expectPath(router, '/');
});

test('a failed login keeps what was typed and says why', async ({ network }) => {
  await renderApp('/auth');
  await fillNamed({ email: ADMIN.email, password: 'esqueci' });
  await press('Entrar');
  await expectAlert(/^Erro ao fazer loginEmail ou senha incorretos\.$/);
  network.intercept('/auth/v1/token', () => new Response('<h1>Wi-Fi</h1>'));
  await press('Entrar');
  await expectAlert('Sem resposta do servidor');
  expect(await labelled('Email')).toHaveValue(ADMIN.email);
});

test('a sign-up made in this browser is ready once it is confirmed', async ({ backend }) => {
  await signUpHere();
  await followLastLink(backend);
  await expectText('Email confirmado');
  await expectAlert('Acesso negado');
});

test('one made elsewhere asks for a name and a password, through a reload, and only those count', async ({
  backend,
}) => {
  await signUpAsStranger(backend);
  await followLastLink(backend);
  await find('heading', 'Crie uma nova senha');
  await renderApp('/admin');
  expect(await labelled('Nome completo')).toHaveValue('');
  await choosePassword(NEWCOMER.password, { fullName: 'Pessoa de exemplo' });
  await expectAlert('Acesso negado');
  await expect(backend.signIn({ ...NEWCOMER, password: 'senha-do-intruso' })).rejects.toThrow(
    'Invalid login',
  );
  expect((await backend.signIn(NEWCOMER)).account.name).toBe('Pessoa de exemplo');
});

describe("when a stranger signed up first, the panel greets the address's owner by their own name", () => {
  test('after their own sign-up', async ({ backend }) => {
    await signUpAsStranger(backend);
    await backend.query(
      `update auth.users set confirmation_sent_at = now() - interval '2 minutes'`,
    );
    await signUpHere();
    await followLastLink(backend);
    await choosePassword(NEWCOMER.password);
    await expectAlert('Acesso negado');
    await addMember(backend, NEWCOMER.email, 'admin');
    await renderApp('/auth');
    await expectText('Bem-vindo, Pessoa de exemplo');
  });

  test('after an invitation', async ({ backend }) => {
    await backend.createUser({ ...NEWCOMER, fullName: 'Nome do Intruso' });
    const { client } = await backend.signIn(ADMIN);
    const invitation = { address: NEWCOMER.email, member_role: 'admin' };
    const { data: token } = await client.rpc('invite_member', invitation);
    const { pathname, hash } = new URL(invitationLink(token));
    await renderApp(pathname + hash);
    await find('heading', 'Convite para a equipe');
    await fillNamed({ fullName: 'Pessoa de exemplo', password: NEWCOMER.password });
    await press('Entrar para a equipe');
    await expectText('Bem-vindo, Pessoa de exemplo');
    expect((await backend.signIn(NEWCOMER)).account.name).toBe('Pessoa de exemplo');
  });
});

test("while signed in, someone else's link asks first, and a used one says so", async ({
  backend,
}) => {
  await backend.client().auth.signUp(NEWCOMER);
  await seedAccount((await backend.signIn(ADMIN)).account);
  await followLastLink(backend);
  await pressInDialog('Continuar na minha');
  await expectText(`Bem-vindo, ${ADMIN.email}`);
  await followLastLink(backend);
  await expectAlert('Ele já foi usado ou expirou');
  await find('link', `Continuar como ${ADMIN.email}`);
});

test('a reset link outlasts a dead connection, a reload and a failure halfway', async ({
  backend,
  network,
}) => {
  await backend.client().auth.resetPasswordForEmail(ADMIN.email);
  muteConsole();
  setOnline(false);
  await followLastLink(backend);
  await expectAlert('Sem conexão');
  expect(location.hash).toBe('');

  setOnline(true);
  network.intercept('/rpc/my_access', () => new Response(null, { status: 502 }));
  await renderApp('/auth');
  await expectAlert('Sem conexão');
  network.intercept();
  await press('Tentar de novo');
  await choosePassword('senha-nova');
  await expectText(`Bem-vindo, ${ADMIN.email}`);
  expect(Object.values(sessionStorage).join()).not.toContain('refresh_token');
  await backend.signIn({ ...ADMIN, password: 'senha-nova' });
});

describe('a password reset that starts at an invitation', () => {
  const team = (backend) => backend.query('select email from private.members order by email');

  async function resetFromInvitation(backend) {
    await backend.createUser({ email: NEWCOMER.email, password: 'esquecida' });
    const { client } = await backend.signIn(ADMIN);
    const invite = () =>
      client.rpc('invite_member', { address: NEWCOMER.email, member_role: 'sales' });
    const { pathname, hash } = new URL(invitationLink((await invite()).data));
    await renderApp(pathname + hash);
    await press('Esqueci minha senha');
    await press('Enviar link');
    await expectText('Confira seu email');
    // The e-mail's link may open in another browser.
    localStorage.clear();
    sessionStorage.clear();
    await followLastLink(backend);
    await find('heading', 'Crie uma nova senha');
    return invite;
  }

  test('ends in the panel, and gives no access while the old password holds', async ({
    backend,
  }) => {
    await resetFromInvitation(backend);
    expect(location.search).toBe('');
    expect(await team(backend)).toEqual([{ email: ADMIN.email }]);
    await renderApp(location.pathname + location.hash);
    await choosePassword(NEWCOMER.password, { fullName: 'Pessoa de exemplo' });
    await expectText('Bem-vindo, Pessoa de exemplo');
    expect(await team(backend)).toHaveLength(2);
  });

  test('says so if the invitation has ended meanwhile', async ({ backend }) => {
    const inviteAgain = await resetFromInvitation(backend);
    await inviteAgain();
    await choosePassword(NEWCOMER.password, { fullName: 'Pessoa de exemplo' });
    await expectAlert('Este convite já foi usado ou expirou');
    expect(await team(backend)).toHaveLength(1);
  });
});

test.for([
  ['removed', 'delete from public.admins', 'Esta conta foi removida da equipe.'],
  ['on hold', 'update public.admins set on_hold = true', 'Seu acesso aguarda liberação'],
])('someone who is %s is told so when they sign in', async ([, change, reason], { backend }) => {
  await backend.createUser({ ...NEWCOMER, role: 'sales' });
  await backend.query(`${change} where email = $1`, [NEWCOMER.email]);
  const { router } = await renderApp('/auth');
  await fillNamed(NEWCOMER);
  await press('Entrar');
  await expectText(reason);
  await expectPath(router, '/auth');
  expect(screen.queryByText('Login bem-sucedido')).toBeNull();
});

test.for([500, 502])(
  'an error %i from Auth gets a sentence that helps',
  async (status, { network }) => {
    network.intercept('/auth/v1/recover', () => Response.json({}, { status }));
    await renderApp('/auth');
    await press('Esqueci minha senha');
    await fillNamed({ email: ADMIN.email });
    await press('Enviar link');
    await expectAlert('confira o envio de emails (SMTP)');
  },
);

test('someone who is listed while signed in gets in without signing in again', async ({
  backend,
}) => {
  const { account } = await backend.signIn(
    await backend.createUser({ ...NEWCOMER, fullName: 'Pessoa de exemplo' }),
  );
  await seedAccount({ ...account, role: undefined });
  await addMember(backend, NEWCOMER.email, 'admin');
  await renderApp('/auth');
  await expectText('Bem-vindo, Pessoa de exemplo');
});

test('name and password change, even on an expired token', async ({ backend }) => {
  await openAdmin(backend, '/admin/settings');
  await expectSync('Sincronizado');
  await expireToken(backend);
  await fillNamed({ fullName: 'Pessoa de exemplo 1' });
  await press('Salvar nome');
  await expectText('Bem-vindo, Pessoa de exemplo 1');
  expect(await labelled('Nome completo')).toHaveValue('Pessoa de exemplo 1');
  expect(await backend.query('select full_name from public.profiles')).toEqual([
    { full_name: 'Pessoa de exemplo 1' },
  ]);
  await fillNamed({ password: 'senha-final', confirmPassword: 'senha-final' });
  await press('Alterar senha');
  await expectText('Senha alterada');
  await backend.signIn({ ...ADMIN, password: 'senha-final' });
});

describe('with a tablet signed in too', () => {
  const sessions = (backend) => backend.query('select id from auth.sessions');

  test('a plain sign-out leaves it alone', async ({ backend }) => {
    await backend.signIn(ADMIN);
    const tablets = await sessions(backend);
    const { router } = await openAdmin(backend, '/admin/settings');
    await chooseFromAccountMenu('Sair');
    await expectPath(router, '/');
    await expect.poll(() => sessions(backend)).toEqual(tablets);
  });

  test('signing out everywhere needs the server, and ends its session', async ({ backend }) => {
    const tablet = await backend.signIn(ADMIN);
    const { router } = await openAdmin(backend, '/admin/settings');
    setOnline(false);
    muteConsole();
    await chooseFromAccountMenu('Desconectar todos os aparelhos');
    await expectText('Erro ao sair');
    expect(await getMeta(db, 'account')).toBeDefined();
    setOnline(true);
    await chooseFromAccountMenu('Desconectar todos os aparelhos');
    await expectPath(router, '/');

    await seedAccount(tablet.account);
    await renderApp('/admin/media');
    await expectText('Sua sessão terminou');
  });
});
