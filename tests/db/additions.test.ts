import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { packLead, unpackLead } from '../../src/domain/stand/hand-over';
import { ADMIN, sharedBackend } from '../support/backend';
import { startReceiver } from '../support/receiver';
import { allowLoopback, makeDue, testSender } from '../support/sender';
import { submission } from '../support/submissions';

// A destination with the default events ends with all that was added to a lead after it was stored.

let backend, receiver, secret, send;
beforeAll(async () => {
  [backend, receiver] = [await sharedBackend(), await startReceiver()];
});
afterAll(() => receiver.close());
beforeEach(async () => {
  await backend.reset();
  receiver.reset();
  await allowLoopback(backend.query);
  const { client } = await backend.signIn(
    await backend.createUser({ email: ADMIN.email, admin: true }),
  );
  const saved = await client.rpc('save_destination', { name: 'crm', url: receiver.url('/crm') });
  secret = saved.data.secret;
  send = testSender(backend.query);
});

const submit = (item) => backend.client().rpc('submit_forms', { batch: JSON.stringify([item]) });
const sendAll = async () => (await makeDue(backend.query), send());
const posted = () => receiver.events('/crm', secret);

const atStand = () =>
  submission(
    { state: '', investmentAmount: '' },
    { context: { device_id: 'tablet', device_number: 1 }, captured_at: new Date().toISOString() },
  );
const answer = ({ id, form_id, context }, rating) => submit({ id, form_id, context, rating });
const CHOICES = {
  'answer:state': 'PR',
  'answer:investmentAmount': 'R$ 99.997',
  'answer:model': 'prime',
};
const CHOSEN = { state: 'PR', investmentAmount: 'R$ 99.997', model: 'prime' };

test("a stand's lead waits for its visitor's choices, and goes once with them", async () => {
  const lead = atStand();
  await submit(lead);
  expect(
    await backend.query(`select next_at - queued_at > '15 s' as waits from private.deliveries`),
  ).toEqual([{ waits: true }]);
  await answer(lead, { version: 2, ...CHOICES });
  await sendAll();
  expect(posted()).toMatchObject([{ type: 'lead.created', data: CHOSEN }]);
});

test("choices that arrive after the post follow it, and the staff's rating does not", async () => {
  const lead = atStand();
  await submit(lead);
  await sendAll();
  await answer(lead, { version: 2, ...CHOICES });
  await sendAll();
  await answer(lead, { version: 3, ...CHOICES, temperature: 'hot' });
  await sendAll();
  expect(posted()).toMatchObject([
    { type: 'lead.created', data: { id: lead.id, state: '' } },
    { type: 'lead.updated', data: { id: lead.id, ...CHOSEN } },
  ]);
});

test("a visitor's campaign follows the copy that a tablet read from their code", async () => {
  const own = submission(
    {},
    { context: { page_url: 'https://example.com/', utm_campaign: 'verão' } },
  );
  const read = unpackLead(packLead(own));
  await submit({ ...read, context: { ...read.context, device_id: 'tablet' } });
  await send();
  await submit(own);
  await submit(own);
  await send();
  expect(posted().map(({ type, data }) => [type, data.utm_campaign])).toEqual([
    ['lead.created', null],
    ['lead.updated', 'verão'],
  ]);
});
