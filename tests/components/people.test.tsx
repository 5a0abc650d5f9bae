import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect } from 'vitest';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { test } from '../support/connected';
import {
  detail,
  dial,
  expectRows,
  expectTotal,
  openInbox,
  openLead,
} from '../support/inbox-screen';
import { lead, storeLeads } from '../support/leads';
import { renderApp, setOnline } from '../support/render';
import {
  click,
  expectIn,
  expectItems,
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
import { storedLeads, submission } from '../support/submissions';

const MARIA = { name: 'Maria Teste', phone: '(11) 98765-4321', email: 'maria@example.com' };
const JOAO = { name: 'João Exemplo', phone: MARIA.phone };
const LATER = { captured_at: '2025-06-26T15:00:00Z', created_at: '2025-06-26T15:00:00Z' };

const storedWork = async (backend) =>
  (await storedLeads(backend)).find(({ data, person_id }) => data.name === MARIA.name && !person_id)
    .work;
const expectTimeline = (text) => expectIn('region', 'Histórico', text);
const hire = (backend, fullName, email) => backend.createUser({ email, fullName, role: 'sales' });

async function openMaria(backend, work = {}) {
  await openInbox(backend, [lead(MARIA, { work })]);
  await openLead(MARIA.name);
}

async function logCall() {
  await dial();
  await press('Falei');
  await press('Registrar');
  await expectText('Conversa registrada');
}

describe('someone at "Reunião" who writes again', () => {
  /** Opens the queue at the id of their second lead. */
  async function writeAgain(backend) {
    await storeLeads(backend, [lead({ ...MARIA, city: 'Santos' }, { work: { stage: 'meeting' } })]);
    const again = submission({ ...MARIA, phone: '(21) 99876-5432', occupation: 'Dentista' });
    await backend.client().rpc('submit_forms', { batch: JSON.stringify([again]) });
    await openAdmin(backend, `/admin/leads?view=queue&lead=${again.id}`);
    await expectRows([/ 1$/, /Maria Teste(?=.*Reunião)(?=.*Escreveu de novo)/]);
  }

  test('is one row, with all their answers, and is news until "Já vi"', async ({ backend }) => {
    await writeAgain(backend);
    await expectIn('region', 'Dados', /(?=.*Santos)(?=.*Dentista)/);
    await press('Já vi', await detail());
    await expectRows([/^Sem próximo passo 1$/, /^(?!.*Escreveu de novo).*Maria Teste.*Reunião/]);
  });

  test('is no longer news once that lead is split off', async ({ backend }) => {
    await writeAgain(backend);
    await press('É outra pessoa', (await region('Histórico')).querySelector('details[open]'));
    await expectRows([/^Novos 1$/, /Maria Teste.*Novo/, /^Sem próximo passo 1$/, /Reunião/]);
  });

  test('has the other phone offered, and leaves the queue with a call', async ({ backend }) => {
    await writeAgain(backend);
    const number = async () => (await find('link', 'Ligar', await detail())).href;
    expect(await number()).toBe('tel:+5511987654321');
    await press(/^Usar .*99876-5432/);
    await pressInDialog('Usar');
    await expect.poll(number).toBe('tel:+5521998765432');
    expect(screen.queryByRole('button', { name: /^Usar / })).toBeNull();
    await logCall();
    await expectText('Sua fila está em dia');
    await expectSync('Sincronizado');
    expect(await storedWork(backend)).toMatchObject({ stage: 'meeting', news: null });
  });
});

describe('people who share a contact', () => {
  const storedPeople = (backend) =>
    backend.query('select from form_submissions where person_id is null');

  test('are marked, joined after a question, and parted again either way', async ({ backend }) => {
    async function expectPeople(count) {
      await expectTotal(count);
      await expectSync('Sincronizado');
      expect(await storedPeople(backend)).toHaveLength(count);
    }
    await openInbox(backend, [lead(MARIA), lead(JOAO, LATER)]);
    expect(await screen.findAllByRole('img', { name: 'Contato em comum' })).toHaveLength(2);
    await openLead(MARIA.name);
    await press('Juntar: João Exemplo');
    await pressInDialog('Juntar');
    await expectPeople(1);
    await press(/^Desfazer: Lead de João Exemplo juntado/);
    await expectPeople(2);

    await press('Juntar: João Exemplo');
    await pressInDialog('Juntar');
    await expectPeople(1);
    const arrival = (await within(await region('Histórico')).findByText(JOAO.name)).closest('li');
    await userEvent.click(within(arrival).getByText('O que foi enviado'));
    await press('É outra pessoa', arrival);
    await expectPeople(2);
    await expectRows([/João Exemplo/, /Maria Teste/]);

    await press('Desfazer: Separado de João Exemplo');
    await pressInDialog('Juntar');
    await expectPeople(1);
    expect(within(await region('Histórico')).queryByText(/Separado de Maria/)).toBeNull();
  });

  test('are neither joined nor split by a seller', async ({ backend }) => {
    const first = lead(MARIA);
    await storeLeads(backend, [first, lead(MARIA, LATER), lead(JOAO, LATER)]);
    const seller = await hire(backend, 'Vendedor Teste', 'vendas@example.com');
    await openAdmin(backend, `/admin/leads?lead=${first.id}`, seller);
    await expectIn('region', 'Mesmo telefone ou e-mail', /um administrador pode juntar.*João/);
    await expectTimeline(/Lead recebido.*Lead recebido/);
    expect(screen.queryByRole('button', { name: /Juntar|É outra pessoa/ })).toBeNull();
  });
});

test('a note that is taken back stays, struck through', async ({ backend }) => {
  await openMaria(backend);
  await fill(labelled('Nova nota'), 'Era de outra ficha');
  await press('Adicionar nota');
  await expectTimeline(/Era de outra fichaadmin@example.com · [^·]+Lead recebido/);
  await press('Retirar nota');
  await pressInDialog('Retirar nota');
  await expectItems('region', 'Histórico', [/^Era de outra ficha.*Retirado/, /^Lead recebido/]);
  expect(screen.getByText('Era de outra ficha')).toHaveClass('line-through');
  expect(screen.queryByRole('button', { name: 'Retirar nota' })).toBeNull();
});

test('a stage that this build does not know is shown, and survives a call', async ({ backend }) => {
  await openMaria(backend, { stage: 'visita' });
  await expectRows([/Maria Teste.*visita/]);
  expect(await labelled('Etapa', await detail())).toHaveDisplayValue('visita');
  await logCall();
  await expect
    .poll(() => storedWork(backend))
    .toMatchObject({ stage: 'visita', nextAction: expect.any(String) });
});

test("a conflict names the person and the contested field, and the server's side keeps the calls", async ({
  backend,
}) => {
  const theirs = addDays(dayOf(Date.now()), 9);
  await openMaria(backend);
  setOnline(false);
  for (const pending of ['1 pendente', '2 pendentes']) {
    await logCall();
    await expectSync(`Offline · ${pending}`);
  }
  await backend.query(`update form_submissions set work = $1`, [{ nextAction: theirs }]);
  setOnline(true);
  await expectSync('Conflito');
  const panel = await openSyncPanel();
  await expectText('Maria Teste › Próximo passo', panel);
  const mine = await find('group', 'Sua versão', panel);
  expect(mine).toHaveTextContent('Próximo passo');
  expect(mine).not.toHaveTextContent(/Etapa|Responsável|Ligação|Primeira tentativa/);

  await press('Usar a do servidor', panel);
  await press('Fechar', panel);
  await expectSync('Sincronizado');
  expect(await storedWork(backend)).toMatchObject({ stage: 'contacted', nextAction: theirs });
  await expectTimeline(/Não aplicado \(Próximo passo/);
  await expectTimeline(/Ligação: Falei.*Ligação: Falei/);
});

test("a colleague's later change says that it was overruled", async ({ backend }) => {
  await openMaria(backend);
  setOnline(false);
  await logCall();
  await expectSync('Offline · 1 pendente');
  await backend.query(`update form_submissions set work = '{"nextAction": "2099-01-02"}'`);
  setOnline(true);
  await expectSync('Conflito');
  const panel = await openSyncPanel();
  await press('Manter a minha', panel);
  await press('Fechar', panel);
  await expectSync('Sincronizado');
  await expectTimeline(/02\/01\/2099Automático[^A-Z]*Prevaleceu outro valor(?!.*Prevaleceu)/);
});

test("a seller who types in a colleague's person is told who and whose, once", async ({
  backend,
}) => {
  const colleague = await hire(backend, 'Outra Vendedora', 'outra@example.com');
  await storeLeads(backend, [lead(MARIA, { work: { owner_id: colleague.id } })]);
  await openAdmin(backend, '/admin', await hire(backend, 'Vendedor Teste', 'vendas@example.com'));
  await expectSync('Sincronizado');
  await press('Novo lead');
  await fill(labelled('Nome'), MARIA.name);
  await fill(labelled('Telefone'), MARIA.phone);
  await fill(labelled('Nota'), 'Ligou para a loja');
  await pressInDialog('Salvar');
  const told = /Este lead é de Outra Vendedora\. O que você registrou chegou/;
  await expectText(told);
  await expectTotal(0);
  await openSyncPanel();
  await expectItems('dialog', 'Sincronização', [/^Maria Teste.*é de Outra Vendedora/]);
  expect(await backend.query(`select data from activities where kind = 'note'`)).toEqual([
    { data: { text: 'Ligou para a loja' } },
  ]);
});

test("the dashboard names those whom a removed member's unsent work was about, until it is seen", async ({
  backend,
}) => {
  const work = { news: 'unsent', newsAt: LATER.created_at };
  await storeLeads(backend, [lead(MARIA, { work }), lead({ name: JOAO.name })]);
  await openAdmin(backend, '/admin');
  const notice = (await screen.findByText('Faltam registros sobre 1 lead')).parentElement;
  expect(textsOf('link', notice)).toEqual([MARIA.name]);
  await click('link', MARIA.name, notice);
  await press('Já vi', await detail());
  await expect.poll(() => storedWork(backend)).toMatchObject({ news: null });
  await renderApp('/admin');
  await expectText(JOAO.name);
  expect(screen.queryByText(/Faltam registros/)).toBeNull();
});
