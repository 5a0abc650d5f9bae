import { reconnect } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { received, saved, sendLead } from '../support/forms';
import { visit } from '../support/page';
import { attract, button, lock, openKiosk, TABLET, unlock } from '../support/stand';
import { storedLeads } from '../support/submissions';

/** A browser whose camera sees the JPEG at `picture`, as it is when the camera opens. */
const seeing = (picture) => ({
  args: [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${picture}`,
  ],
  permissions: ['camera'],
});

const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  serviceWorkers: 'block',
};

/** Sends the site's form with no signal, and photographs the code that the phone then shows. */
async function showCode(phone, name, picture) {
  await visit(phone, '/modelo-office?utm_source=anuncio');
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
  server,
  backend,
}, testInfo) => {
  const picture = testInfo.outputPath('camera.mjpeg');
  const device = await newDevice({ ...TABLET, ...seeing(picture), serviceWorkers: 'block' });
  const page = await device.open();
  await openKiosk(page, 'Balcão 1');
  server.cutBackend();
  await page.evaluate(() => addEventListener('pointerdown', () => (window.taps += 1), true));
  const names = ['Primeira', 'Segunda'];

  for (const [at, name] of names.entries()) {
    await page.evaluate(() => (window.taps = 0));
    await attract(page).tap();
    await button(page, 'Quero Prime').tap();
    await page.keyboard.insertText(`${name} Visitante`);
    await page.getByRole('textbox', { name: 'WhatsApp' }).tap();
    await page.keyboard.type(`1198765432${at}`);
    await button(page, 'Quero ser um franqueado').tap();
    await expect(saved(page)).toBeVisible();
    expect(await page.evaluate(() => window.taps)).toBe(4);
    await button(page, 'Concluir').click();
  }

  const phone = await newVisitor(PHONE);
  await showCode(phone, 'Terceira Visitante', picture);
  await unlock(page);
  await button(page, 'Ler código QR').click();
  const ratings = { Primeira: 'Quente', Segunda: 'Morno', Terceira: 'Frio' };
  await expect(page.getByRole('listitem', { name: 'Terceira' })).toBeVisible();
  for (const [name, rating] of Object.entries(ratings)) {
    await button(page.getByRole('listitem', { name }), rating).click();
  }
  await lock(page);

  await test.step('the tablet reconnects before the phone', async () => {
    await reconnect(page, server);
    await expect.poll(() => storedLeads(backend)).toHaveLength(3);
    await phone.context().setOffline(false);
    await expect(received(phone)).toBeVisible();
    const leads = (await storedLeads(backend)).sort((a, b) =>
      a.captured_at.localeCompare(b.captured_at),
    );
    expect(leads.map(({ data, rating }) => `${data.name} ${rating.temperature}`)).toEqual([
      'Primeira Visitante hot',
      'Segunda Visitante warm',
      'Terceira Visitante cold',
    ]);
    expect(leads[2]).toMatchObject({
      event_id: 'expo-abf-2025',
      context: { utm_source: 'anuncio' },
    });
  });
});
