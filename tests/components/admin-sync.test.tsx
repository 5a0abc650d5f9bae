import { within } from '@testing-library/react';
import { describe, expect } from 'vitest';
import { adoptOlderEntriesIfAny } from '../../src/app/older-entries';
import { moveToStage } from '../../src/domain/pipeline/gestures';
import { logo } from '../../src/domain/site/content/brand';
import { contactForm } from '../../src/domain/site/content/contact-form';
import { deviceStore as db } from '../../src/store/database';
import { saveDocuments } from '../../src/store/documents/save-document';
import { act } from '../../src/store/leads/act';
import { getMeta } from '../../src/store/meta';
import { ADMIN } from '../support/backend';
import { test } from '../support/connected';
import { insertLeads } from '../support/leads';
import { renderApp, setOnline } from '../support/render';
import {
  chooseFromAccountMenu,
  deviceContents,
  downloaded,
  expectIn,
  expectItems,
  expectPath,
  expectSync,
  expectText,
  fill,
  labelled,
  muteConsole,
  openAdmin,
  openSyncPanel,
  press,
  pressInDialog,
  save,
  syncNow,
} from '../support/screens';
import { publish, published } from '../support/site-documents';
import { storedLeads } from '../support/submissions';
import { fillNamed, sendLead } from '../support/visitor';

const FORM = contactForm.key;
const BUTTON = 'Texto do botão de envio';
const SUCCESS = 'Mensagem de sucesso';

async function openForms(backend, user) {
  await insertLeads(backend, 2);
  const app = await openAdmin(backend, '/admin/forms', user);
  await expectSync('Sincronizado');
  return app;
}

async function edit(values) {
  for (const [label, value] of Object.entries(values)) await fill(labelled(label), value);
  await save();
}

const contactEveryone = async () => act(await db.leads.toArray(), moveToStage('contacted'));

const expectWaiting = (patterns) => expectItems('dialog', 'Sincronização', patterns);

describe('when another admin edits meanwhile', () => {
  async function editApart(backend, mine, theirs) {
    setOnline(false);
    await edit(mine);
    await expectIn('banner', undefined, /pendente/);
    await publish(backend, FORM, theirs);
    setOnline(true);
  }

  test('different fields merge', async ({ backend }) => {
    await openForms(backend);
    await editApart(backend, { [SUCCESS]: 'Minha' }, { submitButtonText: 'Da outra' });
    await expect.poll(() => labelled(BUTTON)).toHaveValue('Da outra');
    await expectSync('Sincronizado');
    expect(await labelled(SUCCESS)).toHaveValue('Minha');
    expect(await published(backend, FORM)).toEqual({
      submitButtonText: 'Da outra',
      successMessage: 'Minha',
    });
  });

  test('a save that meets another shows who, and both sides as they are now', async ({
    backend,
  }) => {
    await openForms(backend);
    await press(/^Nome completo/);
    const [name, ...others] = contactForm.defaults.fields;
    const labelledAs = (label) => ({
      submitButtonText: 'Botão um',
      fields: [{ ...name, label }, ...others],
    });
    await editApart(
      backend,
      { [BUTTON]: 'Botão dois', Rótulo: 'Rótulo dois' },
      labelledAs('Rótulo um'),
    );
    await expectSync('Conflito');
    await openSyncPanel();
    await expectIn('group', 'Sua versão', /Rótulo dois.*Botão dois/);
    await expectIn('group', 'Versão do servidor', /por script · \d\d\/.*Rótulo um.*Botão um/);
    await publish(backend, FORM, labelledAs('Rótulo três'));
    syncNow();
    await expectIn('group', 'Versão do servidor', 'Rótulo três');

    await pressInDialog('Manter a minha');
    await pressInDialog('Fechar');
    await expectSync('Sincronizado');
    const { submitButtonText, fields } = await published(backend, FORM);
    expect([submitButtonText, fields[0].label]).toEqual(['Botão dois', 'Rótulo dois']);
  });

  test('two pictures are shown as pictures', async ({ backend }) => {
    await openForms(backend);
    setOnline(false);
    await saveDocuments([
      { key: logo.key, seen: logo.defaults, values: { imageUrl: '/mine.png' } },
    ]);
    await publish(backend, logo.key, { imageUrl: '/theirs.png' });
    setOnline(true);
    await expectSync('Conflito');
    const panel = await openSyncPanel();
    await expect
      .poll(() =>
        within(panel)
          .getAllByRole('img')
          .map((picture) => picture.getAttribute('src')),
      )
      .toEqual(['/mine.png', '/theirs.png']);
    await press('Usar a do servidor', panel);
    await expectText(/O servidor tem tudo/, panel);
    expect(await published(backend, logo.key)).toEqual({ imageUrl: '/theirs.png' });
  });

  test('sixty leads are one card and one choice', async ({ backend }) => {
    await insertLeads(backend, 58, 3);
    await openForms(backend);
    setOnline(false);
    await contactEveryone();
    await backend.query(`update form_submissions set work = '{"stage": "meeting"}'`);
    setOnline(true);
    await expectSync('Conflito');
    const panel = await openSyncPanel();
    await expectIn('group', 'Versão do servidor', 'Reunião · 60 leads');
    await press('Manter a minha', panel);
    await expectText(/O servidor tem tudo/, panel);
    expect(await backend.query('select distinct work from form_submissions')).toEqual([
      { work: { stage: 'contacted' } },
    ]);
  });
});

