import { readFile } from 'node:fs/promises';
import {
  chooseFromAccountMenu,
  expectSync,
  expireToken,
  insertLeads,
  openSection,
  openSyncPanel,
  press,
  publishedDocuments,
  storeContents,
  storedAccount,
  submissionsCounter,
  syncNow,
  toast,
} from '../support/admin';
import { ADMIN } from '../support/backend';
import { expect, test } from '../support/fixtures';
import { sendLead } from '../support/forms';
import { expectAccessible, offlineReady, signIn, visit } from '../support/page';
import { storedLeads, submission } from '../support/submissions';

const BUTTON = 'Texto do botão de envio';
const SUCCESS = 'Mensagem de sucesso';

const field = (page, label) => page.getByRole('textbox', { name: label, exact: true });
const published = async (backend) => (await publishedDocuments(backend))['forms/contact'];

async function save(page, values) {
  for (const [label, value] of Object.entries(values)) {
    await field(page, label).first().fill(value);
  }
  await page.locator('main [type=submit]').click();
  await expect(page.getByRole('button', { name: 'Descartar', exact: true })).toBeHidden();
}

async function openForms(page, user = ADMIN) {
  await signIn(page, user);
  await openSection(page, 'Formulários');
  await expectSync(page, 'Sincronizado');
  await offlineReady(page);
}

/** Lets the server answer a request to `path`, and holds the reply until the test releases it. */
function holdReplies(server, path) {
  const held = [];
  server.intercept((request, response, next) => {
    if (request.url.includes(path)) {
      response.socket.cork();
      const end = response.end.bind(response);
      response.end = (...parts) => held.push(() => end(...parts));
    }
    next(request, response);
  });
  return {
    reached: () => expect.poll(() => held.length).toBeGreaterThan(0),
    release() {
      server.intercept();
      for (const finish of held) finish();
    },
  };
}

test('A1, A2: edits outlive an expired token and a refused refresh', async ({
  page,
  context,
  backend,
}) => {
  await insertLeads(backend, 3);
  await openForms(page);

  await test.step('A1 the panel opens offline two hours later, and edits queue', async () => {
    await context.setOffline(true);
    await expireToken(page, backend);
    await page.reload();
    await expect(page.getByText('Visitante Teste 3')).toBeVisible();
    await save(page, { [BUTTON]: 'Editado no avião' });
    await expectSync(page, 'Offline · 1 pendente');
    await expect((await openSyncPanel(page)).getByRole('listitem')).toContainText(
      `Formulário de contato › ${BUTTON}`,
    );
  });

  await test.step('A1 the token is renewed and the edit sent from a public page', async () => {
    await visit(page, '/');
    await context.setOffline(false);
    await expect.poll(() => published(backend)).toEqual({ submitButtonText: 'Editado no avião' });
  });

  await test.step('A2 with the refresh refused, the edit waits and nothing is wiped', async () => {
    await visit(page, '/admin/forms');
    await expectSync(page, 'Sincronizado');
    await backend.query('delete from auth.refresh_tokens');
    await expireToken(page, backend);
    await save(page, { [BUTTON]: 'Depois do login' });
    await expectSync(page, 'Entre novamente · 1 pendente');
    await expect(page.getByText('Visitante Teste 3')).toBeVisible();
    expect(await published(backend)).toEqual({ submitButtonText: 'Editado no avião' });
  });

  await test.step('A2 a failed login destroys nothing, and a good one sends it', async () => {
    await (await openSyncPanel(page)).getByRole('link', { name: 'Fazer login' }).click();
    await expect(page.getByLabel('Email')).toHaveValue(ADMIN.email);
    await page.getByLabel('Senha').fill('errada');
    await press(page, 'Entrar');
    await expect(page.getByRole('alert')).toContainText('Erro ao fazer login');
    await page.getByLabel('Senha').fill(ADMIN.password);
    await press(page, 'Entrar');
    await expectSync(page, 'Sincronizado');
    expect(await published(backend)).toEqual({ submitButtonText: 'Depois do login' });
  });
});

