import { expectSync, storeContents, syncNow } from '../support/admin';
import { expect, test } from '../support/fixtures';
import {
  choose,
  detail,
  downloaded,
  expectTotal,
  openInbox,
  openLead,
  openView,
  rows,
} from '../support/inbox';
import { lead, storeLeads } from '../support/leads';
import { offlineReady } from '../support/page';
import { storedLeads } from '../support/submissions';

async function twoAdmins({ page, backend, newVisitor }, leads) {
  await storeLeads(backend, leads);
  const user = { email: 'dois@example.com', fullName: 'Consultor Dois', admin: true };
  const other = await newVisitor();
  await openInbox(page, leads.length);
  await openInbox(other, leads.length, await backend.createUser(user));
  return other;
}

async function addNote(page, text) {
  await page.getByLabel('Nova nota').fill(text);
  await page.getByRole('button', { name: 'Adicionar nota' }).click();
  await expect(page.getByLabel('Nova nota')).toHaveValue('');
}

async function reconnect(page) {
  await page.context().setOffline(false);
  await expectSync(page, 'Sincronizado');
}

const dialogButton = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

test('two admins work the same leads offline, and nothing that either recorded is lost', async ({
  page,
  backend,
  newVisitor,
}) => {
  const leads = ['Um', 'Dois', 'Três'].map((name) => lead({ name: `Teste ${name}` }));
  const other = await twoAdmins({ page, backend, newVisitor }, leads);
  await offlineReady(page);
  await Promise.all([page, other].map((admin) => admin.context().setOffline(true)));

  await test.step('a selection is assigned and moved at once', async () => {
    await openView(page, 'Nunca contatados');
    await rows(page).first().getByRole('checkbox').click();
    await rows(page)
      .last()
      .getByRole('checkbox')
      .click({ modifiers: ['Shift'] });
    const selection = page.getByRole('region', { name: 'Leads selecionados' });
    await choose(selection, 'Atribuir', 'Outra pessoa');
    await page.getByLabel('Outra pessoa').fill(' Consultor  Teste ');
    await dialogButton(page, 'Salvar').click();
    await choose(selection, 'Etapa', 'Contatado');
    await expectTotal(page, 0);
    await openView(page, 'Todos');
  });

  await test.step('a lost lead needs its reason', async () => {
    await openLead(page, 'Teste Dois');
    await detail(page).getByLabel('Etapa').selectOption('Perdido');
    await dialogButton(page, 'Salvar').click();
    await expect(page.getByRole('dialog')).toContainText('Escreva de 1 a 120 caracteres');
    await dialogButton(page, 'Desistiu').click();
    await expect(detail(page).getByLabel('Etapa')).toHaveAccessibleDescription('Desistiu');
  });

  await test.step('a contract within 10 days of the COF gets a warning', async () => {
    await openLead(page, 'Teste Três');
    await detail(page).getByLabel('Etapa').selectOption('COF entregue');
    await expect(detail(page)).toContainText('Assinatura a partir de');
    await detail(page).getByLabel('Etapa').selectOption('Contrato');
    await dialogButton(page, 'Marcar mesmo assim').click();
    await expect(detail(page)).toContainText('O contrato tem data anterior a');
    await detail(page).getByLabel('Entrega da COF').fill('2025-06-25');
    await expect(detail(page)).toContainText('Assinatura a partir de 05/07/2025');
    await expect(detail(page)).not.toContainText('O contrato tem data anterior a');
  });

  await test.step('both write a note, and a reload keeps it', async () => {
    await openLead(page, 'Teste Um');
    await detail(page).getByLabel('Próxima ação').fill('2025-07-01');
    await addNote(page, 'Pediu retorno');
    await page.reload();
    await expect(detail(page)).toContainText('Pediu retorno');
    await openLead(other, 'Teste Um');
    await addNote(other, 'Tem sócio');
    await other.getByLabel('Nova nota').fill('Ainda escrevendo');
  });

  await reconnect(page);
  await reconnect(other);
  await syncNow(page);
  for (const admin of [page, other]) {
    await expect(admin.getByRole('region', { name: 'Notas' }).getByRole('listitem')).toHaveText([
      /^Pediu retornoadmin@example.com/,
      /^Tem sócioConsultor Dois/,
    ]);
  }
  await expect(other.getByLabel('Nova nota')).toHaveValue('Ainda escrevendo');
  await openView(other, 'Para hoje');
  await expect(rows(other)).toHaveText([/Teste Um/]);
  const stored = Object.fromEntries(
    (await storedLeads(backend)).map(({ data, work }) => [data.name, work]),
  );
  expect(stored).toMatchObject({
    'Teste Um': { owner: 'Consultor Teste', stage: 'contacted', nextAction: '2025-07-01' },
    'Teste Dois': { owner: 'Consultor Teste', stage: 'lost', lostReason: 'Desistiu' },
    'Teste Três': { owner: 'Consultor Teste', stage: 'contract', cofDate: '2025-06-25' },
  });
});

