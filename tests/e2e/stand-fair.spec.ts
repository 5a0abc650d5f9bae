import { expect, test } from '../support/fixtures';
import { received } from '../support/forms';
import { expectAccessible, offlineReady, openAsAdmin, visit } from '../support/page';
import {
  asInstalledApp,
  attract,
  button,
  expectCounts,
  exportFile,
  importFile,
  openForm,
  openKiosk,
  openTab,
  sendAtStand,
  TABLET,
  takeBooking,
  unlock,
} from '../support/stand';

test('a fair in miniature: all that two tablets captured is received, once', async ({
  newDevice,
  newVisitor,
  server,
  backend,
  webhooks,
}) => {
  const stored = () =>
    backend.query(`
      select data ->> 'name' as name, context, rating, id from form_submissions
      order by context ->> 'device_name', context -> 'device_number'`);
  const device = await newDevice(TABLET);
  let a = await device.open();
  await openKiosk(a, 'Tablet A');
  await offlineReady(a);

  await test.step('A goes offline, is killed at a confirmation, and restarts offline', async () => {
    // Emulation alone would miss a service worker that starts with the browser.
    server.intercept((request) => request.socket.destroy());
    await openForm(a);
    await sendAtStand(a, { name: 'A1' });
    await device.kill();

    a = await device.open({ offline: true });
    await asInstalledApp(a);
    await visit(a, '/');
    await takeBooking(a, { name: 'A2' });
    await unlock(a);
    await expectCounts(a, 2, 0);
    await expect(a.getByText('Pendente mais antigo Nº 1 · A1')).toBeVisible();
  });

  await test.step('A reconnects', async () => {
    server.intercept();
    await device.context.setOffline(false);
    await button(a, 'Sincronizar agora').click();
    await expectCounts(a, 2, 2);
  });

  // B is never reloaded, so it needs no service worker.
  const b = await newVisitor({ ...TABLET, serviceWorkers: 'block' });
  await test.step('B sends one lead, then loses its connection for good', async () => {
    await openKiosk(b, 'Tablet B');
    await openForm(b);
    await sendAtStand(b, { name: 'B1' });
    await expect(received(b)).toBeVisible();
    await button(b, 'Concluir').click();
    await expect.poll(() => webhooks.received('lead')).toHaveLength(2);
    await b.context().setOffline(true);
    await takeBooking(b, { name: 'B2' });
  });

  let file;
  await test.step('B is wiped once its file holds the rest', async () => {
    await unlock(b);
    await expectCounts(b, 2, 1);
    await button(b, 'Quente').first().click();
    await b.getByLabel('Anotação').fill('Quer abrir em março');
    await button(b, 'Salvar anotação').click();
    await expect(b.getByText('Anotação salva', { exact: true })).toBeVisible();
    await openTab(b, 'Resgate e devolução');
    file = await exportFile(b);
    await button(b, 'Apagar este tablet').click();
    // At 400% zoom, a dialog scrolls whole.
    await b.setViewportSize({ width: 320, height: 180 });
    const wipe = button(b, 'Guardei o arquivo: apagar');
    await wipe.focus();
    await expect(wipe).toBeInViewport({ ratio: 0.9 });
    await wipe.click();
    await expect(button(b, 'Ativar modo estande')).toBeVisible();
    await expect(attract(b)).toBeHidden();
  });

  await test.step('an admin imports the file', async () => {
    const admin = await newVisitor({ serviceWorkers: 'block' });
    await openAsAdmin(admin, backend, '/admin/stand');
    const tablets = admin.getByRole('region', { name: 'Tablets' }).getByRole('listitem');
    await expect(tablets.last()).toHaveText(/Tablet B.*1 recebido$/);
    await importFile(admin, file);
    await expect(admin.getByText('Novos: 1.')).toBeVisible();
    await expect(admin.getByText('o servidor confirmou tudo')).toBeVisible();
    await expect(tablets).toHaveText([
      /Tablet A.*Último em.*Sem lacunas2 recebidos/,
      /Tablet B.*Último em.*Sem lacunas2 recebidos/,
    ]);
    await expectAccessible(admin, [360, 1440], 'main');
    await openTab(admin, 'Formulários');
    await expect(admin.frameLocator('iframe').getByText('Toque para começar')).toBeVisible();
    await expectAccessible(admin, [1440, 360], 'main');
  });

  const rows = await stored();
  expect(
    rows.map(({ name, context }) => `${name} = ${context.device_name} ${context.device_number}`),
  ).toEqual(['A1', 'A2', 'B1', 'B2'].map((name) => `${name} = Tablet ${name[0]} ${name[1]}`));
  expect(new Set(rows.map(({ context }) => context.event))).toEqual(new Set(['expo-abf-2025']));
  expect(rows[3].rating).toMatchObject({ temperature: 'hot', note: 'Quer abrir em março' });
  const posted = () => [...webhooks.received('lead'), ...webhooks.received('scheduling')];
  await expect
    .poll(() => new Set(posted().map(({ id }) => id)))
    .toEqual(new Set(rows.map(({ id }) => id)));
});