test('A3, A4, A9: two admins merge, choose, and lose rights', async ({
  page: first,
  backend,
  server,
  newVisitor,
}) => {
  const other = await backend.createUser({ email: 'segunda@example.com', admin: true });
  await insertLeads(backend, 2);
  const second = await newVisitor();
  await Promise.all([openForms(first), openForms(second, other)]);

  async function editApart(byFirst, bySecond) {
    await Promise.all([first, second].map((page) => page.context().setOffline(true)));
    await save(first, byFirst);
    await save(second, bySecond);
    await first.context().setOffline(false);
    await expectSync(first, 'Sincronizado');
    await second.context().setOffline(false);
  }

  await test.step('A3 different fields merge', async () => {
    await editApart({ [BUTTON]: 'Da primeira' }, { [SUCCESS]: 'Da segunda' });
    await expectSync(second, 'Sincronizado');
    await syncNow(first);
    await expect(field(first, SUCCESS)).toHaveValue('Da segunda');
    await expect(field(second, BUTTON)).toHaveValue('Da primeira');
  });

  await test.step('A3 the same field shows both values, inside a list too', async () => {
    for (const page of [first, second]) {
      await page.getByRole('button', { name: /^Nome completo/ }).click();
    }
    await editApart(
      { [BUTTON]: 'Botão um', Rótulo: 'Rótulo um' },
      { [BUTTON]: 'Botão dois', Rótulo: 'Rótulo dois' },
    );
    await expectSync(second, 'Conflito');
    const conflicts = (await openSyncPanel(second)).getByRole('listitem');
    const [button, label] = [BUTTON, 'Campos'].map((hasText) => conflicts.filter({ hasText }));
    await expect(button.getByRole('group')).toContainText(['Botão dois', 'Botão um']);
    await expect(label.getByRole('group')).toContainText(['Rótulo dois', 'Rótulo um']);
    await expectAccessible(second, [360]);
    await press(button, 'Manter a minha');
    await press(label, 'Usar a do servidor');
    await press(second, 'Fechar');
    await expectSync(second, 'Sincronizado');
    const { submitButtonText, fields } = await published(backend);
    expect([submitButtonText, fields[0].label]).toEqual(['Botão dois', 'Rótulo um']);
  });

  await test.step('A4 a save behind a slow reply wins, with no conflict', async () => {
    const replies = holdReplies(server, 'apply_edits');
    await save(second, { [BUTTON]: 'A' });
    await replies.reached();
    await save(second, { [BUTTON]: 'B' });
    await expectSync(second, '2 pendentes');
    replies.release();
    await expectSync(second, 'Sincronizado');
    await expect(field(second, BUTTON)).toHaveValue('B');
    await syncNow(first);
    await expect(field(first, BUTTON)).toHaveValue('B');
  });

  await test.step('A9 a removed admin is refused, and the device drops its leads', async () => {
    await second.context().setOffline(true);
    await save(second, { [BUTTON]: 'Sem direitos' });
    await chooseFromAccountMenu(first, 'Configurações');
    await press(first, `Remover ${other.email}`);
    await press(first, 'Remover');
    await toast(first, 'Administrador removido');
    expect((await storeContents(second)).leads).toHaveLength(2);

    await second.context().setOffline(false);
    await expect(second.getByRole('alert')).toContainText('Acesso negado');
    expect(JSON.stringify(await storeContents(second))).not.toContain('Visitante Teste');
    expect(await published(backend)).toMatchObject({ submitButtonText: 'B' });
  });
});

