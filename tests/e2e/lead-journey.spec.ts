import { readFile } from 'node:fs/promises';
import { reconnect } from '../support/admin';
import { ADMIN } from '../support/backend';
import { comingFair } from '../support/fairs';
import { expect, test } from '../support/fixtures';
import {
  BOOKING,
  fillBooking,
  fillLead,
  LEAD,
  received,
  saved,
  sendLead,
  submitForm,
} from '../support/forms';
import { readOutbox } from '../support/outbox';
import { expectAccessible, offlineReady, signIn, visit } from '../support/page';
import { testSender } from '../support/sender';
import { publish } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

test("a lead taken offline survives a killed browser, and reaches the admin, the webhook and the CRM once, with its ad's click", async ({
  newDevice,
  backend,
  webhooks,
  receiver,
}) => {
  const { client } = await backend.signIn(ADMIN);
  const crm = await client.rpc('save_destination', { name: 'CRM', url: receiver.url('/crm') });
  const device = await newDevice();
  const landing = await device.open();
  await landing.goto('/?utm_source=feira&UTM_Campaign=s%C3%A3o+paulo&gclid=Cj0abc', {
    referer: 'http://ads.example/',
  });
  await offlineReady(landing);
  let page = await device.context.newPage();
  await landing.close();
  await device.context.setOffline(true);
  await visit(page, '/modelo-loja');

  await fillLead(page, { name: '  Visitante Teste\u00A0' });
  await page.getByRole('checkbox', { name: /novidades/ }).check();
  await submitForm(page);
  await expect(saved(page)).toBeVisible();
  await expect(page.getByText('abra o site de novo quando estiver com internet')).toBeVisible();
  await device.kill();
  expect(await storedLeads(backend)).toEqual([]);

  page = await device.open();
  await signIn(page);
  await expect(page.getByRole('row').filter({ hasText: LEAD.name })).toHaveCount(1);

  const data = { ...LEAD, phone_e164: '+5511987654321' };
  const [lead, ...others] = await storedLeads(backend);
  expect(others).toEqual([]);
  expect(lead.data).toEqual(data);
  expect(lead).toMatchObject({
    form_id: 'contact',
    suspected_spam: false,
    context: {
      utm_source: 'feira',
      utm_campaign: 'são paulo',
      marketing_opt_in: true,
      notice_version: expect.stringMatching(/^\w{8}$/),
    },
  });
  await expect
    .poll(() => webhooks.received('lead'))
    .toEqual([
      {
        ...data,
        id: lead.id,
        timestamp: lead.captured_at,
        source: new URL('/modelo-loja', page.url()).href,
      },
    ]);
  expect(webhooks.attempts('lead')[0].headers).toMatchObject({
    'content-type': 'application/json',
    accept: 'application/json',
  });
  await expect
    .poll(async () => JSON.stringify(await readOutbox(page)))
    .not.toMatch(/Visitante|98765-?4321|example\.com/);

  await device.close();
  await testSender(backend.query)();
  const origin = { utm_campaign: 'são paulo', gclid: 'Cj0abc', referrer: 'http://ads.example/' };
  expect(receiver.events('/crm', crm.data.secret)).toMatchObject([
    { data: { ...origin, first_gclid: 'Cj0abc', landing_page: '/', model: 'store' } },
  ]);
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('on a phone, news is in view, and nothing covers the header or the confirmation', async ({
    page,
    context,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await visit(page, '/modelo-office');
    await sendLead(page);
    await expect(received(page)).toBeVisible();
    await expect(page.getByText(/Obrigado pelo seu contato/)).toHaveCount(1);
    const header = await page.getByRole('banner').boundingBox();
    const status = await page.locator('#contato').getByRole('status').boundingBox();
    expect(status.y).toBeGreaterThanOrEqual(header.y + header.height);

    async function sendAnotherOffline() {
      await context.setOffline(true);
      await page.getByRole('button', { name: 'Enviar novo contato' }).click();
      await sendLead(page);
    }
    await sendAnotherOffline();
    await page.getByRole('button', { name: 'Entregar no estande' }).click();
    await expect(page.getByRole('img', { name: /Código QR/ })).toBeInViewport({ ratio: 1 });
    await expect(saved(page)).not.toBeInViewport();
    await context.setOffline(false);
    await expect(received(page)).toBeInViewport({ ratio: 1 });

    await sendAnotherOffline();
    await page.goto('about:blank');
    await context.setOffline(false);
    await visit(page, '/modelo-home');
    const news = page.getByRole('complementary', { name: 'Seus envios' });
    await expect(news).toContainText('Contato recebido');
    await expect(news).toBeInViewport({ ratio: 1 });
    await expectAccessible(page, undefined, news);
  });

  test('a booking takes the same path, and offers a calendar file', async ({
    page,
    server,
    backend,
    webhooks,
  }) => {
    await publish(backend, 'settings/events', comingFair());
    await visit(page, '/expo-abf-2025');
    server.cutBackend();
    const section = page.locator('#agendamento');
    await fillBooking(section);
    await submitForm(section);
    await expect(saved(section)).toBeVisible();
    const download = page.waitForEvent('download');
    await section.getByRole('button', { name: 'Adicionar à minha agenda' }).click();
    const calendar = await readFile(await (await download).path(), 'utf8');
    expect(calendar).toMatch(
      /DTSTART:20990626T180000Z\r\nDTEND:20990626T200000Z[^]*STATUS:TENTATIVE/,
    );

    await reconnect(page, server);
    await expect(
      page.getByText('Agendamento realizado com sucesso!', { exact: true }),
    ).toBeVisible();
    const [booking] = await storedLeads(backend);
    expect(booking).toMatchObject({ form_id: 'scheduling', context: { event: 'expo-abf-2025' } });
    await expect
      .poll(() => webhooks.received('scheduling'))
      .toEqual([
        {
          ...BOOKING,
          occupation: '',
          investment: '',
          message: '',
          phone_e164: '+5511987654321',
          id: booking.id,
          source: 'Agendamento na feira',
          timestamp: booking.captured_at,
          page_url: page.url(),
        },
      ]);

    await page.reload();
    await expect(page.getByText('Sexta, 26 de junho, das 15h às 17h')).toBeInViewport();
    await expect(page.getByRole('button', { name: 'Adicionar à minha agenda' })).toBeInViewport();
  });
});
