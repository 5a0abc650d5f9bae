import { expect } from 'vitest';
import { test } from '../support/connected';
import { META } from '../support/meta';
import {
  click,
  expectIn,
  expectText,
  fill,
  labelled,
  openAdmin,
  openSection,
  press,
  pressInDialog,
  syncNow,
} from '../support/screens';
import { testSender } from '../support/sender';

test("an admin connects Meta's page, learns on the dashboard that the token has expired, and gives another", async ({
  backend,
  network,
}) => {
  /** The page's `fetch` is a stub here. One reply serves for the page's name, its subscription and its forms. */
  function askMeta(status, reply) {
    network.intercept('graph.invalid', () => Response.json(reply, { status }));
    return testSender(backend.query, { resolve: async () => ['93.184.215.14'] })();
  }
  await backend.query(`insert into private.sources (name, kind) values ('Anúncios', 'meta')`);
  await openAdmin(backend, '/admin/integrations');
  await press(/^Anúncios.*Falta configurar/);
  await fill(labelled('ID da página'), META.page);
  await fill(labelled('Token de acesso da página'), META.pageToken);
  await press('Salvar e verificar');
  await expect.poll(() => labelled('Chave secreta do app')).toHaveAccessibleDescription(/inteira/);
  await fill(labelled('Chave secreta do app'), ` ${META.appSecret} `);
  await press('Salvar e verificar');
  await expectIn('dialog', 'Anúncios', /Consultando a Meta/);
  await askMeta(400, { error: { code: 190, message: 'Session has expired' } });
  await pressInDialog('Fechar', 'Anúncios');

  await openSection('Dashboard');
  syncNow();
  await expectText(/O token da Meta expirou/);
  await click('link', 'Ver em Integrações');
  await press(/^Anúncios.*Token expirado/);
  await expectIn('dialog', 'Anúncios', /O token expirou.*Session has expired/);
  await press('Editar');
  await fill(labelled('Token de acesso da página'), 'EAA'.repeat(10));
  await press('Salvar e verificar');
  await expectIn('dialog', 'Anúncios', /Consultando a Meta/);
  await askMeta(200, { name: META.pageName, success: true, data: [] });
  await expectIn('dialog', 'Anúncios', /Conectado à página Rede de Teste/);
  expect(await backend.query('select settings from private.sources')).toEqual([
    { settings: { page_id: META.page, app_secret: META.appSecret, token: 'EAA'.repeat(10) } },
  ]);
});