test('A7: clearing offline spares a new lead, and an erased one stays gone', async ({
  page,
  context,
  backend,
}) => {
  const replayed = submission({ name: 'Visitante Apagado' });
  const submit = () => backend.client().rpc('submit_forms', { batch: JSON.stringify([replayed]) });
  await submit();
  await insertLeads(backend, 2);
  await signIn(page);
  await expect(submissionsCounter(page)).toHaveText('3');

  await context.setOffline(true);
  await press(page, 'Limpar todas as submissões');
  await expect(page.getByRole('dialog')).toContainText('restauradas por 30 dias');
  await press(page, 'Mover para a lixeira');
  await expect(page.getByText('Nenhuma submissão ainda')).toBeVisible();
  await insertLeads(backend, 1, 3);
  await backend.query('delete from public.form_submissions where id = $1', [replayed.id]);
  expect((await submit()).error).toBeNull();

  await context.setOffline(false);
  await expectSync(page, 'Sincronizado');
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['Visitante Teste 3']);
  const rows = (await storedLeads(backend)).map((row) => [row.data.name, row.deleted_at !== null]);
  expect(Object.fromEntries(rows)).toEqual({
    'Visitante Teste 1': true,
    'Visitante Teste 2': true,
    'Visitante Teste 3': false,
  });
  expect(JSON.stringify(await storeContents(page))).not.toContain('Visitante Apagado');
});

test('A8: sign-out leaves no token or lead, mid-pull or offline', async ({
  page,
  context,
  backend,
  server,
}) => {
  async function expectNoTrace({ accessToken, refreshToken }) {
    const web = await page.evaluate(() => ({ ...localStorage, ...sessionStorage }));
    const everything = JSON.stringify([await storeContents(page), web, await context.cookies()]);
    for (const secret of [accessToken, refreshToken, 'Visitante Teste']) {
      expect(everything).not.toContain(secret);
    }
  }

  await insertLeads(backend, 2);
  await openForms(page);

  await test.step('a pull that lands afterwards stores nothing', async () => {
    const account = await storedAccount(page);
    const replies = holdReplies(server, 'pull_changes');
    await insertLeads(backend, 1, 3);
    await syncNow(page);
    await replies.reached();
    await chooseFromAccountMenu(page, 'Sair');
    await expect(page).toHaveURL('/');
    replies.release();
    // The lane reports only after it has dealt with the reply.
    await expect
      .poll(async () => (await storeContents(page)).meta.map(({ key }) => key))
      .toContain('status:admin');
    await expectNoTrace(account);
  });

  await test.step('offline, unsent edits prompt a warning and unsent leads stay', async () => {
    await openForms(page);
    const account = await storedAccount(page);
    await context.setOffline(true);
    await visit(page, '/');
    await sendLead(page, { name: 'Visitante na fila' });
    await visit(page, '/admin/forms');
    await save(page, { [BUTTON]: 'Nunca enviado' });
    await chooseFromAccountMenu(page, 'Sair');
    await expect(page.getByRole('dialog')).toContainText('1 alteração ainda não chegou');
    await press(page, 'Continuar conectado');
    await expect(field(page, BUTTON)).toHaveValue('Nunca enviado');
    await chooseFromAccountMenu(page, 'Sair');
    await press(page, 'Sair e descartar');
    await expect(page).toHaveURL('/');
    await expectNoTrace(account);

    await context.setOffline(false);
    await expect
      .poll(async () => (await storedLeads(backend)).at(-1).data.name)
      .toBe('Visitante na fila');
    expect(await published(backend)).toBeUndefined();
  });
});

