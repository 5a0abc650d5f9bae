import encodeQR from 'qr';
import { packLead } from '../../src/domain/stand/hand-over';
import { expectSync, press, reconnect } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { lead, storeLeads } from '../support/leads';
import { DIALOG, expectAccessible, openAsAdmin } from '../support/page';
import { storedLeads, submission } from '../support/submissions';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, serviceWorkers: 'block' });

/** Runs in the page: its camera sees a code with these rows of dark and light modules. */
function pointCameraAt(rows) {
  const side = rows.length * 4;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d');
  navigator.mediaDevices.getUserMedia = async () => {
    const stream = canvas.captureStream();
    rows.forEach((row, y) =>
      row.forEach((dark, x) => {
        context.fillStyle = dark ? 'black' : 'white';
        context.fillRect(x * 4, y * 4, 4, 4);
      }),
    );
    return stream;
  };
}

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
  for (const name of ['Falei', 'Registrar']) {
    const button = page.getByRole('button', { name, exact: true });
    await expect(button).toBeInViewport({ ratio: 1 });
    await button.tap();
  }
}

test("offline, a seller's phone logs a call in two taps, types one lead and carries another", async ({
  page,
  server,
  backend,
  errors,
}) => {
  await storeLeads(backend, [
    lead({ name: 'Teste Primeiro', phone: '11987654321' }),
    lead({ name: 'Teste Segundo' }, { captured_at: '2025-06-26T15:00:00Z' }),
  ]);
  const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  await openAsAdmin(page, backend, '/admin/leads?view=queue', seller);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Leads');
  await expectSync(page, 'Sincronizado');
  await expectAccessible(page);
  server.cutBackend();

  await test.step('the call is logged, though the page reloads meanwhile', async () => {
    await call(page, 'Teste Primeiro');
    await page.reload();
    await page.getByText('Como foi a ligação?').waitFor();
    await expectAccessible(page, undefined, DIALOG);
    await logCall(page);
    await press(page.getByRole('dialog', { name: 'Teste Primeiro' }), 'Fechar');
    await expectSync(page, 'Offline · 1 pendente');
  });

  await test.step('at a fair, typing outlasts Back, and a double tap saves once', async () => {
    await press(page, 'Novo lead');
    await expect(page.getByLabel('Nome')).toBeFocused();
    await page
      .getByRole('dialog')
      .getByLabel('Origem')
      .selectOption({ label: 'Feira: ABF Expo 2025' });
    await page.getByLabel('Nome').focus();
    await page.keyboard.insertText('Visitante Digitado');
    await page.getByLabel('Telefone').fill('21 98765-4321');
    await press(page, 'Quente');
    await page.getByLabel('Nota').fill('Volta amanhã');
    await page.goBack();
    await press(page, 'Novo lead');
    await expectAccessible(page, undefined, DIALOG);
    await page.getByRole('button', { name: 'Salvar e próximo' }).dblclick();
    await expect(page.getByText('1 lead salvo agora')).toBeVisible();
    await expect(page.getByLabel('Nome')).toHaveValue('');
  });

  await test.step("the camera reads a lead, whose visitor's phone reconnects first", async () => {
    const shown = submission(
      { name: 'Visitante Lido', phone: '31987654321' },
      { captured_at: new Date().toISOString() },
    );
    await page.evaluate(pointCameraAt, encodeQR(packLead(shown), 'raw', { border: 8 }));
    await press(page, 'Ler código QR');
    await expect(page.getByText('Lido do código')).toBeVisible();
    await press(page, 'Morno');
    await press(page, 'Salvar e próximo');
    await expect(page.getByText('2 leads salvos agora')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('list', { name: 'Leads' })).toContainText(
      /Digitado.*Lido|Lido.*Digitado/,
    );
    await backend.client().rpc('submit_forms', { batch: JSON.stringify([shown]) });
  });

  await reconnect(page, server);
  await expectSync(page, 'Sincronizado');
  const owner_id = seller.id;
  const leads = (await storedLeads(backend)).sort((a, b) => a.data.name.localeCompare(b.data.name));
  expect(leads).toMatchObject([
    { work: { owner_id, stage: 'contacted', nextAction: expect.any(String) } },
    { data: { name: 'Teste Segundo' } },
    { event_id: 'expo-abf-2025', work: { owner_id, temperature: 'hot' } },
    { event_id: 'expo-abf-2025', work: { owner_id, temperature: 'warm' } },
  ]);
  expect(JSON.stringify(leads[2])).toContain('Volta amanhã');
  expect(errors).toEqual([]);
});
