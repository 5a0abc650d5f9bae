import { fireEvent, within } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { ADMIN } from '../support/backend';
import { test } from '../support/connected';
import {
  detail,
  expectDetail,
  expectRows,
  expectTotal,
  openInbox,
  openLead,
  openView,
} from '../support/inbox-screen';
import { lead } from '../support/leads';
import { setOnline } from '../support/render';
import {
  choose,
  deviceContents,
  downloaded,
  expectIn,
  expectSync,
  expectText,
  fill,
  find,
  labelled,
  muteConsole,
  openSection,
  press,
  pressInDialog,
  region,
  select,
  syncNow,
} from '../support/screens';
import { storedLeads } from '../support/submissions';

const inDetail = async (label) => labelled(label, await detail());
const storedWork = async (backend) => (await storedLeads(backend)).map(({ work }) => work);

async function openOnlyLead(backend) {
  await openInbox(backend, [lead({ name: 'Teste Um' })]);
  await openLead('Teste Um');
}

test('offline, a range of leads is assigned and moved at once', async ({ backend }) => {
  const { user } = await openInbox(backend, [lead(), lead(), lead()]);
  setOnline(false);
  const [, ...boxes] = within(await find('table', 'Leads')).getAllByRole('checkbox');
  await user.click(boxes[0]);
  await user.keyboard('{Shift>}');
  await user.click(boxes[2]);
  await user.keyboard('{/Shift}');
  await choose('Atribuir', ADMIN.email, await region('Leads selecionados'));
  await choose('Etapa', 'Contatado', await region('Leads selecionados'));
  await expectRows([/Contatado/, /Contatado/, /Contatado/]);

  setOnline(true);
  const work = { owner: ADMIN.email, owner_id: expect.any(String), stage: 'contacted' };
  await expect.poll(() => storedWork(backend)).toMatchObject([work, work, work]);
});

test('a lost lead needs its reason', async ({ backend }) => {
  await openOnlyLead(backend);
  await select(inDetail('Etapa'), 'Perdido');
  await pressInDialog('Salvar');
  await expectIn('dialog', undefined, 'Escreva de 1 a 120 caracteres');
  await pressInDialog('Desistiu');
  await expect.poll(() => inDetail('Motivo da perda')).toHaveValue('Desistiu');
  await expect
    .poll(() => storedWork(backend))
    .toMatchObject([{ stage: 'lost', lostReason: 'Desistiu' }]);
});

test('a contract within 10 days of the COF gets a warning, and backing out of it keeps the typed value', async ({
  backend,
}) => {
  await openOnlyLead(backend);
  await select(inDetail('Etapa'), 'COF entregue');
  await pressInDialog('Registrar', 'Registrar a entrega da COF');
  await expectDetail('Pode assinar ou pagar a partir de');
  await select(inDetail('Etapa'), 'Contrato');
  await fill(labelled('Valor do negócio', await find('dialog')), '45 mil');
  await pressInDialog('Registrar');
  await pressInDialog('Cancelar', 'Contrato antes do prazo da COF');
  const again = await find('dialog', 'Registrar contrato');
  expect((await labelled('Valor do negócio', again)).value).toMatch(/45\.000/);
  await press('Registrar', again);
  await pressInDialog('Marcar mesmo assim', 'Contrato antes do prazo da COF');
  await expectDetail('O contrato tem data anterior a');
  await press('Alterar a data');
  await fill(labelled('Entrega da COF'), '2025-06-25');
  await pressInDialog('Registrar');
  await expectDetail('Pode assinar ou pagar a partir de 05/07/2025');
  expect(await detail()).not.toHaveTextContent('O contrato tem data anterior a');
  await expect
    .poll(() => storedWork(backend))
    .toMatchObject([{ stage: 'contract', cofDate: '2025-06-25', dealValue: 45_000 }]);
});

test("moving back from the COF keeps its date, and clearing that brings the contract's warning back", async ({
  backend,
}) => {
  await openInbox(backend, [
    lead(
      { name: 'Teste Um' },
      { model_id: 'store', work: { stage: 'cof', cofDate: '2025-06-25' } },
    ),
  ]);
  await openLead('Teste Um');
  await select(inDetail('Etapa'), 'Reunião');
  await pressInDialog('Marcar depois');
  await expect
    .poll(() => storedWork(backend))
    .toEqual([{ stage: 'meeting', cofDate: '2025-06-25' }]);
  await press('Alterar a data');
  await pressInDialog('Apagar a declaração');
  await expectDetail('Entrega da COF: em branco (era “25/06/2025”)');
  await select(inDetail('Etapa'), 'Contrato');
  await pressInDialog('Registrar');
  await find('button', 'Marcar mesmo assim');
});

