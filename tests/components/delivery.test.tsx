import { screen, waitFor } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { GRACE_MS } from '../../src/features/capture/next-steps';
import { deviceStore as db } from '../../src/store/database';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { resendLeads } from '../../src/store/outbox/resend';
import { LEAD } from '../support/answers';
import { test } from '../support/connected';
import { confirmation, control, enter, submit } from '../support/form-controls';
import { lead } from '../support/leads';
import { renderApp, setOnline } from '../support/render';
import { openAdmin, openSyncPanel } from '../support/screens';
import { seedDocuments } from '../support/seed';
import { publish, publishAll } from '../support/site-documents';
import { storedLeads, submission } from '../support/submissions';
import { watchTimers } from '../support/timers';

const CRM = 'https://crm.example.com/leads';
const queue = (items) => Promise.all(items.map((item) => queueLead(item, [], db)));

async function fillIn(changes) {
  await renderApp('/modelo-office');
  await waitFor(() => control('name'));
  enter({ ...LEAD, ...changes });
}

test('a connection that died in sleep is reopened', async ({ backend }) => {
  setOnline(false);
  await fillIn();
  vi.spyOn(db.backendDB(), 'transaction').mockImplementation(() => {
    throw new DOMException('Connection to Indexed Database server lost', 'UnknownError');
  });
  submit();
  await confirmation();
  setOnline(true);
  await confirmation('Recebido');
  expect(await storedLeads(backend)).toHaveLength(1);
});

test('when the store is full, the lead is sent directly', async ({ backend, network }) => {
  await publish(backend, 'forms/contact', { webhookUrl: CRM });
  await seedDocuments({ 'forms/contact': { webhookUrl: CRM } });
  vi.spyOn(db.captures, 'add').mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  await fillIn();
  submit();
  await confirmation('Recebido');
  const leads = await storedLeads(backend);
  expect(leads).toMatchObject([{ data: { ...LEAD, phone_e164: '+5511987654321' } }]);
  await expect.poll(() => network.received(CRM)).toMatchObject([{ id: leads[0].id }]);
});

test('a redirect waits for the receipt, and for the webhook', async ({ backend, network }) => {
  const settings = { 'forms/contact': { redirectUrl: '/termos', webhookUrl: CRM } };
  await publishAll(backend, settings);
  await seedDocuments(settings);
  const leaving = [];
  vi.spyOn(location, 'assign').mockImplementation((url) =>
    leaving.push({ url, posted: network.received(CRM) }),
  );
  const endGrace = watchTimers(GRACE_MS);
  const receipt = network.holdReplies('submit_forms');
  await fillIn();
  submit();
  await receipt.reached;
  await screen.findByRole('button', { name: /Entregar no estande/ });
  endGrace();
  expect(leaving).toEqual([]);

  receipt.release();
  const [{ id }] = await storedLeads(backend);
  await expect.poll(() => leaving).toMatchObject([{ url: '/termos', posted: [{ id }] }]);
});

test('text is cleaned, a true reject is parked and shown, and the rest arrive', async ({
  backend,
}) => {
  const names = ['Primeiro', 'Segundo\0\uD83D', 'Terceiro', 'Quarto', 'Quinto'];
  const tooLarge = submission({ name: 'Grande demais', message: 'a'.repeat(20_000) });
  await queue([...names.map((name) => submission({ name })), tooLarge]);
  await expect
    .poll(async () => (await storedLeads(backend)).map(({ data }) => data.name).sort())
    .toEqual(['Primeiro', 'Quarto', 'Quinto', 'Segundo\uFFFD', 'Terceiro']);
  await openAdmin(backend, '/admin/media');
  const panel = await openSyncPanel();
  await waitFor(() => expect(panel).toHaveTextContent(/Grande demais[^]*16 KB/));
});

test('300 leads from one address are all stored, with phones worked out and the trap flagged', async ({
  backend,
}) => {
  const phones = {
    '+55 11 98765-4321': '+5511987654321',
    '(55) 99876-5432': '+5555998765432',
    '011987654321': '+5511987654321',
    '4436221234': '+554436221234',
  };
  const typed = Object.keys(phones);
  setOnline(false);
  await queue(Array.from({ length: 299 }, (_, at) => submission({ phone: typed[at % 4] })));
  await fillIn({ name: 'Robô', phone: typed[0], website: 'https://example.com' });
  submit();
  await confirmation();
  setOnline(true);

  await expect.poll(() => storedLeads(backend)).toHaveLength(300);
  const leads = await storedLeads(backend);
  expect(leads.filter((row) => row.suspected_spam).map(({ data }) => data.name)).toEqual(['Robô']);
  expect(Object.fromEntries(leads.map(({ data }) => [data.phone, data.phone_e164]))).toEqual(
    phones,
  );
});

test("a device's webhook is told of suspected spam, but not once the team has cleared it", async ({
  network,
}) => {
  const context = { trap: true };
  await queueLead(submission({}, { context }), [CRM], db);
  await expect.poll(() => network.received(CRM)).toMatchObject([{ spam: true }]);
  const cleared = lead({}, { context, suspected_spam: true, work: { spam: false } });
  await db.leads.add(cleared);
  await resendLeads([cleared.id], () => [CRM]);
  await expect.poll(() => network.received(CRM)[1]?.id).toBe(cleared.id);
  expect(network.received(CRM)[1]).not.toHaveProperty('spam');
});
