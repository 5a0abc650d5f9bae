import { readFile } from 'node:fs/promises';
import { expectSync, syncNow } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { openLead } from '../support/inbox';
import { lead, storedNotes, storeLeads } from '../support/leads';
import { DIALOG, expectAccessible, offlineReady, openAsAdmin } from '../support/page';
import { storedLeads } from '../support/submissions';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

test('offline on a phone, an unanswered call takes three taps and a good one with a meeting seven', async ({
  page,
  context,
  backend,
  errors,
}) => {
  await storeLeads(backend, [
    lead({ name: 'Teste Ausente', phone: '11987654321' }),
    lead({ name: 'Teste Animado', phone: '21998765432' }, { captured_at: '2025-06-26T15:00:00Z' }),
  ]);
  const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  await openAsAdmin(page, backend, '/admin/leads?view=queue', seller);
  await expectSync(page, 'Sincronizado');
  await offlineReady(page);
  await context.setOffline(true);
  // There is no dialler here.
  await page.evaluate(() =>
    addEventListener('click', (event) => event.target.closest('a') && event.preventDefault()),
  );
  const drawer = page.locator(DIALOG);
  const button = (name) => drawer.getByRole('button', { name, exact: true });
  const call = drawer.getByRole('link', { name: 'Ligar' });
  let taps = 0;
  /** Nothing that is tapped has to be scrolled to. */
  async function tap(...controls) {
    for (const control of controls) {
      await expect(control).toBeInViewport({ ratio: 1 });
      await control.tap();
      taps += 1;
    }
  }

  await openLead(page, 'Teste Ausente');
  for (const label of ['Etapa', 'Responsável', 'Próximo passo'])
    await expect(drawer.getByLabel(label, { exact: true })).toBeInViewport({ ratio: 1 });
  await tap(call, button('Não atendeu'), button('Registrar'));
  await expect(drawer.getByRole('heading', { name: 'Teste Animado' })).toBeVisible();
  expect(taps).toBe(3);

  taps = 0;
  await tap(call, button('Falei'), drawer.getByLabel('Nova nota'));
  await page.keyboard.type('Quer abrir com a irmã');
  const days = drawer.getByRole('group', { name: 'Próximos dias' }).getByRole('button');
  await tap(button('Reunião'), days.last(), button('14h'));
  await expectAccessible(page, [360], DIALOG);
  await tap(button('Registrar'));
  await expect(drawer.getByLabel('Próximo passo', { exact: true })).toHaveText(/Reunião.*14:00/);
  expect(taps).toBe(7);

  const download = page.waitForEvent('download');
  await button('Baixar para o calendário').tap();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/DTSTART:\d{8}T170000Z/);
  await expectAccessible(page, [360], DIALOG);

  await context.setOffline(false);
  await syncNow(page);
  await expect.poll(() => storedNotes(backend)).toEqual(['Teste Animado: Quer abrir com a irmã']);
  expect((await storedLeads(backend)).map(({ work }) => work)).toMatchObject([
    { owner_id: seller.id, nextAction: expect.any(String) },
    { stage: 'meeting', meeting: 'scheduled', meetingTime: '14:00' },
  ]);
  expect(errors).toEqual([]);
});