test('the submissions are listed fifty at a time', async ({ backend }) => {
  await insertLeads(backend, 49, 3);
  await openForms(backend);
  await expectText('Mostrando 50 de 51.');
  await press('Mostrar mais');
  await expect.poll(() => document.querySelectorAll('table a')).toHaveLength(51);
});

test('a save behind a slow reply wins, with no conflict', async ({ backend, network }) => {
  await openForms(backend);
  const replies = network.holdReplies('push_actions');
  await edit({ [BUTTON]: 'A' });
  await replies.reached;
  await edit({ [BUTTON]: 'B' });
  await expectSync('2 pendentes');
  replies.release();
  await expectSync('Sincronizado');
  expect(await labelled(BUTTON)).toHaveValue('B');
  expect(await published(backend, FORM)).toEqual({ submitButtonText: 'B' });
});

test('a long queue shows its progress, though it began offline', async ({ backend, network }) => {
  await insertLeads(backend, 148, 3);
  await openForms(backend);
  setOnline(false);
  await contactEveryone();
  await expectSync('Offline · 150 pendentes');
  const first = network.holdReplies('push_actions');
  setOnline(true);
  await first.reached;
  const second = network.holdReplies('push_actions');
  first.release();
  await expectIn('banner', undefined, 'Enviando 26%');
  second.release();
  await expectSync('Sincronizado');
});

describe('signing out', () => {
  async function expectNoTrace({ accessToken, refreshToken }) {
    const contents = await deviceContents();
    for (const secret of [accessToken, refreshToken, 'Visitante Teste']) {
      expect(contents).not.toContain(secret);
    }
  }

  test('leaves no token or lead, even if a pull lands afterwards', async ({ backend, network }) => {
    const { router } = await openForms(backend);
    const account = await getMeta(db, 'account');
    await insertLeads(backend, 1, 3);
    const replies = network.holdReplies('pull_changes');
    syncNow();
    await replies.reached;
    await chooseFromAccountMenu('Sair');
    await expectPath(router, '/');
    replies.release();
    // The lane reports only after it has dealt with the reply.
    await expect.poll(() => getMeta(db, 'status:admin')).toBeDefined();
    await expectNoTrace(account);
  });

  test('offline, warns of unsent edits and keeps unsent leads', async ({ backend }) => {
    await openForms(backend);
    const account = await getMeta(db, 'account');
    setOnline(false);
    await renderApp('/');
    await sendLead({ name: 'Visitante na fila' });
    const { router } = await renderApp('/admin/forms');
    await edit({ [BUTTON]: 'Nunca enviado' });
    await chooseFromAccountMenu('Sair');
    await expectIn('dialog', undefined, '1 alteração ainda não chegou');
    await pressInDialog('Continuar conectado');
    expect(await labelled(BUTTON)).toHaveValue('Nunca enviado');
    await chooseFromAccountMenu('Sair');
    await pressInDialog('Sair e descartar');
    await expectPath(router, '/');
    await expectNoTrace(account);

    setOnline(true);
    await expect
      .poll(async () => (await storedLeads(backend)).at(-1).data.name)
      .toBe('Visitante na fila');
    expect(await published(backend, FORM)).toBeUndefined();
  });
});

