import { expect, test } from '../support/fixtures';
import { fillLead, received, sendLead, submitForm } from '../support/forms';
import { expectNextRelease, NEXT_RELEASE, nextRelease } from '../support/next-release';
import { announceOnline, onSubmit } from '../support/outbox';
import { offlineReady, openAsAdmin, visit } from '../support/page';
import {
  asInstalledApp,
  attract,
  button,
  expectCounts,
  exportFile,
  importFile,
  lock,
  openForm,
  openTab,
  setUp,
  TABLET,
  takeBooking,
  takeLead,
  unlock,
} from '../support/stand';

test('a fair in miniature: all that three tablets captured is received, once', async ({
  newDevice,
  newVisitor,
  server,
  backend,
  webhooks,
}) => {
  test.slow();
  const stored = () =>
    backend.query(`
      select data ->> 'name' as name, context, rating, id from form_submissions
      order by context ->> 'device_name', context -> 'device_number'`);
  const device = await newDevice(TABLET);
  let a = await device.open();
  // C is never reloaded, so it needs no service worker.
  const [b, c] = [
    await newVisitor(TABLET),
    await newVisitor({ ...TABLET, serviceWorkers: 'block' }),
  ];

  await test.step('the day before, with Wi-Fi', async () => {
    for (const [name, tablet] of Object.entries({ A: a, B: b, C: c })) {
      await visit(tablet, '/estande');
      await setUp(tablet, `Tablet ${name}`);
      if (tablet !== c) await offlineReady(tablet);
      await lock(tablet);
    }
  });

  await test.step('A goes offline, is killed at a confirmation, and restarts offline', async () => {
    // Emulation alone would miss a service worker that starts with the browser.
    server.intercept((request) => request.socket.destroy());
    await openForm(a);
    await sendLead(a, { name: 'A1' });
    await device.kill();

    a = await device.open({ offline: true });
    await asInstalledApp(a);
    await visit(a, '/');
    await takeBooking(a, { name: 'A2' });
    await unlock(a);
    await expectCounts(a, 2, 0);
    await expect(a.getByText('Pendente mais antigo Nº 1 · A1')).toBeVisible();
  });

  await test.step('A reconnects on a line that loses the first two receipts', async () => {
    const calls = onSubmit(server, (response, pass, count) => {
      if (count <= 2) response.write = response.end = () => response.destroy();
      pass();
    });
    await device.context.setOffline(false);
    // After so long offline, the tablet's own next retry may be a minute away.
    await expect.poll(() => button(a, 'Sincronizar agora').click().then(calls)).toBeGreaterThan(2);
    await expectCounts(a, 2, 2);
  });

  await test.step('C sends one lead, then loses its connection for good', async () => {
    await openForm(c);
    await sendLead(c, { name: 'C1' });
    await expect(received(c)).toBeVisible();
    await c.context().setOffline(true);
    await button(c, 'Concluir').click();
    await takeLead(c, 'C2');
    await takeBooking(c, { name: 'C3' });
  });

  await test.step('a release waits for B’s visitor, and applies at the attract screen', async () => {
    await b.clock.install();
    await visit(b, '/estande');
    await openForm(b);
    await fillLead(b, { name: 'B1' });
    await server.deploy(await nextRelease(server.build));
    await announceOnline(b);
    await expect
      .poll(() => b.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
      .toBe(true);
    await submitForm(b);
    await expect(received(b)).toBeVisible();
    await button(b, 'Modelos').click();
    await b.clock.runFor(30_000);
    await expect(b.getByRole('table')).toBeVisible();
    await expect(b.locator(NEXT_RELEASE)).not.toBeAttached();

    await button(b, 'Encerrar').click();
    await b.clock.fastForward(11_000);
    await expectNextRelease(b);
    await b.context().setOffline(true);
    await takeLead(b, 'B2');
    await b.context().setOffline(false);
    await unlock(b);
    await expectCounts(b, 2, 2);
    await button(b, 'Morno').click();
    await b.getByLabel('Anotação').fill('Volta amanhã');
    await lock(b);
  });

  let file;
  await test.step('C cannot be wiped until its file holds the latest rating', async () => {
    await unlock(c);
    await expectCounts(c, 3, 1);
    await openTab(c, 'Resgate e devolução');
    const wipe = button(c, 'Apagar este tablet');
    await expect(wipe).toBeDisabled();
    await exportFile(c);
    await expect(wipe).toBeEnabled();

    await openTab(c, 'Atendimento');
    await button(c, 'Quente').click();
    await c.getByLabel('Anotação').fill('Quer abrir em março');
    await button(c, 'Salvar anotação').click();
    await expect(c.getByText('Anotação salva', { exact: true })).toBeVisible();
    await openTab(c, 'Resgate e devolução');
    await expect(wipe).toBeDisabled();
    file = await exportFile(c);
    await wipe.click();
    await button(c, 'Guardei o arquivo: apagar').click();
    await expect(button(c, 'Ativar modo estande')).toBeVisible();
    await expect(attract(c)).toBeHidden();
  });

  await test.step('an admin imports the file twice', async () => {
    const admin = await newVisitor({ serviceWorkers: 'block' });
    await openAsAdmin(admin, backend, '/admin/stand');
    const tablets = admin.getByRole('region', { name: 'Tablets' }).getByRole('listitem');
    await expect(tablets.last()).toHaveText(/Tablet C.*1 recebido$/);
    await importFile(admin, file);
    await expect(admin.getByText('Novos: 2.')).toBeVisible();
    await expect(admin.getByText('o servidor confirmou tudo')).toBeVisible();
    await importFile(admin, file);
    await expect(admin.getByText(/Novos: 0\..*Já conhecidos: 2/)).toBeVisible();
    await expect(tablets).toHaveText([
      /Tablet A.*Último em.*Sem lacunas2 recebidos/,
      /Tablet B.*Último em.*Sem lacunas2 recebidos/,
      /Tablet C.*Último em.*Sem lacunas3 recebidos/,
    ]);
  });

  const rows = await stored();
  expect(
    rows.map(({ name, context }) => `${name} = ${context.device_name} ${context.device_number}`),
  ).toEqual(
    ['A1', 'A2', 'B1', 'B2', 'C1', 'C2', 'C3'].map(
      (name) => `${name} = Tablet ${name[0]} ${name[1]}`,
    ),
  );
  expect(new Set(rows.map(({ context }) => context.event))).toEqual(new Set(['expo-abf-2025']));
  expect(rows[3].rating).toMatchObject({ temperature: 'warm', note: 'Volta amanhã' });
  expect(rows[6].rating).toMatchObject({ temperature: 'hot', note: 'Quer abrir em março' });
  const posted = () => [...webhooks.received('lead'), ...webhooks.received('scheduling')];
  await expect
    .poll(() => new Set(posted().map(({ id }) => id)))
    .toEqual(new Set(rows.map(({ id }) => id)));
});
