import { expectSync, expireToken, openSection, press } from '../support/admin';
import { box, save } from '../support/editor';
import { expect, test } from '../support/fixtures';
import { detail, openInbox, openLead } from '../support/inbox';
import { insertLeads } from '../support/leads';
import { visit } from '../support/page';
import { published } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

test('the panel opens offline on an expired token, and a public page sends its edits', async ({
  page,
  context,
  backend,
}) => {
  await insertLeads(backend, 1);
  await openInbox(page, backend, 1);
  await expect(page.getByText('Pronto para abrir sem internet')).toBeVisible({ timeout: 60_000 });
  await context.setOffline(true);
  await openLead(page, 'Visitante Teste 1');
  await page.getByLabel('Nova nota').fill('Pediu retorno');
  await press(page, 'Adicionar nota');
  await expectSync(page, 'Offline · 1 pendente');

  await expireToken(page, backend);
  await page.reload();
  await expect(detail(page)).toContainText('Pediu retorno');
  // Scripts that this page has not needed yet, and a worker, come from the offline copy.
  await press(detail(page), 'Fechar');
  await press(page, 'Mais');
  await page.getByRole('menuitem', { name: 'Importar' }).click();
  await page.getByLabel('cole as linhas').fill('Segunda\t(11) 98765-0002');
  await expect(page.getByRole('button', { name: 'Importar 1 lead' })).toBeVisible();
  await openSection(page, 'Formulários');
  await box(page, 'Texto do botão de envio').fill('Editado no avião');
  await save(page);
  await expectSync(page, 'Offline · 2 pendentes');

  await visit(page, '/termos');
  await context.setOffline(false);
  await expect
    .poll(() => published(backend, 'forms/contact'))
    .toEqual({ submitButtonText: 'Editado no avião' });
  await expect
    .poll(async () => JSON.stringify(await storedLeads(backend)))
    .toContain('Pediu retorno');
});
