import { expect, test } from '../support/fixtures';
import { captureForm, fillLead, received, saved, sendLead } from '../support/forms';
import { expectNextRelease, nextRelease } from '../support/next-release';
import { announceOnline, onSubmit, readOutbox, seedOutbox } from '../support/outbox';
import { offlineReady, openAsAdmin, visit } from '../support/page';
import { publish } from '../support/site-documents';
import { storedLeads, submission } from '../support/submissions';

/** An attempt's deadline is 15 s. */
const PAST_DEADLINE_MS = 16_000;
const count = (backend) => async () => (await storedLeads(backend)).length;

test.describe('with no Background Sync, as on an iPad', () => {
  test.use({ serviceWorkers: 'block' });

  test('repeated taps and three lost replies leave one row', async ({ page, server, backend }) => {
    const calls = onSubmit(server, (response, pass, call) => {
      // The server does its work, and the connection drops instead of carrying the answer.
      if (call <= 3) response.write = response.end = () => response.destroy();
      pass();
    });
    await visit(page, '/modelo-office');
    await fillLead(page);
    await captureForm(page)
      .locator('[type=submit]')
      .evaluate((button) => {
        const tap = () => [button.click(), button.click()];
        // Like a real tap, this one goes ahead of React's drawing of the confirmation.
        const { add } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.add = function (...given) {
          this.transaction.addEventListener('complete', () =>
            scheduler.postTask(tap, { priority: 'user-blocking' }),
          );
          IDBObjectStore.prototype.add = add;
          return add.apply(this, given);
        };
        tap();
      });
    await expect.poll(() => announceOnline(page).then(calls)).toBeGreaterThan(3);
    await expect(received(page)).toBeVisible();
    expect(await storedLeads(backend)).toHaveLength(1);
  });

  test('a lead outlasts eight days of refusals and a page closed mid-send', async ({
    page,
    context,
    server,
    backend,
  }) => {
    const statuses = [500, 429, 401];
    const calls = onSubmit(server, (response, _pass, call) => {
      if (call <= 3) response.writeHead(statuses[call - 1]).end('{"message":"no"}');
    });
    const eightDaysAgo = new Date(Date.now() - 8 * 86_400_000);
    await page.clock.setFixedTime(eightDaysAgo);
    await visit(page, '/modelo-office');
    await sendLead(page);
    await expect.poll(() => announceOnline(page).then(calls)).toBeGreaterThan(3);
    await expect(saved(page)).toBeVisible();
    await page.close();

    server.intercept();
    await visit(await context.newPage(), '/termos');
    await expect
      .poll(() => storedLeads(backend))
      .toMatchObject([{ captured_at: eightDaysAgo.toISOString() }]);
  });

  test('requests that never answer time out, and hold up no other destination', async ({
    page,
    server,
    backend,
    webhooks,
  }) => {
    const settings = { webhookUrl: webhooks.url('crm') };
    await publish(backend, 'forms/contact', settings);
    const calls = onSubmit(server, (_response, pass, call) => call > 1 && pass());
    webhooks.behave('lead', 'hang');
    await page.clock.install();
    await visit(page, '/modelo-office');
    await sendLead(page);
    await expect
      .poll(() => [calls(), webhooks.attempts('lead').length, webhooks.received('crm').length])
      .toEqual([1, 1, 1]);
    await expect(saved(page)).toBeVisible();

    webhooks.behave('lead', 'accept');
    await page.clock.fastForward(PAST_DEADLINE_MS);
    await expect(received(page)).toBeVisible();
    const [{ id }] = await storedLeads(backend);
    await expect.poll(() => webhooks.attempts('lead').map(({ body }) => body.id)).toEqual([id, id]);
  });

  test('a login page is no receipt, and the timer alone sends when the server returns', async ({
    page,
    server,
    backend,
  }) => {
    const impostors = ['<html><form>Entre no Wi-Fi</form></html>', '[]'];
    const calls = onSubmit(server, (response, _pass, call) => response.end(impostors[call % 2]));
    const later = () => page.clock.fastForward(10_000);
    await page.clock.install();
    await visit(page, '/modelo-office');
    await sendLead(page);
    await expect.poll(() => later().then(calls)).toBeGreaterThan(2);
    await expect(saved(page)).toBeVisible();

    server.intercept();
    await expect.poll(() => later().then(() => received(page).count())).toBe(1);
    expect(await storedLeads(backend)).toHaveLength(1);
  });

  test('a webhook that refuses CORS, then fails, is retried under the same id', async ({
    page,
    backend,
    webhooks,
  }) => {
    webhooks.behave('lead', 'refuse-cors');
    await visit(page, '/modelo-office');
    await sendLead(page);
    await expect(received(page)).toBeVisible();
    const [{ id }] = await storedLeads(backend);
    await expect
      .poll(() => readOutbox(page))
      .toMatchObject({ deliveries: [{ id, failure: { kind: 'network' } }] });

    webhooks.behave('lead', 'fail');
    await expect.poll(() => webhooks.attempts('lead')).not.toEqual([]);
    webhooks.behave('lead', 'accept');
    await announceOnline(page);
    await expect.poll(() => webhooks.received('lead')).toMatchObject([{ id }]);
  });

  test('text is cleaned, a true reject is parked and shown, and the rest arrive', async ({
    page,
    backend,
  }) => {
    const names = ['Primeiro', 'Segundo\0\uD83D', 'Terceiro', 'Quarto', 'Quinto'];
    const tooLarge = submission({ name: 'Grande demais', message: 'a'.repeat(20_000) });
    await openAsAdmin(page, backend);
    await seedOutbox(page, [...names.map((name) => submission({ name })), tooLarge]);
    await announceOnline(page);
    await expect
      .poll(async () => (await storedLeads(backend)).map(({ data }) => data.name).sort())
      .toEqual(['Primeiro', 'Quarto', 'Quinto', 'Segundo\uFFFD', 'Terceiro']);
    await page.getByRole('button', { name: /^Sincronização: / }).click();
    await expect(page.getByRole('dialog')).toContainText(/Grande demais[^]*16 KB/);
  });

  test('300 leads from one address are all stored, with phones worked out and the trap flagged', async ({
    page,
    server,
    backend,
  }) => {
    const phones = {
      '+55 11 98765-4321': '+5511987654321',
      '(55) 99876-5432': '+5555998765432',
      '011987654321': '+5511987654321',
      '4436221234': '+554436221234',
    };
    const typed = Object.keys(phones);
    onSubmit(server, (response) => response.destroy());
    await visit(page, '/modelo-office');
    await seedOutbox(
      page,
      Array.from({ length: 299 }, (_, at) => submission({ phone: typed[at % 4] })),
    );
    await captureForm(page).locator('[name=website]').fill('https://example.com', { force: true });
    await sendLead(page, { name: 'Robô', phone: typed[0] });
    server.intercept();
    await announceOnline(page);

    await expect.poll(count(backend)).toBe(300);
    const leads = await storedLeads(backend);
    expect(leads.filter((lead) => lead.suspected_spam).map(({ data }) => data.name)).toEqual([
      'Robô',
    ]);
    expect(Object.fromEntries(leads.map(({ data }) => [data.phone, data.phone_e164]))).toEqual(
      phones,
    );
  });

  test('another tab sends for one that froze mid-sync', async ({
    page,
    context,
    server,
    backend,
    webhooks,
  }) => {
    const calls = onSubmit(server, (_response, pass, call) => call > 1 && pass());
    // With its timers dead, the tab keeps its lock for as long as its request hangs.
    await page.addInitScript(() => {
      const { setTimeout: start } = window;
      window.setTimeout = (work, ms, ...rest) => (ms >= 10_000 ? 0 : start(work, ms, ...rest));
    });
    await visit(page, '/modelo-office');
    await sendLead(page);
    await expect.poll(() => [calls(), webhooks.received('lead').length]).toEqual([1, 1]);
    await expect.poll(async () => (await readOutbox(page)).deliveries).toHaveLength(1);

    const other = await context.newPage();
    // This one's patience with a lock is cut from 16 s.
    await other.addInitScript(() => {
      const { setTimeout: start } = window;
      window.setTimeout = (work, ms, ...rest) => start(work, ms === 16_000 ? 500 : ms, ...rest);
    });
    await visit(other, '/termos');
    await expect.poll(count(backend), { timeout: 10_000 }).toBe(1);
    expect(webhooks.received('lead')).toHaveLength(1);
  });
});

