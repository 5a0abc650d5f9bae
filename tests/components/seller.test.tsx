import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { test } from '../support/connected';
import {
  detail,
  dial,
  expectDetail,
  expectRows,
  openLead,
  openView,
} from '../support/inbox-screen';
import { lead, storeLeads } from '../support/leads';
import { setOnline } from '../support/render';
import {
  chooseFromAccountMenu,
  expectItems,
  expectPath,
  expectSync,
  expectText,
  fill,
  find,
  labelled,
  openAdmin,
  openSyncPanel,
  press,
  pressInDialog,
  region,
  textsOf,
} from '../support/screens';
import { storedLeads } from '../support/submissions';

const inDays = (days) => addDays(dayOf(Date.now()), days);
const hoursAgo = (hours) => ({
  captured_at: new Date(Date.now() - hours * 3_600_000).toISOString(),
});

async function asSeller(backend, leads, path = '/admin') {
  const seller = await backend.createUser({
    email: 'vendas@example.com',
    fullName: 'Vendedor Teste',
    role: 'sales',
  });
  await storeLeads(backend, leads);
  const app = await openAdmin(backend, path, seller);
  await expectSync('Sincronizado');
  return { ...app, seller };
}

test('a seller lands on their queue from any other screen, and is offered only their own tools', async ({
  backend,
}) => {
  const { router } = await asSeller(
    backend,
    [
      lead({ name: 'Teste Hoje' }, { work: { stage: 'meeting', nextAction: inDays(0) } }),
      lead({ name: 'Teste Novo' }, hoursAgo(3.5)),
      lead({ name: 'Teste Atrasado' }, { work: { stage: 'contacted', nextAction: inDays(-1) } }),
      lead({ name: 'Teste Alheio' }, { work: { owner_id: 'other' } }),
    ],
    '/admin/team',
  );
  await expectPath(router, '/admin/leads?view=queue');
  await expectRows([
    /^Atrasados 1/,
    /Teste Atrasado/,
    /^Novos 1/,
    /Teste Novo.*há 3 horas/,
    /^Para hoje 1/,
    /Teste Hoje/,
  ]);
  expect(textsOf('link', await find('navigation'))).toEqual([
    expect.any(String),
    'Leads',
    'Avisos e conta',
    'Voltar ao site',
  ]);
  await openLead('Teste Novo');
  await press('Mais ações', await detail());
  expect(textsOf('menuitem', await find('menu'))).toEqual([
    'Registrar ligação',
    'Não quer mais contato',
    'Marcar como spam',
  ]);
  await userEvent.keyboard('{Escape}');
  await press('Mais');
  expect(textsOf('menuitem', await find('menu'))).toEqual(['Suspeita de spam 0']);
  expect(screen.queryByText(/Exportar|LGPD|Lixeira/)).toBeNull();

  await openView(/Agenda/);
  await expectRows([/^Hoje.*1 contato a retomar/, /Teste Hoje/, /^Ontem/, /Teste Atrasado/]);
});

test('signing out warns of a half-written note on a lead that is no longer open', async ({
  backend,
}) => {
  await asSeller(backend, [lead({ name: 'Teste Nota' })]);
  await openLead('Teste Nota');
  await fill(labelled('Nova nota'), 'Pela metade');
  await press('Fechar', await detail());
  await chooseFromAccountMenu('Sair');
  await expectText(/Há 1 nota pela metade/);
});

test('someone who wrote twice is one row, with one timeline, and is called once', async ({
  backend,
}) => {
  const person = { name: 'Teste Duplo', phone: '11987654321' };
  await storeLeads(backend, [lead(person, hoursAgo(5))]);
  await asSeller(backend, [lead(person, { form_id: 'scheduling', ...hoursAgo(4) })]);
  await expectRows([/^Novos 1/, /Teste Duplo.*2 envios/]);
  await openLead('Teste Duplo');
  await dial();
  await press('Falei');
  await press('Registrar');
  await expectText('Sua fila está em dia');
  await expectSync('Sincronizado');
  await openView(/Todos/);
  await openLead('Teste Duplo');
  await expect
    .poll(async () => textsOf('listitem', await region('Histórico')).sort())
    .toEqual(
      [
        /^Agendamento recebido/,
        /^Etapa: ContatadoVendedor Teste · \d/,
        /^Lead recebido/,
        /^Ligação: FaleiVendedor Teste/,
        /^Próximo passo: /,
        /^Responsável: Vendedor Teste/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
});

test('offline, a lead is typed in and corrected, with a warning of a match and the original kept', async ({
  backend,
}) => {
  const { seller } = await asSeller(backend, [
    lead({ name: 'Teste Antigo', phone: '(11) 98765-4321' }),
  ]);
  setOnline(false);
  await press('Novo lead');
  await pressInDialog('Salvar');
  await expectText('Informe o número, com o DDD.');
  await fill(labelled('Nome'), ' Teste Indicado ');
  await fill(labelled('Telefone'), '011987654321');
  await find('button', 'Abrir Teste Antigo');
  await fill(labelled('Telefone'), '21 99876-5432');
  await fill(labelled('E-mail'), 'errado@example.com');
  await pressInDialog('Salvar');
  await find('heading', 'Teste Indicado', await detail());

  await press('Corrigir dados');
  await fill(labelled('E-mail'), 'certo@example.com');
  await pressInDialog('Salvar');
  await expectItems('region', 'Histórico', [
    /^E-mail: de “errado@example.com” para “certo@example.com”.*Aguardando envio/,
    /^Cadastrado pela equipeIndicação.*Aguardando envio/,
  ]);
  await fill(find('searchbox'), 'certo@');
  await expectRows([/^Novos/, /Teste Indicado/]);

  setOnline(true);
  await expect
    .poll(async () => (await storedLeads(backend))[1])
    .toMatchObject({
      data: { name: 'Teste Indicado', phone_e164: '+5521998765432', email: 'errado@example.com' },
      work: { owner_id: seller.id, 'contact:email': 'certo@example.com' },
    });
  await expectSync('Sincronizado');
  await expectDetail('de “errado@example.com” para “certo@example.com”');
});

test('a seller whose claim came second is told whose the lead is, and their call is kept', async ({
  backend,
}) => {
  await asSeller(backend, [lead({ name: 'Teste Disputado', phone: '11987654321' })]);
  const other = await backend.createUser({
    email: 'outro@example.com',
    fullName: 'Outro Vendedor',
    role: 'sales',
  });
  setOnline(false);
  await openLead('Teste Disputado');
  await dial();
  await press('Falei');
  await press('Registrar');
  await expectSync('Offline · 1 pendente');
  await backend.query(
    `update form_submissions set work = jsonb_build_object('owner_id', $1::text)`,
    [other.id],
  );
  setOnline(true);
  const told = /Este lead é de Outro Vendedor\. O que você registrou chegou/;
  await expectText(told);
  const panel = await openSyncPanel();
  expect(await within(panel).findByRole('listitem')).toHaveTextContent(told);
  expect(await backend.query(`select from activities where kind = 'call'`)).toHaveLength(1);
});
