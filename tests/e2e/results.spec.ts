import { randomUUID } from 'node:crypto';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads, insertStories } from '../../src/host/demo/insert-leads';
import { expectSync } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { lead, storeLeads } from '../support/leads';
import { DIALOG, expectAccessible, openAsAdmin } from '../support/page';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, serviceWorkers: 'block' });

test("an admin enters two campaigns' spend and reads what a contract cost, on results that are accessible and fit any screen", async ({
  page,
  backend,
}) => {
  const leads = exampleLeads(40, Date.now()).map((one) => ({ ...one, id: randomUUID() }));
  await insertLeads(backend, leads);
  await insertStories(backend, leads);
  const captured_at = new Date().toISOString();
  const from = (name, utm_campaign) =>
    lead({ name }, { captured_at, context: { gclid: 'a', utm_campaign } });
  await storeLeads(backend, [
    from('Teste Um', 'Verão'),
    from('Teste Dois', 'Verão'),
    from('Teste Três', 'Inverno'),
  ]);
  await backend.query(
    `update public.sync_state set playbook = '{"goals": {"team": 3, "sellers": {}}}' where true`,
  );
  await openAsAdmin(page, backend, '/admin/results?by=campaign');
  await expectSync(page, 'Sincronizado');

  await page.getByRole('button', { name: 'Lançar gastos' }).click();
  await page.getByRole('textbox', { name: 'Verão' }).fill('R$ 3.000,00');
  await page.getByRole('textbox', { name: 'Inverno' }).fill('800');
  await expectAccessible(page, [360], DIALOG);
  await page.getByRole('button', { name: 'Salvar' }).click();
  const row = (name) => page.getByRole('table', { name: 'Por origem' }).getByRole('row', { name });
  await expect(row('Verão')).toContainText(/Por leadR\$\s1\.500.*Por contrato–/);

  await row('Verão').getByRole('link').click();
  await page.getByRole('button', { name: /^Teste Um/ }).click();
  await page.getByRole('combobox', { name: 'Etapa' }).selectOption('contract');
  await page
    .getByRole('dialog', { name: 'Registrar contrato' })
    .getByLabel('Valor do negócio')
    .fill('45 mil');
  await page.getByRole('button', { name: 'Registrar', exact: true }).click();
  await page.getByRole('button', { name: 'Marcar mesmo assim' }).click();
  await expect
    .poll(() =>
      backend.query(`select from public.form_submissions where work @> '{"dealValue": 45000}'`),
    )
    .toHaveLength(1);
  await page.goto('/admin/results?by=campaign');
  await expect(row('Verão')).toContainText(/Por contratoR\$\s3\.000/);
  await expect(row('Inverno')).toContainText(/GastoR\$\s800.*Por contrato–/);
  await expectAccessible(page, [360, 820, 1440], 'main');
});