test('Background Sync sends a lead after its page has closed', async ({
  page,
  context,
  server,
  backend,
}) => {
  onSubmit(server, (response) => response.destroy());
  await visit(page, '/modelo-office');
  await offlineReady(page);
  await sendLead(page);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags()))
    .toEqual(['outbox']);

  const blank = await context.newPage();
  const session = await context.newCDPSession(blank);
  const registered = new Promise((resolve) =>
    session.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [found] }) => found && resolve(found),
    ),
  );
  await session.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  await page.close();
  server.intercept();
  await session.send('ServiceWorker.dispatchSyncEvent', {
    origin: server.url,
    registrationId,
    tag: 'outbox',
    lastChance: false,
  });
  await expect.poll(count(backend)).toBe(1);
});

test('a queued lead outlives an upgrade and a newly required field', async ({
  page,
  server,
  backend,
}) => {
  onSubmit(server, (response) => response.destroy());
  await visit(page, '/modelo-office');
  await offlineReady(page);
  await sendLead(page);

  const fields = [{ id: 10, enabled: true, required: true }];
  await publish(backend, 'forms/contact', { fields });
  await server.deploy(await nextRelease(server.build));
  await page.reload();
  await expectNextRelease(page);
  await expect(captureForm(page).locator('[name=message]')).toHaveAttribute('required');
  await expect(page.getByText('ainda não foi enviado')).toBeVisible();

  server.intercept();
  await announceOnline(page);
  await expect.poll(count(backend)).toBe(1);
});
