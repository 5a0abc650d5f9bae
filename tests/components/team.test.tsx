import { screen } from '@testing-library/react';
import { expect } from 'vitest';
import { ADMIN } from '../support/backend';
import { test } from '../support/connected';
import { expectRows, expectTotal, openInbox } from '../support/inbox-screen';
import { lead, storeLeads } from '../support/leads';
import { renderApp } from '../support/render';
import {
  choose,
  click,
  deviceContents,
  expectAlert,
  expectItems,
  expectPath,
  expectSync,
  expectText,
  fill,
  find,
  labelled,
  openAdmin,
  openSection,
  press,
  pressInDialog,
  region,
  select,
  textsOf,
} from '../support/screens';
import { storedLeads } from '../support/submissions';
import { fillNamed } from '../support/visitor';

const addSeller = (backend, letter) =>
  backend.createUser({
    email: `${letter}@example.com`,
    fullName: `Vendedor ${letter}`,
    role: 'sales',
  });
const ownerIds = async (backend) => (await storedLeads(backend)).map(({ work }) => work.owner_id);

test('an invited seller chooses a password and is in, and the link then says that it was used', async ({
  backend,
}) => {
  await openAdmin(backend, '/admin/team');
  await press('Convidar');
  await fill(labelled('Email'), ' Nova@Example.com');
  await pressInDialog('Criar convite');
  const { pathname, hash } = new URL((await labelled('Link do convite')).value);
  await pressInDialog('Fechar');
  await expectItems('region', 'Pessoas', [
    /Você.*Administrador.*Ativo/,
    /nova@example.com.*Vendas.*Convite pendente/,
  ]);

  const { router } = await renderApp(pathname + hash);
  await expectText(`Este aparelho está conectado como ${ADMIN.email}`);
  await fillNamed({
    fullName: 'Vendedora Teste',
    password: 'senha-dela',
    confirmPassword: 'senha-dela',
  });
  await press('Entrar para a equipe');
  await expectPath(router, '/admin/leads?view=queue');
  await expectText('Bem-vindo, Vendedora Teste');

  await renderApp(pathname + hash);
  await expectAlert('Este convite já foi usado ou expirou');
});

test('someone who has an account accepts with its password', async ({ backend }) => {
  const { email, password } = await backend.createUser({ email: 'conta@example.com' });
  const { client } = await backend.signIn(ADMIN);
  const { data: token } = await client.rpc('invite_member', {
    address: email,
    member_role: 'marketing',
  });
  const { router } = await renderApp(`/auth#convite=${token}`);
  await fill(labelled('Nome completo'), 'Pessoa de exemplo');
  await fill(labelled('Senha'), password);
  await press('Entrar para a equipe');
  await expectPath(router, '/admin');
});

test('removing a seller hands their leads on, and the last admin stays', async ({ backend }) => {
  const [a, b] = [await addSeller(backend, 'a'), await addSeller(backend, 'b')];
  await storeLeads(
    backend,
    [1, 2].map(() => lead({}, { work: { owner_id: a.id } })),
  );
  await openAdmin(backend, '/admin/team');
  await press(/^Vendedor a.*2 leads abertos/);
  await pressInDialog('Remover da equipe');
  await click('checkbox', 'Vendedor b');
  await pressInDialog('Remover');
  await expectItems('region', 'Pessoas', [/Você/, /^Vendedor b.*2 leads abertos/]);
  expect(await ownerIds(backend)).toEqual([b.id, b.id]);

  await press(/Você/);
  await pressInDialog('Remover da equipe');
  await pressInDialog('Remover');
  await expectText('O painel precisa de pelo menos um administrador com a conta confirmada.');
});

test("the rule and a seller's states are saved", async ({ backend }) => {
  await addSeller(backend, 'a');
  await openAdmin(backend, '/admin/team');
  await select(labelled('Os outros leads novos'), 'Vão por estado (UF)');
  await press(/^Vendedor a.*Nenhum estado/);
  await click('checkbox', 'SP');
  await click('switch', /Ausente/);
  await pressInDialog('Salvar');
  await find('button', /^Vendedor a.*SP.*Ausente/);
  expect(await backend.query('select assignment from sync_state')).toEqual([
    { assignment: 'state' },
  ]);
});