test('the values that the keyboard passes through are not recorded', async ({ backend }) => {
  const work = { cofDate: '2025-06-25', preContractDate: '2025-08-01' };
  await openInbox(backend, [lead({ name: 'Teste Um' }, { work })]);
  await openLead('Teste Um');
  async function passThrough(label, values) {
    const control = await inDetail(label);
    for (const value of values) {
      fireEvent.keyDown(control, { key: 'ArrowDown' });
      fireEvent.change(control, { target: { value } });
      fireEvent.keyUp(control, { key: 'ArrowDown' });
    }
    fireEvent.blur(control);
  }
  await passThrough('Etapa', ['contacted', 'meeting', 'cof', 'contacted']);
  await passThrough('Pré-contrato ou taxa', [
    '2025-09-01',
    '2025-09-15',
    '0002-10-15',
    '2025-10-15',
  ]);
  await expect
    .poll(() => storedWork(backend))
    .toEqual([{ ...work, stage: 'contacted', preContractDate: '2025-10-15' }]);
  expect(await backend.query('select from private.mutations')).toHaveLength(2);
});

test("the copy holds a person's submissions and nobody else's, and so does the erasure", async ({
  backend,
}) => {
  const phone = '(11) 98765-4321';
  const context = { notice_version: 'abc123', marketing_opt_in: true };
  const first = lead({ name: 'Teste Titular', email: 'titular@example.com', phone }, { context });
  const second = lead(
    { name: 'TESTE TITULAR', phone: '011987654321' },
    { captured_at: '2025-06-26T12:00:00Z' },
  );
  const third = lead(
    { name: 'Teste', email: 'TITULAR@example.com' },
    { captured_at: '2025-06-27T12:00:00Z' },
  );
  const colleague = lead({ name: 'Teste Colega', phone });
  await openInbox(backend, [first, second, third, colleague], 2);
  await openLead('Teste Titular');
  const privacy = await region('Dados pessoais (LGPD)');
  expect(privacy).toHaveTextContent('privacidadeabc123Aceitou receber marketingSim');
  await press('Ver cópia dos dados', privacy);
  const copy = await find('dialog', 'Cópia dos seus dados');
  expect(copy).toHaveTextContent(/Envio 1.*abc123.*Envio 2.*TESTE TITULAR.*Envio 3/);
  expect(copy).not.toHaveTextContent('Colega');
  await press('Fechar', copy);

  await press('Excluir definitivamente', privacy);
  await pressInDialog('Excluir definitivamente');
  await expect.poll(() => storedLeads(backend)).toMatchObject([{ id: colleague.id }]);
  await expectTotal(1);
  await expectSync('Sincronizado');
  await expect.poll(deviceContents).not.toMatch(/titular/i);
});

test('a corrected lead is exported as corrected, and its copy and erasure cover the original too', async ({
  backend,
}) => {
  await openInbox(backend, [lead({ name: 'Teste Um', email: 'errado@example.com' })]);
  await openLead('Teste Um');
  await press('Corrigir dados');
  await fill(labelled('E-mail'), 'certo@example.com');
  await pressInDialog('Salvar');
  await expect.poll(() => storedWork(backend)).toEqual([{ 'contact:email': 'certo@example.com' }]);
  await expectSync('Sincronizado');
  expect(await downloaded(() => choose('Mais', /CSV/))).toContain(';certo@example.com;');
  await press('Ver cópia dos dados');
  const copy = await find('dialog', 'Cópia dos seus dados');
  expect(copy).toHaveTextContent(/Seu cadastro.*certo@example.com.*Envio 1.*errado@example.com/);
  await press('Fechar', copy);

  await press('Excluir definitivamente', await region('Dados pessoais (LGPD)'));
  await pressInDialog('Excluir definitivamente');
  await expect.poll(deviceContents).not.toMatch(/errado|certo/);
  expect(await storedLeads(backend)).toEqual([]);
});

test('the trash can be restored from, until its 30 days end', async ({ backend }) => {
  await openOnlyLead(backend);
  await choose('Mais ações', 'Mover para a lixeira', await detail());
  await expectTotal(0);
  await press('Restaurar', await detail());
  await expectTotal(1);
  await choose('Mais ações', 'Mover para a lixeira', await detail());
  await expectTotal(0);
  await openView(/Lixeira/);
  await expectTotal(1);
  await openLead('Teste Um');
  await expectDetail(/Será excluído definitivamente em \d/);
  await expect.poll(() => storedLeads(backend)).toMatchObject([{ deleted_at: expect.any(String) }]);
  await expectSync('Sincronizado');
  await backend.query(
    `update form_submissions set deleted_at = now() - interval '30 days 1 minute'`,
  );
  syncNow();
  await expectText('A lixeira está vazia');
  expect(await storedLeads(backend)).toEqual([]);
});

test('a store that cannot be read says so, and can be tried again', async ({ backend }) => {
  await openInbox(backend, [lead()]);
  await expectSync('Sincronizado');
  await openSection(/Mídia/);
  await region('Imagens');
  muteConsole();
  const read = vi.spyOn(IDBObjectStore.prototype, 'getAllKeys').mockImplementation(() => {
    throw new DOMException('Disk error', 'UnknownError');
  });
  await openSection('Leads');
  await expectText(/Não foi possível ler os leads/);
  read.mockRestore();
  await press('Tentar de novo');
  await expectTotal(1);
});
