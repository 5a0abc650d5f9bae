import { describe, expect, vi } from 'vitest';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { replaceToken } from '../../src/online/session';
import { deviceStore as db } from '../../src/store/database';
import { saveDocuments } from '../../src/store/documents/save-document';
import { getMeta } from '../../src/store/meta';
import { ADMIN } from '../support/backend';
import { test } from '../support/connected';
import { insertLeads } from '../support/leads';
import { renderApp, setOnline } from '../support/render';
import {
  deviceContents,
  expectAlert,
  expectPath,
  expectSync,
  expectText,
  expireToken,
  labelled,
  muteConsole,
  openAdmin,
  press,
} from '../support/screens';
import { published } from '../support/site-documents';
import { fillNamed } from '../support/visitor';

const OWNER = { email: 'segunda@example.com', password: ADMIN.password };

/** The page is the phone that gets lost. It is offline, and holds a lead and an unsent edit. */
async function losePhone(backend) {
  await insertLeads(backend, 1);
  const opened = await openAdmin(
    backend,
    '/admin/leads',
    await backend.createUser({ ...OWNER, admin: true }),
  );
  await expectText('Visitante Teste 1');
  await expectSync('Sincronizado');
  muteConsole();
  setOnline(false);
  const values = { submitButtonText: 'Feito sem internet' };
  await saveDocuments([{ key: contactForm.key, seen: contactForm.defaults, values }]);
  return opened;
}

async function expectLocked(router) {
  await expectPath(router, '/auth');
  await expect.poll(deviceContents).not.toContain('Visitante Teste');
}

const asAdmin = async (backend, name, args) =>
  (await (await backend.signIn(ADMIN)).client.rpc(name, args).throwOnError()).data;
const elsewhere = async (backend) => (await backend.signIn(OWNER)).client;

const STEPS = {
  removal: (backend) => asAdmin(backend, 'remove_member', { address: OWNER.email }),
  'a new password': async (backend) => {
    const { auth } = await elsewhere(backend);
    await auth.updateUser({ password: 'outra-senha' });
    // The other steps sign in with the first one.
    await auth.updateUser({ password: OWNER.password });
  },
  'signing out everywhere': async (backend) => (await elsewhere(backend)).auth.signOut(),
  'a new invitation': async (backend) => {
    const token = await asAdmin(backend, 'invite_member', {
      address: OWNER.email,
      member_role: 'admin',
    });
    await (await elsewhere(backend)).rpc('accept_invitation', { token }).throwOnError();
  },
  'deleting the account': (backend) =>
    backend.query('delete from auth.users where email = $1', [OWNER.email]),
  'an hour': expireToken,
};

describe('a lost phone locks, and drops its leads, after', () => {
  test.for(
    [
      ['removal'],
      ['a new password'],
      ['signing out everywhere'],
      ['deleting the account'],
      ['a new password', 'removal', 'an hour'],
      ['signing out everywhere', 'removal'],
      ['removal', 'a new password', 'signing out everywhere', 'an hour'],
      ['removal', 'a new invitation'],
    ].map((steps) => [steps.join(', then '), steps]),
  )('%s', async ([, steps], { backend }) => {
    const { router } = await losePhone(backend);
    for (const step of steps) await STEPS[step](backend);
    setOnline(true);
    await expectLocked(router);
    expect(await published(backend, contactForm.key)).toBeUndefined();
  });
});

test('what was unsent waits, through a failed login, for its author', async ({ backend }) => {
  const { router } = await losePhone(backend);
  await STEPS['signing out everywhere'](backend);
  setOnline(true);
  await expectLocked(router);
  await expectText('Sua sessão terminou');
  expect(await labelled('Email')).toHaveValue(OWNER.email);
  await fillNamed({ password: 'errada' });
  await press('Entrar');
  await expectAlert('Erro ao fazer login');
  await fillNamed({ password: OWNER.password });
  await press('Entrar');
  await expectSync('Sincronizado');
  expect(await published(backend, contactForm.key)).toEqual({
    submitButtonText: 'Feito sem internet',
  });
});

test('after a restore, a member signs in again, waits for an admin, and is then let in', async ({
  backend,
}) => {
  const { router } = await losePhone(backend);
  await backend.query('select finish_restore($1)', [ADMIN.email]);
  setOnline(true);
  await expectText('Sua sessão terminou');
  await fillNamed({ password: OWNER.password });
  await press('Entrar');
  await expectText('Seu acesso aguarda liberação');
  const place = { address: OWNER.email, member_role: 'admin', is_away: false, own_states: [] };
  await asAdmin(backend, 'save_member', place);
  window.dispatchEvent(new Event('focus'));
  await expectPath(router, '/admin');
  await expect.poll(() => published(backend, contactForm.key)).toBeDefined();
});

test('a session that has only expired opens the panel offline, and goes on once online', async ({
  backend,
}) => {
  await losePhone(backend);
  await expireToken(backend);
  await renderApp('/admin/leads');
  await expectText('Visitante Teste 1');
  await expectSync('Offline · 1 pendente');
  setOnline(true);
  await expectSync('Sincronizado');
});

test("a proxy's refusal ends no session", async ({ backend, network }) => {
  await losePhone(backend);
  await expireToken(backend);
  network.intercept('grant_type=refresh_token', () =>
    Response.json({ message: 'Blocked' }, { status: 403 }),
  );
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(true);
  const { accessToken } = await getMeta(db, 'account');
  await expect(replaceToken(accessToken)).rejects.toThrow('Blocked');
  expect(await getMeta(db, 'account')).toMatchObject({ role: 'admin', accessToken });
});