describe('the sync panel', () => {
  test('keeps a refused lead visible and exportable until it is discarded', async ({
    backend,
    network,
  }) => {
    const oversized = { name: 'Visitante Recusado', message: 'x'.repeat(20_000) };
    localStorage.setItem('formSubmissions', JSON.stringify([oversized]));
    await adoptOlderEntriesIfAny();
    await openAdmin(backend, '/admin/media');
    await expectSync('Precisa de atenção');
    const panel = await openSyncPanel();
    await expectWaiting([/Passa do tamanho que o servidor/]);
    const { submissions } = JSON.parse(await downloaded(() => press('Exportar', panel)));
    expect(submissions.map(({ data }) => data)).toEqual([oversized]);

    const retry = network.holdReplies('submit_forms');
    await press('Tentar de novo: Visitante Recusado', panel);
    await retry.reached;
    await expect.poll(() => within(panel).queryByRole('button', { name: /^Descartar/ })).toBeNull();
    retry.release();
    await press('Descartar: Visitante Recusado', panel);
    await pressInDialog('Descartar', /^Descartar/);
    await expectText(/O servidor tem tudo/, panel);
  });

  test('retries an edit that the server refused, which a toast announces', async ({
    backend,
    network,
  }) => {
    await openForms(backend);
    muteConsole();
    network.intercept('push_actions', (next, { body }) =>
      next({ body: body.replace(FORM, 'unknown') }),
    );
    await edit({ [SUCCESS]: 'Até breve!' });
    await expectText('Algumas alterações não puderam ser salvas');
    network.intercept();
    const panel = await openSyncPanel();
    await press(/^Tentar de novo/, panel);
    await press('Fechar', panel);
    await expectSync('Sincronizado');
    expect(await published(backend, FORM)).toEqual({ successMessage: 'Até breve!' });
  });

  test('names a missing function, and undoes a discarded edit', async ({ backend, network }) => {
    await openForms(backend);
    network.intercept('push_actions', () =>
      Response.json({ code: 'PGRST202', message: 'Not found' }, { status: 404 }),
    );
    await edit({ [BUTTON]: 'Para descartar' });
    await expectSync('Falha ao sincronizar · 1 pendente');
    const panel = await openSyncPanel();
    await expectWaiting([/Formulário de contato › Texto do botão de envio.*Tabela não encontrada/]);
    await press(/^Descartar/, panel);
    await pressInDialog('Descartar', /^Descartar/);
    await press('Sincronizar agora', panel);
    await press('Fechar', panel);
    await expectSync('Sincronizado');
    await expect.poll(() => labelled(BUTTON)).toHaveValue('Quero ser um franqueado');
  });

  test('returns to a replaced database the leads that it lacks', async ({ backend }) => {
    await openForms(backend);
    const byId = (rows) => Object.fromEntries(rows.map(({ id, data }) => [id, data]));
    const before = byId(await storedLeads(backend));
    await backend.reset();
    await backend.createUser({ ...ADMIN, admin: true });
    syncNow();
    await expectText('Sua sessão terminou');
    await expect.poll(() => db.leads.count()).toBe(0);
    await fillNamed(ADMIN);
    await press('Entrar');
    await expectSync('Precisa de atenção');
    const panel = await openSyncPanel();
    await expectText(/2 leads estão neste aparelho e não no banco novo\./, panel);
    await press('Devolver ao banco de dados', panel);
    await press('Fechar', panel);
    await expectSync('Sincronizado');
    expect(byId(await storedLeads(backend))).toEqual(before);
  });
});
