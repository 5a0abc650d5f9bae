import { readFile } from 'node:fs/promises';
import { expect, test } from '../support/fixtures';
import {
  BOOKING,
  captureForm,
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
import { publish } from '../support/site-documents';
import { storedLeads } from '../support/submissions';

test('C10 a lead taken offline survives a killed browser, and reaches the admin and the webhook once', async ({
  newDevice,
  backend,
  webhooks,
}) => {
  const device = await newDevice();
  let page = await device.open();
  await visit(page, '/?utm_source=feira&UTM_Campaign=s%C3%A3o+paulo');
  await offlineReady(page);
  await device.context.setOffline(true);
  await visit(page, '/');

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
      { ...data, id: lead.id, timestamp: lead.captured_at, source: new URL('/', page.url()).href },
    ]);
  expect(webhooks.attempts('lead')[0].headers).toMatchObject({
    'content-type': 'application/json',
    accept: 'application/json',
  });
  await expect
    .poll(async () => JSON.stringify(await readOutbox(page)))
    .not.toMatch(/Visitante|98765|example\.com/);
});

test('the lead form explains what is wrong, and says how far a lead has got', async ({
  page,
  context,
  backend,
}) => {
  await publish(backend, 'settings/contacts', { whatsapp: '(55) 99876-5432' });
  await visit(page, '/');
  const form = captureForm(page);
  const control = (name) => form.locator(`[name=${name}]`);

  await test.step('errors sit beside their fields', async () => {
    await expect(control('state').locator('option')).toHaveCount(28);
    await submitForm(page);
    await expect(control('name')).toBeFocused();
    await expect(control('name')).toHaveAccessibleDescription('Nome é obrigatório');
    await expect(form.locator('[aria-invalid=true]')).toHaveCount(8);
    await fillLead(page, { email: 'visitante@example', city: 'a'.repeat(121) });
    await expect(control('email')).toHaveAccessibleDescription('Email inválido');
    await expect(control('city')).toHaveAccessibleDescription(/no máximo 120 caracteres/);
    await expectAccessible(page);
  });

  await test.step('a loan cannot be sent', async () => {
    await fillLead(page, { interestType: 'Empréstimo' });
    await expect(form.getByRole('alert')).toContainText('Este canal não realiza empréstimos.');
    await expect(form.locator('[type=submit]')).toBeDisabled();
    await control('interestType').selectOption('Franquia');
    await expect(form.getByRole('alert')).toHaveCount(0);
  });

  await test.step('an odd phone gets a hint, and is sent as typed', async () => {
    await control('phone').fill('98765-432');
    await control('phone').blur();
    await expect(control('phone')).toHaveAccessibleDescription(/Confira o DDD/);
    await context.setOffline(true);
    await submitForm(page);
    await expect(saved(page)).toBeVisible();
    const chat = new URL(
      await page.getByRole('link', { name: /também pelo WhatsApp/ }).getAttribute('href'),
    );
    expect([chat.pathname, chat.searchParams.get('text')]).toEqual([
      '/5555998765432',
      expect.stringContaining(LEAD.name),
    ]);
  });

  await test.step('the confirmation changes by itself', async () => {
    await context.setOffline(false);
    await expect(received(page)).toBeVisible();
    await expect(page.getByText('Formulário enviado com sucesso', { exact: true })).toBeVisible();
    expect((await storedLeads(backend)).map(({ data }) => data)).toEqual([
      { ...LEAD, phone: '98765-432' },
    ]);
    await page.getByRole('button', { name: 'Enviar novo contato' }).click();
    await expect(control('name')).toHaveValue('');
    await expect(control('name')).toBeFocused();
  });
});

test('a redirect waits for the receipt, and the configured webhook gets the lead too', async ({
  page,
  context,
  backend,
  webhooks,
}) => {
  const settings = { redirectUrl: '/termos', webhookUrl: webhooks.url('crm') };
  await publish(backend, 'forms/contact', settings);
  await visit(page, '/');
  await offlineReady(page);
  await context.setOffline(true);
  await sendLead(page);
  await expect(page).toHaveURL('/');
  await context.setOffline(false);
  await expect(page).toHaveURL('/termos');
  const [{ id }] = await storedLeads(backend);
  await expect
    .poll(() => ['lead', 'crm'].map((path) => webhooks.received(path)[0]?.id))
    .toEqual([id, id]);
});

test('a booking takes the same path, keeps to opening hours and offers a calendar file', async ({
  page,
  context,
  backend,
  webhooks,
}) => {
  await visit(page, '/expo-abf-2025');
  await offlineReady(page);
  await context.setOffline(true);
  const section = page.locator('#agendamento');
  const time = section.locator('[name=preferred_time]');

  await expect(section.locator('[value="19h-21h"]')).toHaveText(
    '19h às 21h (só quinta, sexta e sábado)',
  );
  await fillBooking(section, { preferred_time: '19h-21h' });
  await section.locator('[name=preferred_day]').selectOption('domingo-28');
  await expect(time.locator('[value="19h-21h"]')).toBeDisabled();
  await submitForm(section);
  await expect(time).toHaveAccessibleDescription(/não está disponível/);

  await fillBooking(section);
  await submitForm(section);
  await expect(saved(section)).toBeVisible();
  const download = page.waitForEvent('download');
  await section.getByRole('button', { name: 'Adicionar à minha agenda' }).click();
  const calendar = await readFile(await (await download).path(), 'utf8');
  expect(calendar).toMatch(
    /DTSTART:20250626T180000Z\r\nDTEND:20250626T200000Z[^]*STATUS:TENTATIVE/,
  );

  await context.setOffline(false);
  await expect(page.getByText('Agendamento realizado com sucesso!', { exact: true })).toBeVisible();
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
});
