import { openSection, press } from '../support/admin';
import { expect, test } from '../support/fixtures';
import { received, sendLead } from '../support/forms';
import {
  DIALOG,
  expectAccessible,
  offlineReady,
  openAsAdmin,
  signIn,
  visit,
} from '../support/page';
import { makeDue, testSender } from '../support/sender';
import { publish } from '../support/site-documents';
import { posting } from '../support/sources';
import { storedLeads, submission } from '../support/submissions';

test('a seller turns alerts on, and what the server pushes becomes a notification', async ({
  newDevice,
  backend,
  receiver,
  server,
}) => {
  const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  await backend.query(`update sync_state set assignment = 'turn'`);
  const send = testSender(backend.query);
  await send();
  const device = await newDevice({ whole: true });
  const page = await device.open({ permissions: ['notifications'] });
  // A test browser reaches no push service, so its subscription is one at the test's own.
  const phone = receiver.subscription('/push');
  await page.addInitScript(({ endpoint, p256dh, auth_secret: auth }) => {
    const subscription = {
      endpoint,
      toJSON: () => ({ keys: { p256dh, auth } }),
      unsubscribe: async () => sessionStorage.removeItem('pushKey'),
    };
    PushManager.prototype.getSubscription = async () =>
      sessionStorage.pushKey ? subscription : null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      sessionStorage.setItem('pushKey', applicationServerKey);
      return subscription;
    };
  }, phone.args);
  await openAsAdmin(page, backend, '/admin/settings', seller);
  await offlineReady(page);
  await press(page, 'Ativar avisos');
  await expect(page.getByText('Ativados neste aparelho.', { exact: true })).toBeVisible();

  const lead = submission({ name: 'Visitante de Teste' });
  await backend.client().rpc('submit_forms', { batch: JSON.stringify([lead]) });
  await makeDue(backend.query);
  await send();
  const key = await page.evaluate(() => sessionStorage.pushKey);
  expect(receiver.posts('/push')[0].headers.authorization).toContain(`k=${key}`);

  const session = await device.context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      if (registrations[0]) resolve(registrations[0].registrationId);
    }),
  );
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.deliverPushMessage', {
    origin: server.url,
    registrationId: await registered,
    data: JSON.stringify(phone.alerts()[0]),
  });
  await expect(page).toHaveTitle('(1) Painel de administração');

  const [worker] = device.context.serviceWorkers();
  const title = await worker.evaluate(async () => {
    const [notification] = await self.registration.getNotifications();
    // Only a real tap lets a worker focus a window, or outlive its event.
    WindowClient.prototype.focus = async () => {};
    const tap = new NotificationEvent('notificationclick', { notification });
    self.dispatchEvent(Object.assign(tap, { waitUntil() {} }));
    return notification.title;
  });
  expect(title).toMatch(/^(Novo|New) lead: Visitante$/);
  await expect(page.getByRole('heading', { name: 'Visitante de Teste' })).toBeVisible();
  await expect(page).toHaveTitle('Painel de administração');
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test("a source's test reaches the real receiver, and a post that failed is corrected on a phone", async ({
    page,
    backend,
  }) => {
    await openAsAdmin(page, backend, '/admin/integrations');
    await press(page, 'Adicionar fonte');
    await page.getByLabel('Nome').fill('Portal');
    await press(page, 'Salvar');
    const address = page.getByLabel('Endereço', { exact: true });
    await address.focus();
    await expect(address).not.toHaveValue(/•/);
    const long = 'x'.repeat(200);
    await fetch(await address.inputValue(), posting({ [long]: long, c2: '11', c3: '98765-4321' }));
    await press(page, 'Enviar teste');
    await expect(page.getByText('Visitante Teste').first()).toBeVisible();
    await page.getByText(/^Sem nome/).click();
    await expectAccessible(page, [360], DIALOG);

    await press(page, 'Corrigir os campos');
    await page.getByLabel('c2').selectOption('DDD');
    await page.getByLabel('c3').selectOption('Telefone');
    await press(page, 'Salvar');
    await expect(page.getByText('Virou lead', { exact: true })).toBeVisible();
  });

  test('the tags load only after a yes, report one lead by its id, and never reach the panel', async ({
    page,
    context,
    backend,
    server,
  }) => {
    const asked = [];
    await context.route(
      (url) => url.origin !== server.url && !url.host.endsWith('.localhost'),
      (route) => {
        asked.push(new URL(route.request().url()).host);
        return route.fulfill({
          contentType: 'text/javascript',
          body: 'window.ran = (window.ran ?? 0) + 1',
        });
      },
    );
    const ids = { googleTagId: 'AW-123456789/AbC-d1', metaPixelId: '123456789012345' };
    await publish(backend, 'settings/measurement', ids);
    const question = page.getByRole('region', { name: 'Cookies de medição' });
    await visit(page, '/auth');
    await page.getByRole('link', { name: /Voltar/ }).click();
    await expect(question).toBeVisible();
    await expectAccessible(page, [360], question);
    await press(question, 'Recusar');
    await press(page, 'Cookies de medição');
    expect(asked).toEqual([]);
    await press(question, 'Aceitar');
    await page.waitForFunction(() => window.ran === 2);

    await sendLead(page);
    await expect(received(page)).toBeVisible();
    const [{ id }] = await storedLeads(backend);
    const commands = () =>
      page.evaluate(() => [...dataLayer, ...fbq.queue].map((each) => [...each]));
    await expect.poll(commands).toEqual([
      [
        'consent',
        'default',
        expect.objectContaining({ ad_storage: 'granted', ad_personalization: 'denied' }),
      ],
      ['js', expect.any(Date)],
      ['config', 'AW-123456789'],
      ['event', 'conversion', { send_to: ids.googleTagId, transaction_id: id }],
      ['set', 'autoConfig', false, ids.metaPixelId],
      ['init', ids.metaPixelId],
      ['track', 'PageView'],
      ['track', 'Lead', {}, { eventID: id }],
    ]);

    // Until the confirmation has noted the receipt as seen, the next page would show it over the footer.
    await page.waitForFunction((lead) => localStorage['vitrine:seen']?.includes(lead), id);
    await page.goBack();
    await page.locator('[name=password]:visible').waitFor();
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await signIn(page);
    await openSection(page, 'Voltar ao site');
    await press(page, 'Cookies de medição');
    await press(question, 'Aceitar');
    expect(await page.evaluate(() => window.dataLayer)).toBeUndefined();
    expect(asked.sort()).toEqual(['connect.facebook.net', 'www.googletagmanager.com']);
  });
});
