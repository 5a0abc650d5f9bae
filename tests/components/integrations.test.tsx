import { expect, onTestFinished, vi } from 'vitest';
import { test } from '../support/connected';
import { expectDetail, expectTotal, openLead } from '../support/inbox-screen';
import { lead, storeLeads } from '../support/leads';
import {
  click,
  expectIn,
  expectSync,
  expectText,
  fill,
  labelled,
  openAdmin,
  openSection,
  press,
  pressInDialog,
  select,
  syncNow,
} from '../support/screens';
import { testSender } from '../support/sender';
import { publish, published } from '../support/site-documents';
import { submission } from '../support/submissions';

const CRM = 'https://crm.example.com/hook';

const submit = (backend, ...leads) =>
  backend.client().rpc('submit_forms', { batch: JSON.stringify(leads) });

/** The page's `fetch` is a stub here, so the sender's posts end in `network`. */
const send = (backend) => testSender(backend.query, { resolve: async () => ['93.184.215.14'] })();

test('an admin adds a destination, sees it fail on the dashboard, sends again, and finds it on the lead', async ({
  backend,
  network,
}) => {
  await openAdmin(backend, '/admin/integrations');
  await expectText('Nenhum destino ainda');
  await press('Adicionar destino');
  await fill(labelled('Nome'), 'CRM');
  await fill(labelled('Endereço'), 'https://192.168.0.10/hook');
  await pressInDialog('Salvar');
  await expect.poll(() => labelled('Endereço')).toHaveAccessibleDescription(/redes internas/);
  await fill(labelled('Endereço'), ' crm.example.com/hook ');
  await pressInDialog('Salvar');
  await pressInDialog('Enviar teste', 'CRM');
  await expectIn('dialog', 'CRM', /Teste .* Na fila/);
  await send(backend);
  expect(network.received(CRM)).toMatchObject([{ type: 'lead.created', data: { test: true } }]);
  await pressInDialog('Fechar', 'CRM');

  network.intercept(CRM, () => new Response('<b>Chave inválida</b>', { status: 401 }));
  await submit(backend, submission());
  await send(backend);
  await openSection('Dashboard');
  syncNow();
  await click('link', 'Ver em Integrações');
  await press(/^CRM.*1 com falha Com falhas/);
  await expectIn(
    'dialog',
    'CRM',
    /Visitante Teste.*HTTP 401 Tentando de novo.*<b>Chave inválida<\/b>/,
  );
  network.intercept();
  await press('Reenviar o que falhou');
  await expectText('Na fila de novo');
  await send(backend);
  await click('link', 'Abrir o lead');
  await expectDetail(/Entregas.*CRM Lead novo.*Entregue/);
});

test("an admin adds Meta's stages, is told that the token was refused, and gives another", async ({
  backend,
  network,
}) => {
  const events = 'https://graph.invalid/1234567890/events';
  const refuse = (code, message) =>
    network.intercept(events, () => Response.json({ error: { code, message } }, { status: 400 }));
  await openAdmin(backend, '/admin/integrations');
  await expectText('Nenhum destino ainda');
  await press('Adicionar destino');
  await select(labelled('Tipo'), 'Meta (etapas dos leads)');
  await fill(labelled('Nome'), 'Etapas');
  await fill(labelled('ID do conjunto de dados'), ' 1234567890 ');
  await pressInDialog('Salvar');
  await expect.poll(() => labelled('Token de acesso')).toHaveAccessibleDescription(/token inteiro/);
  await fill(labelled('Token de acesso'), 'EAA'.repeat(10));
  await pressInDialog('Salvar');
  await pressInDialog('Enviar teste', 'Etapas');
  await expectIn('dialog', 'Etapas', /conjunto de dados 1234567890.*Teste .* Na fila/);
  refuse(190, 'Session has expired');
  await send(backend);
  await expectIn('dialog', 'Etapas', /Falhou.*A Meta não aceitou o token.*Session has expired/);

  await pressInDialog('Editar', 'Etapas');
  await expect.poll(() => labelled('Token de acesso')).toHaveValue('');
  await fill(labelled('Token de acesso'), 'EAB'.repeat(10));
  await pressInDialog('Salvar');
  await expectIn('dialog', 'Etapas', /Teste .* Falhou/);
  expect(await backend.query('select meta_token from private.destinations')).toEqual([
    { meta_token: 'EAB'.repeat(10) },
  ]);
});

test('an admin is asked once whether a redirect means received, and can change the answer', async ({
  backend,
  network,
}) => {
  const headers = { location: 'https://script.example.com/echo' };
  network.intercept(CRM, () => new Response(null, { status: 302, headers }));
  await openAdmin(backend, '/admin/integrations');
  await expectText('Nenhum destino ainda');
  await press('Adicionar destino');
  await fill(labelled('Nome'), 'Planilha');
  await fill(labelled('Endereço'), CRM);
  await pressInDialog('Salvar');
  await pressInDialog('Enviar teste', 'Planilha');
  await expectIn('dialog', 'Planilha', /Teste .* Na fila/);
  await send(backend);
  await expectIn('dialog', 'Planilha', /Os envios estão chegando\?.*HTTP 302 A confirmar/);
  await pressInDialog('Sim, chegaram', 'Planilha');
  await expectIn('dialog', 'Planilha', /script.example.com conta como entrega.*HTTP 302 Entregue/);
  await pressInDialog('Mudar', 'Planilha');
  await pressInDialog('Contar como falha', 'Contar como falha?');
  await expectIn('dialog', 'Planilha', /conta como falha.*HTTP 302 Falhou/);
});

test("a device's webhook moves to the server, and a name that is taken changes no other destination", async ({
  backend,
}) => {
  await publish(backend, 'forms/contact', { webhookUrl: CRM });
  await openAdmin(backend, '/admin/integrations');
  await expectText('Nenhum destino ainda');
  await press('Mover para o servidor');
  await pressInDialog('Salvar');
  await pressInDialog('Fechar', 'Formulário de contato');
  await expect.poll(async () => (await published(backend, 'forms/contact')).webhookUrl).toBe('');

  await press('Adicionar destino');
  await fill(labelled('Nome'), 'Formulário de contato');
  await fill(labelled('Endereço'), `${CRM}2`);
  await pressInDialog('Salvar');
  await expectText('Já há um destino com este nome.');
  expect(await backend.query('select url from private.destinations')).toEqual([{ url: CRM }]);
});

test('an open panel announces and counts what arrives, but not what was there or is imported', async ({
  backend,
}) => {
  const setAppBadge = vi.fn(async () => {});
  navigator.setAppBadge = setAppBadge;
  onTestFinished(() => delete navigator.setAppBadge);
  await submit(backend, submission({ name: 'Teste Antigo', phone: '23900001111' }));
  await openAdmin(backend, '/admin/leads');
  await expectTotal(1);
  await expectSync('Sincronizado');
  await storeLeads(backend, [lead({ name: 'Teste Importado' })]);
  await submit(backend, submission({ name: 'Teste Novo' }));
  syncNow();
  await expectText('Novo lead recebido');
  await expect.poll(() => document.title).toBe('(1) Painel de administração');

  await submit(backend, submission({ phone: '' }), submission({ phone: '' }));
  syncNow();
  await expectText('2 novos leads recebidos');
  await openLead('Teste Novo');
  await expect.poll(() => document.title).toBe('(2) Painel de administração');
  await expect.poll(() => setAppBadge.mock.lastCall).toEqual([2]);
});
