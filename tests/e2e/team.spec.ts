import { addDays, dayOf } from '../../src/domain/formats/time';
import { expectSync, openSyncPanel, press, storeContents, syncNow } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { lead, storeLeads } from '../support/leads';
import { expectAccessible, offlineReady, openAsAdmin, visit } from '../support/page';

test.use({ serviceWorkers: 'block' });

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

async function call(page, name) {
  await page.getByRole('list', { name: 'Leads' }).getByRole('button', { name }).tap();
  const link = page.getByRole('link', { name: 'Ligar' });
  // There is no dialler here.
  await link.evaluate((anchor) =>
    anchor.addEventListener('click', (event) => event.preventDefault()),
  );
  await link.tap();
}

async function logCall(page) {
  for (const name of ['Falei', 'Amanhã']) {
    const button = page.getByRole('button', { name, exact: true });
    await expect(button).toBeInViewport({ ratio: 1 });
    await button.tap();
  }
}

test('an invited seller logs a call offline in two taps, and a colleague who claimed it too is told', async ({
  page,
  backend,
  newVisitor,
  errors,
}) => {
  await storeLeads(backend, [
    lead({ name: 'Teste Primeiro', phone: '11987654321' }),
    lead({ name: 'Teste Segundo' }, { captured_at: '2025-06-26T15:00:00Z' }),
  ]);
  const [phone, rival] = [
    await newVisitor({ ...PHONE, serviceWorkers: 'allow' }),
    await newVisitor(PHONE),
  ];

  await test.step('the admin invites, and the seller joins on a phone', async () => {
    await openAsAdmin(page, backend, '/admin/team');
    await press(page, 'Convidar');
    await page.getByLabel('Email').fill('vendas@example.com');
    await press(page, 'Criar convite');
    await visit(phone, await page.getByLabel('Link do convite').inputValue());
    await press(page, 'Fechar');
    await expectAccessible(page, [360, 1440]);
    await phone.locator('[name=fullName]').fill('Vendedor Teste');
    for (const name of ['password', 'confirmPassword'])
      await phone.locator(`[name=${name}]`).fill('senha-de-vendas');
    await press(phone, 'Entrar para a equipe');
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Minha fila');
    await Promise.all([offlineReady(phone), expectSync(phone, 'Sincronizado')]);
    await expectAccessible(phone);
  });

  await test.step('both call offline, and one phone reloads the page meanwhile', async () => {
    await openAsAdmin(
      rival,
      backend,
      '/admin',
      await backend.createUser({ email: 'outro@example.com', role: 'sales' }),
    );
    await expectSync(rival, 'Sincronizado');
    await rival.getByText('Teste Primeiro').waitFor();
    for (const seller of [phone, rival]) {
      await seller.context().setOffline(true);
      await call(seller, 'Teste Primeiro');
    }
    await phone.reload();
    await phone.getByText('Como foi a ligação?').waitFor();
    await expectAccessible(phone);
    for (const seller of [phone, rival]) {
      await logCall(seller);
      await press(seller.getByRole('dialog', { name: 'Teste Segundo' }), 'Fechar');
      await expectSync(seller, 'Offline · 1 pendente');
    }
  });

  await test.step('the first to sync owns the lead', async () => {
    await phone.context().setOffline(false);
    await expectSync(phone, 'Sincronizado');
    await rival.context().setOffline(false);
    await expect(await openSyncPanel(rival)).toContainText('Este lead agora é de Vendedor Teste');
    expect(JSON.stringify(await storeContents(rival))).not.toContain('Teste Primeiro');

    await visit(page, '/admin/leads');
    await syncNow(page);
    await page.getByRole('button', { name: /Teste Primeiro.*Contatado.*Vendedor Teste/ }).click();
    await expect(page.getByLabel('Próxima ação', { exact: true })).toHaveValue(
      addDays(dayOf(Date.now()), 1),
    );
    await expect(page.getByRole('region', { name: 'Histórico' })).toContainText(
      /Ligação: Falei\s*Vendedor Teste/,
    );
  });
  expect(errors).toEqual([]);
});