test('an erased person leaves the server and every device, and a stale one does not bring them back', async ({
  page,
  backend,
  newVisitor,
}) => {
  const phone = '(11) 98765-4321';
  const context = { notice_version: 'abc123', marketing_opt_in: true };
  const first = lead({ name: 'Teste Titular', email: 'titular@example.com', phone }, { context });
  const second = lead(
    { name: 'TESTE TITULAR', phone: '011987654321' },
    { captured_at: '2025-06-24T12:00:00Z' },
  );
  const third = lead(
    { name: 'Teste Abreviado', email: 'TITULAR@example.com' },
    { captured_at: '2025-06-23T12:00:00Z' },
  );
  const colleague = lead({ name: 'Teste Colega', phone });
  const stale = await twoAdmins({ page, backend, newVisitor }, [first, second, third, colleague]);
  await stale.context().setOffline(true);
  await openLead(stale, /Teste Titular/);
  await addNote(stale, 'O titular pediu retorno');

  await test.step("the copy holds the person's submissions and nobody else's", async () => {
    await openLead(page, /Teste Titular/);
    const privacy = page.getByRole('region', { name: 'Dados pessoais (LGPD)' });
    await expect(privacy).toContainText('privacidadeabc123Aceitou receber marketingSim');
    await privacy.getByLabel('Teste Abreviado').check();
    const copy = await downloaded(page, () =>
      privacy.getByRole('button', { name: 'Baixar cópia' }).click(),
    );
    expect(JSON.parse(copy).submissions).toMatchObject([
      { data: first.data, context },
      { data: second.data },
      { data: third.data },
    ]);
  });

  await test.step('erasing holds against a stale note and a replayed submission', async () => {
    await detail(page).getByRole('button', { name: 'Excluir definitivamente' }).click();
    await dialogButton(page, 'Excluir definitivamente').click();
    await expect.poll(() => storedLeads(backend)).toMatchObject([{ id: colleague.id }]);
    const replay = await backend.client().rpc('submit_forms', { batch: JSON.stringify([first]) });
    expect(replay.error).toBeNull();
    await reconnect(stale);
    await expect(detail(stale)).toContainText('Este lead não está neste aparelho');
    for (const admin of [page, stale]) {
      await expectTotal(admin, 1);
      await expectSync(admin, 'Sincronizado');
      expect(JSON.stringify(await storeContents(admin))).not.toMatch(/titular/i);
    }
    expect(await storedLeads(backend)).toMatchObject([{ id: colleague.id }]);
  });

  await test.step('the trash can be restored from, until its 30 days end', async () => {
    await openLead(page, 'Teste Colega');
    await choose(detail(page), 'Mais ações', 'Mover para a lixeira');
    await expectTotal(page, 0);
    await detail(page).getByRole('button', { name: 'Restaurar' }).click();
    await expectTotal(page, 1);
    await choose(detail(page), 'Mais ações', 'Mover para a lixeira');
    await openView(page, 'Lixeira');
    await expectTotal(page, 1);
    await expectSync(page, 'Sincronizado');
    await openLead(page, 'Teste Colega');
    await expect(detail(page)).toContainText(/Será excluído definitivamente em \d/);
    await backend.query(
      `update form_submissions set deleted_at = now() - interval '30 days 1 minute'`,
    );
    await syncNow(page);
    await expect(page.getByText('A lixeira está vazia')).toBeVisible();
    expect(await storedLeads(backend)).toEqual([]);
  });
});