test("with no heir ticked the team's rule applies, and the page says so while it is under way", async ({
  backend,
  network,
}) => {
  const [a, b] = [await addSeller(backend, 'a'), await addSeller(backend, 'b')];
  await backend.query(`update sync_state set assignment = 'turn'`);
  await storeLeads(backend, [lead({}, { work: { owner_id: a.id } })]);
  await openAdmin(backend, '/admin/team');
  await press(/^Vendedor a/);
  await pressInDialog('Remover da equipe');
  await expectText(/Sem marcar ninguém, vale a regra da equipe: eles vão em rodízio/);
  const handovers = [{ id: a.id, name: 'Vendedor a', left: 1200 }];
  network.intercept('list_team', async (next) =>
    Response.json({ ...(await (await next()).json()), handovers }),
  );
  await pressInDialog('Remover');
  await expectText('Repassando os leads de Vendedor a: faltam 1.200');
  expect(await ownerIds(backend)).toEqual([b.id]);
});

test('owners that are only names are matched to people in one step', async ({ backend }) => {
  const [a, b] = [await addSeller(backend, 'a'), await addSeller(backend, 'b')];
  await openInbox(
    backend,
    ['VENDEDOR A', 'Apelido', 'Apelido'].map((owner) => lead({}, { work: { owner } })),
  );
  await expectSync('Sincronizado');
  expect(await find('table', 'Leads')).toHaveTextContent('Apelido');
  await press('Vincular responsáveis');
  await select(labelled('Apelido · 2 leads'), 'Vendedor b');
  await pressInDialog('Vincular');
  await expect
    .poll(async () => (await ownerIds(backend)).sort())
    .toEqual([a.id, b.id, b.id].sort());
  expect(screen.queryByText('Vincular responsáveis')).toBeNull();
});

test('a selection is divided among several', async ({ backend }) => {
  const [a, b] = [await addSeller(backend, 'a'), await addSeller(backend, 'b')];
  await openInbox(backend, [lead(), lead(), lead(), lead()]);
  await click('checkbox', 'Selecionar todos');
  await choose('Atribuir', /Dividir/, await region('Leads selecionados'));
  await click('checkbox', 'Vendedor a');
  await click('checkbox', 'Vendedor b');
  await pressInDialog('Dividir');
  await expect
    .poll(async () => (await ownerIds(backend)).sort())
    .toEqual([a.id, a.id, b.id, b.id].sort());
});

test("an admin's dashboard leads with who is waiting, and a search points to the trash", async ({
  backend,
}) => {
  await storeLeads(backend, [
    lead({ name: 'Teste B' }, { captured_at: '2025-06-26T12:00:00Z' }),
    lead({ name: 'Teste A' }),
    lead({}, { work: { stage: 'meeting', owner: 'Apelido', nextAction: '2025-07-01' } }),
    lead({ name: 'Teste Descartado' }, { work: { trashed: true } }),
  ]);
  await openAdmin(backend, '/admin');
  await expectItems('list', 'O que espera resposta', [
    /^2 Sem tentativa O mais antigo/,
    /^1 Atrasados Apelido \(1\)/,
    /^0 Para hoje/,
    /^0 Sem próximo passo/,
  ]);
  await click('link', /Sem tentativa/);
  await expectRows([/Teste A/, /Teste B/]);
  await fill(find('searchbox'), 'descartado');
  await press('Ver 1 lead em Lixeira');
  await expectTotal(1);
});

test('marketing gets totals and the site, with no lead on the device and no webhook to change', async ({
  backend,
}) => {
  await storeLeads(backend, [lead({ name: 'Teste Sigiloso', state: 'PR' })]);
  const user = await backend.createUser({ email: 'marketing@example.com', role: 'marketing' });
  const { router } = await openAdmin(backend, '/admin/leads', user);
  await expectPath(router, '/admin');
  await expect.poll(() => find('main')).toHaveTextContent(/Leads recebidos ?1(?!\d)/);
  expect(textsOf('link', await find('navigation')).join()).not.toMatch(/Leads|Equipe|Estande/);
  expect(screen.queryByText('Redefinir todos os dados')).toBeNull();
  await openSection('Formulários');
  expect(await labelled('URL do webhook')).toBeDisabled();
  await expectSync('Sincronizado');
  expect(await deviceContents()).not.toContain('Sigiloso');
});
