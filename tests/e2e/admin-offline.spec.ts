import {
  expectSync,
  expireToken,
  openSyncPanel,
  press,
  storeContents,
  syncNow,
} from '../support/admin';
import { box, save } from '../support/editor';
import { expect, test } from '../support/fixtures';
import { detail, expectTotal, openInbox, openLead, openView, rows } from '../support/inbox';
import { insertLeads, lead, storeLeads } from '../support/leads';
import { offlineReady, openAsAdmin, visit } from '../support/page';
import { published } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

async function addNote(page, text) {
  await page.getByLabel('Nova nota').fill(text);
  await page.getByRole('button', { name: 'Adicionar nota' }).click();
  await expect(page.getByLabel('Nova nota')).toHaveValue('');
}

async function reconnect(page) {
  await page.context().setOffline(false);
  await expectSync(page, 'Sincronizado');
}

test('the panel opens offline on an expired token, and a public page sends its edits', async ({
  page,
  context,
  backend,
}) => {
  await insertLeads(backend, 1);
  await openAsAdmin(page, backend, '/admin/forms');
  await expectSync(page, 'Sincronizado');
  await offlineReady(page);

  await context.setOffline(true);
  await expireToken(page, backend);
  await page.reload();
  await expect(page.getByText('Visitante Teste 1')).toBeVisible();
  await box(page, 'Texto do botão de envio').fill('Editado no avião');
  await save(page);
  await expectSync(page, 'Offline · 1 pendente');
  await expect((await openSyncPanel(page)).getByRole('listitem')).toContainText(
    'Formulário de contato › Texto do botão de envio',
  );

  await visit(page, '/admin/leads');
  await openLead(page, 'Visitante Teste 1');
  await addNote(page, 'Pediu retorno');
  await page.reload();
  await expect(detail(page)).toContainText('Pediu retorno');

  await visit(page, '/termos');
  await context.setOffline(false);
  await expect
    .poll(() => published(backend, 'forms/contact'))
    .toEqual({ submitButtonText: 'Editado no avião' });
});

test("two admins' offline notes both survive, but none brings an erased lead back", async ({
  backend,
  newVisitor,
}) => {
  const [kept, erased] = [lead({ name: 'Teste Um' }), lead({ name: 'Teste Titular' })];
  await storeLeads(backend, [kept, erased]);
  const colleague = { email: 'dois@example.com', fullName: 'Consultor Dois', admin: true };
  const admins = [];
  for (const user of [undefined, await backend.createUser(colleague)]) {
    const admin = await newVisitor({ serviceWorkers: 'block' });
    await openInbox(admin, backend, 2, user);
    await openLead(admin, 'Teste Um');
    await admin.context().setOffline(true);
    admins.push(admin);
  }
  const [first, second] = admins;

  await test.step('both write a note, and one is still typing when they reconnect', async () => {
    await detail(first).getByLabel('Próxima ação').fill('2025-07-01');
    await addNote(first, 'Pediu retorno');
    await addNote(second, 'Tem sócio');
    await second.getByLabel('Nova nota').fill('Ainda escrevendo');
    await reconnect(first);
    await reconnect(second);
    await syncNow(first);
    for (const admin of admins) {
      await expect(
        admin.getByRole('region', { name: 'Histórico' }).getByRole('listitem'),
      ).toHaveText([
        /^Tem sócioConsultor Dois/,
        /^Pediu retornoadmin@example.com/,
        /^Contato recebido/,
      ]);
    }
    await expect(second.getByLabel('Nova nota')).toHaveValue('Ainda escrevendo');
    await openView(second, 'Para hoje');
    await expect(rows(second)).toHaveText([/Teste Um/]);
    await openView(second, 'Todos');
  });

  await test.step('erasing holds against a stale note and a replayed submission', async () => {
    await second.context().setOffline(true);
    await openLead(second, 'Teste Titular');
    await addNote(second, 'O titular pediu retorno');
    await openLead(first, 'Teste Titular');
    await press(detail(first), 'Excluir definitivamente');
    await press(first.getByRole('dialog'), 'Excluir definitivamente');
    await expect.poll(() => storedLeads(backend)).toMatchObject([{ id: kept.id }]);
    const replay = await backend.client().rpc('submit_forms', { batch: JSON.stringify([erased]) });
    expect(replay.error).toBeNull();
    await second.context().setOffline(false);
    await expectSync(second, 'Precisa de atenção');
    const panel = await openSyncPanel(second);
    await expect(panel).toContainText('esta alteração foi junto');
    await panel.getByRole('button', { name: /^Dispensar/ }).click();
    await press(panel, 'Fechar');
    await expect(detail(second)).toContainText('Este lead não está neste aparelho');
    for (const admin of admins) {
      await expectTotal(admin, 1);
      await expectSync(admin, 'Sincronizado');
      expect(JSON.stringify(await storeContents(admin))).not.toMatch(/titular/i);
    }
    expect(await storedLeads(backend)).toMatchObject([
      { id: kept.id, work: { nextAction: '2025-07-01' } },
    ]);
  });
});
