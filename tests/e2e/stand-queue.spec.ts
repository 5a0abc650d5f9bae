import { expect, test } from '../support/fixtures';
import { received, saved, sendLead } from '../support/forms';
import { expectAccessible, offlineReady, openAsAdmin, visit } from '../support/page';
import { attract, button, lock, openKiosk, TABLET, unlock } from '../support/stand';
import { storedLeads } from '../support/submissions';

/** A browser whose camera sees the JPEG at `picture`, as it is when the camera opens. */
const seeing = (picture) => ({
  args: ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${picture}`],
  permissions: ['camera'],
});

const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  serviceWorkers: 'block',
};

/** Sends the site's form with no signal, and photographs the code that the phone then shows. */
async function showCode(phone, name, picture) {
  await visit(phone, '/?utm_source=anuncio');
  const fetched = phone.waitForResponse(/form-extras/);
  await phone.locator('[name=name]').fill(name);
  await (await fetched).finished();
  await phone.waitForLoadState('networkidle');
  await phone.context().setOffline(true);
  await sendLead(phone, { name });
  await phone.getByRole('button', { name: /Entregar no estande/ }).click();
  await expect(phone.getByRole('img', { name: 'Código QR do seu contato' })).toBeInViewport({
    ratio: 1,
  });
  await phone.screenshot({ path: picture, type: 'jpeg', quality: 60 });
}

test('offline, a tablet takes a queue at four taps each, rates it, and carries a lead from a phone', async ({
  newDevice,
  newVisitor,
  backend,
}, testInfo) => {
  const picture = testInfo.outputPath('camera.mjpeg');
  const device = await newDevice({ ...TABLET, ...seeing(picture) });
  const page = await device.open();
  await openKiosk(page, 'Balcão 1');
  await offlineReady(page);
  await device.context.setOffline(true);
  await page.evaluate(() => addEventListener('pointerdown', () => (window.taps += 1), true));
  const names = ['Primeira', 'Segunda', 'Terceira'];

  for (const [at, name] of names.entries()) {
    await page.evaluate(() => (window.taps = 0));
    await attract(page).tap();
    await button(page, 'Quero Prime').tap();
    await page.keyboard.type(`${name} Visitante`);
    await page.getByRole('textbox', { name: 'WhatsApp' }).tap();
    await page.keyboard.type(`1198765432${at}`);
    await button(page, 'Quero ser um franqueado').tap();
    await expect(saved(page)).toBeVisible();
    expect(await page.evaluate(() => window.taps)).toBe(4);
    await button(page, 'Concluir').click();
  }

  const phone = await newVisitor(PHONE);
  await showCode(phone, 'Quarta Visitante', picture);
  await unlock(page);
  await button(page, 'Ler código QR').click();
  const ratings = { Primeira: 'Quente', Segunda: 'Morno', Terceira: 'Frio', Quarta: 'Quente' };
  await expect(page.getByRole('listitem', { name: 'Quarta' })).toBeVisible();
  for (const [name, rating] of Object.entries(ratings)) {
    await button(page.getByRole('listitem', { name }), rating).click();
  }
  await lock(page);

  await test.step('the tablet reconnects before the phone', async () => {
    await device.context.setOffline(false);
    await expect.poll(() => storedLeads(backend)).toHaveLength(4);
    await phone.context().setOffline(false);
    await expect(received(phone)).toBeVisible();
    const leads = (await storedLeads(backend)).sort((a, b) =>
      a.captured_at.localeCompare(b.captured_at),
    );
    expect(leads.map(({ data, rating }) => `${data.name} ${rating.temperature}`)).toEqual([
      'Primeira Visitante hot',
      'Segunda Visitante warm',
      'Terceira Visitante cold',
      'Quarta Visitante hot',
    ]);
    expect(leads[3]).toMatchObject({
      event_id: 'expo-abf-2025',
      context: { utm_source: 'anuncio' },
    });
  });
});

test("offline, a consultant's phone types one lead and carries another, whose phone reconnects first", async ({
  newDevice,
  newVisitor,
  backend,
}, testInfo) => {
  const picture = testInfo.outputPath('camera.mjpeg');
  const seller = await backend.createUser({
    email: 'vendas@example.com',
    fullName: 'Vendedor Teste',
    role: 'sales',
  });
  const device = await newDevice({ viewport: PHONE.viewport, ...seeing(picture) });
  const page = await device.open();
  await openAsAdmin(page, backend, '/admin/leads?view=queue', seller);
  await offlineReady(page);
  await device.context.setOffline(true);
  const phone = await newVisitor(PHONE);
  await showCode(phone, 'Segunda Visitante', picture);

  await button(page, 'Modo consultor').click();
  await expect(page.getByLabel('Nome')).toBeFocused();
  await page.keyboard.type('Primeira Visitante');
  await page.getByLabel('Telefone').fill('21 98765-4321');
  await button(page, 'Quente').click();
  await page.getByLabel('Nota').fill('Volta amanhã');
  await page.goBack();
  await button(page, 'Modo consultor').click();
  await expectAccessible(page);
  await button(page, 'Salvar e próximo').dblclick();
  await expect(page.getByText('1 lead salvo agora')).toBeVisible();
  await expect(page.getByLabel('Nome')).toHaveValue('');
  await button(page, 'Ler código QR').click();
  await expect(page.getByText('Lido do código')).toBeVisible();
  await button(page, 'Morno').click();
  await button(page, 'Salvar e próximo').click();
  await expect(page.getByText('2 leads salvos agora')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('list', { name: 'Leads' })).toContainText(
    /Primeira.*Segunda|Segunda.*Primeira/,
  );

  await phone.context().setOffline(false);
  await expect(received(phone)).toBeVisible();
  await device.context.setOffline(false);
  const taken = (name, temperature) => ({
    data: { name },
    event_id: 'expo-abf-2025',
    work: { owner_id: seller.id, temperature },
  });
  await expect
    .poll(async () =>
      (await storedLeads(backend)).sort((a, b) => a.data.name.localeCompare(b.data.name)),
    )
    .toMatchObject([taken('Primeira Visitante', 'hot'), taken('Segunda Visitante', 'warm')]);
  expect(JSON.stringify(await storedLeads(backend))).toContain('Volta amanhã');
});