test('the sync panel explains what waits, and retries, exports or discards it', async ({
  page,
  context,
  backend,
}) => {
  await insertLeads(backend, 2);
  const oversized = { name: 'Visitante Recusado', message: 'x'.repeat(20_000) };
  await visit(page, '/auth');
  await page.evaluate((text) => (localStorage.formSubmissions = text), JSON.stringify([oversized]));
  await signIn(page);
  await openSection(page, 'Formulários');
  await expectSync(page, 'Precisa de atenção');

  await test.step('a refused lead stays visible and exportable until discarded', async () => {
    const panel = await openSyncPanel(page);
    await expect(panel.getByRole('listitem')).toContainText('Passa do tamanho que o servidor');
    const [file] = await Promise.all([page.waitForEvent('download'), press(panel, 'Exportar')]);
    const { submissions } = JSON.parse(await readFile(await file.path(), 'utf8'));
    expect(submissions.map(({ data }) => data)).toEqual([oversized]);
    const retried = context.waitForEvent('request', (sent) => sent.url().includes('submit_forms'));
    await press(panel, 'Tentar de novo: Visitante Recusado');
    await retried;
    await press(panel, 'Descartar: Visitante Recusado');
    await press(page.getByRole('dialog', { name: /^Descartar/ }), 'Descartar');
    await expect(panel).toContainText('Nada está esperando');
    await press(panel, 'Fechar');
  });

  await test.step('an edit that the server refuses is announced, and can be retried', async () => {
    await context.route('**/rpc/apply_edits', (route) =>
      route.continue({ postData: route.request().postData().replace('forms/contact', 'unknown') }),
    );
    await save(page, { [SUCCESS]: 'Até breve!' });
    await expect(
      page.getByText('Algumas alterações não puderam ser salvas', { exact: true }),
    ).toBeVisible();
    await context.unrouteAll();
    const panel = await openSyncPanel(page);
    await panel.getByRole('button', { name: /^Tentar de novo/ }).click();
    await press(panel, 'Fechar');
    await expectSync(page, 'Sincronizado');
  });

  await test.step('a missing function is named, and a discarded edit is undone', async () => {
    await context.route('**/rpc/apply_edits', (route) =>
      route.fulfill({ status: 404, json: { code: 'PGRST202', message: 'Not found' } }),
    );
    await save(page, { [BUTTON]: 'Para descartar' });
    await expectSync(page, 'Falha ao sincronizar · 1 pendente');
    const panel = await openSyncPanel(page);
    await expect(panel.getByRole('listitem')).toContainText('Tabela não encontrada');
    await panel.getByRole('button', { name: /^Descartar/ }).click();
    await press(page.getByRole('dialog', { name: /^Descartar/ }), 'Descartar');
    await press(panel, 'Sincronizar agora');
    await press(panel, 'Fechar');
    await expectSync(page, 'Sincronizado');
    await expect(field(page, BUTTON)).toHaveValue('Quero ser um franqueado');
    await context.unrouteAll();
  });

  await test.step('a discarded picture takes the edit that uses it along', async () => {
    await openSection(page, 'Mídia');
    await offlineReady(page);
    await context.setOffline(true);
    const picture = { name: 'Fachada.png', mimeType: 'image/png', buffer: await page.screenshot() };
    await page.locator('input[type=file]').setInputFiles(picture);
    await expectSync(page, 'Offline · 2 pendentes');
    const panel = await openSyncPanel(page);
    await expect(panel.getByRole('listitem')).toContainText([
      'Aguardando o envio da imagem.',
      'Fachada',
    ]);
    await press(panel, 'Descartar: Fachada');
    await press(page.getByRole('dialog', { name: /^Descartar/ }), 'Descartar');
    await press(panel, 'Fechar');
    await expectSync(page, 'Offline');
    await context.setOffline(false);
  });

  await test.step('leads that a replaced database lacks can be returned to it', async () => {
    const before = await storedLeads(backend);
    await backend.reset();
    await backend.createUser({ ...ADMIN, admin: true });
    await syncNow(page);
    await expectSync(page, 'Entre novamente');
    await signIn(page);
    await expectSync(page, 'Precisa de atenção');
    const panel = await openSyncPanel(page);
    await expect(panel).toContainText('2 leads estão neste aparelho e não no banco novo.');
    await press(panel, 'Devolver ao banco de dados');
    await press(panel, 'Fechar');
    await expectSync(page, 'Sincronizado');
    const byId = (rows) => Object.fromEntries(rows.map(({ id, data }) => [id, data]));
    expect(byId(await storedLeads(backend))).toEqual(byId(before));
  });
});
