import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { ADMIN, sharedBackend } from '../support/backend';
import { META, startMeta } from '../support/meta';
import { makeDue, testSender } from '../support/sender';
import { submission } from '../support/submissions';

/** A JavaScript number would round it. */
const LEAD_ID = '90071992547409931';
const [HOUR, DAY] = [3_600_000, 86_400_000];
const ago = (ms) => new Date(Date.now() - ms).toISOString();
const seconds = (time) => BigInt(Math.floor(Date.parse(time) / 1000));

let backend, meta, client, destination;
beforeAll(async () => {
  [backend, meta] = [await sharedBackend(), await startMeta()];
});
afterAll(() => meta.close());
beforeEach(async () => {
  await backend.reset();
  meta.reset();
  ({ client } = await backend.signIn(await backend.createUser({ ...ADMIN, admin: true })));
  destination = undefined;
  ({ id: destination } = await save());
});

async function call(name, args) {
  const { data, error } = await client.rpc(name, args);
  if (error) throw new Error(error.message);
  return data;
}
const save = (changed) =>
  call('save_meta_destination', {
    name: 'Meta',
    dataset: META.dataset,
    token: META.datasetToken,
    destination,
    ...changed,
  });

async function addLead({ context, came_by = 'import', at = ago(DAY), ...rest } = {}) {
  const { id, data } = submission(rest.data);
  await backend.query(
    `insert into public.form_submissions (id, form_id, data, context, captured_at, came_by, suspected_spam)
     values ($1, 'contact', $2::text::jsonb, $3::text::jsonb, $4, $5, $6)`,
    [
      id,
      JSON.stringify(data),
      JSON.stringify({ meta_lead_id: LEAD_ID, ...context }),
      at,
      came_by,
      rest.spam ?? false,
    ],
  );
  return id;
}
const act = (target, action) =>
  call('push_actions', {
    batch: JSON.stringify([{ id: randomUUID(), target, version: 'any', ...action }]),
  });
const move = (target, stage, made_at) => act(target, { move_to_stage: { stage }, made_at });
const sendDue = (options) => testSender(backend.query, { graphUrl: meta.url, ...options })();
const send = async (options) => (await makeDue(backend.query), sendDue(options));
const stages = () => meta.events.map(({ event_name }) => event_name).sort();
const log = () => call('read_delivery_log', { destination });
const team = async () => (await call('pull_changes', { after_revision: 0, removed_after: 0 })).team;

test("each stage is sent once, with its own time and nothing but Meta's id", async () => {
  const [arrived, contacted] = [ago(DAY), ago(2 * HOUR)];
  const lead = await addLead({ at: arrived });
  await move(lead, 'contacted', contacted);
  await send();
  const event = (stage, event_time) => ({
    event_name: stage,
    event_time,
    event_id: `${LEAD_ID}-${stage}`,
    action_source: 'system_generated',
    custom_data: { event_source: 'crm', lead_event_source: 'Vitrine' },
    user_data: { lead_id: BigInt(LEAD_ID) },
  });
  expect(meta.events.toSorted((a, b) => Number(a.event_time - b.event_time))).toEqual([
    event('new', seconds(arrived) + 1n),
    event('contacted', seconds(contacted)),
  ]);

  for (const stage of ['lost', 'contacted', 'new']) {
    await move(lead, stage);
    await send();
  }
  expect(stages()).toEqual(['contacted', 'lost', 'new']);
  const { id } = (await log()).find(({ stage }) => stage === 'contacted');
  await call('resend_deliveries', { destination, delivery: id });
  await send();
  expect(meta.events.at(-1)).toEqual(event('contacted', seconds(contacted)));
  expect(await call('read_lead_deliveries', { lead })).toMatchObject([
    { name: 'Meta', event: 'lead.created', state: 'delivered' },
    { name: 'Meta', event: 'lead.updated', state: 'delivered' },
  ]);
});

test("a person's stage reaches their later lead from Meta, unless they had reached it before", async () => {
  const first = await addLead({ came_by: 'form', context: { meta_lead_id: undefined } });
  await move(first, 'contacted', ago(5 * HOUR));
  await addLead({ at: ago(4 * HOUR) });
  await send();
  expect(stages()).toEqual(['new']);
  await move(first, 'meeting');
  await send();
  expect(stages()).toEqual(['meeting', 'new']);
});

test('a join tells the lead from Meta of the stage that it now shares', async () => {
  const other = await addLead({ came_by: 'form', data: { name: 'Outra', phone: '' } });
  await move(other, 'meeting');
  await act(await addLead(), { join: { person: other } });
  await send();
  expect(stages()).toEqual(['meeting', 'new']);
});

test('a contract that is recorded late is sent with its own date', async () => {
  const contractDate = addDays(dayOf(Date.now()), -2);
  await act(await addLead({ at: ago(5 * DAY) }), { work: { stage: 'contract', contractDate } });
  await send();
  const { event_time } = meta.events.find(({ event_name }) => event_name === 'contract');
  expect(dayOf(Number(event_time) * 1000)).toBe(contractDate);
});

test('an imported stage is sent only with its date, and nothing is sent for an import that was undone', async () => {
  const cofDate = addDays(dayOf(Date.now()), -1);
  const deals = [{ stage: 'meeting' }, { stage: 'cof', cofDate }, { stage: 'cof', cofDate }];
  let id;
  for (const [at, work] of deals.entries()) {
    const context = { meta_lead_id: `1234567890${at}`, import_id: 'lista' };
    const row = submission({ phone: `1198765000${at}` }, { context, captured_at: ago(5 * DAY) });
    id = row.id;
    await act(id, { import: { ...row, id: undefined, work } });
  }
  await act(id, { undo_import: true });
  await send();
  expect(meta.events.map(({ event_id }) => event_id).sort()).toEqual([
    '12345678900-new',
    '12345678901-cof',
    '12345678901-new',
  ]);
  expect(await log()).toHaveLength(3);
});

test.each(['contract', 'lost'])('a move to %s that is undone at once is not sent', async (slip) => {
  const lead = await addLead();
  await move(lead, 'contacted');
  await move(lead, slip);
  await sendDue();
  await move(lead, 'contacted');
  await send();
  expect(stages()).toEqual(['contacted', 'new']);
});

test('nothing is sent for a test, spam, the trash, an erased person, or an id that a visitor gave', async () => {
  const kinds = [
    { context: { test: true } },
    { spam: true },
    { came_by: 'form' },
    { context: { meta_lead_id: '12345,"em":"x"' } },
    { later: { work: { spam: true } } },
    { later: { work: { trashed: true } } },
    { later: { erase: true } },
  ];
  for (const [at, { later, ...kind }] of kinds.entries()) {
    const context = { meta_lead_id: `1234567890${at}`, ...kind.context };
    const lead = await addLead({ ...kind, context, data: { phone: `1198765000${at}` } });
    await move(lead, 'contacted');
    if (later) await act(lead, later);
  }
  await send();
  expect(meta.requests).toEqual([]);
});

test('an event over seven days old is not sent, which the log says and is no trouble', async () => {
  await move(await addLead({ at: ago(8 * DAY) }), 'meeting');
  await send();
  expect(meta.requests).toHaveLength(1);
  expect((await log()).find(({ stage }) => stage === 'new')).toMatchObject({
    state: 'skipped',
    error: 'too_old',
  });
  expect(await call('list_destinations')).toMatchObject([{ health: 'working', failed: 0 }]);
});

test('a refused token is a trouble, is never given back, and a new one sends what waited', async () => {
  const wrong = 'EAAWrongTokenForTests000000001';
  await save({ token: wrong });
  await addLead();
  await send();
  expect(await log()).toMatchObject([
    { state: 'retrying', error: 'bad_token', reply: 'Malformed access token …' },
  ]);
  expect((await team()).troubles).toEqual([{ name: 'Meta', health: 'failing' }]);
  expect(JSON.stringify([await call('list_destinations'), await team()])).not.toContain(wrong);

  await save();
  await save({ token: null, name: 'Etapas' });
  await sendDue();
  expect(stages()).toEqual(['new']);
  expect((await team()).troubles).toEqual([]);
});

test.each([
  [{}, 'delivered'],
  [{ dataset: '999999' }, 'failed'],
  [{ token: 'x'.repeat(30) }, 'failed'],
])('a test with %j records no event, and shows as %s', async (changed, state) => {
  await save(changed);
  await call('test_destination', { destination });
  await send();
  expect(await log()).toMatchObject([{ event: 'test', state }]);
  expect(meta.events).toEqual([]);
});

test('a reply that counts no event is a failure, and the address is guarded like any other', async () => {
  await addLead();
  meta.intercept = () => [200, { events_received: 0 }];
  await send();
  expect(await log()).toMatchObject([{ state: 'retrying', error: 'refused' }]);
  await send({ allowsLoopback: false });
  expect(await log()).toMatchObject([{ error: 'private_address' }]);
  expect(meta.requests).toHaveLength(1);
});

test("it is no webhook: it has no secret, keeps its name, and does not count as the leads' way out", async () => {
  await expect(call('rotate_secret', { destination })).rejects.toThrow('unknown_destination');
  await expect(
    call('save_destination', { name: 'Meta', url: 'https://crm.example.com' }),
  ).rejects.toThrow('name_taken');
  await expect(save({ dataset: '../me' })).rejects.toThrow('invalid_dataset');
  expect(await team()).toMatchObject({ has_destinations: false, destinations: [destination] });
});

test('a restore holds it, and one that had been removed goes again', async () => {
  await addLead();
  await backend.query('select public.finish_restore($1)', [ADMIN.email]);
  await send();
  expect(meta.requests).toEqual([]);
  ({ client } = await backend.signIn(ADMIN));
  const known = (await team()).members.map(({ id }) => id);
  expect(await call('repeat_removals', { known, known_at: ago(-HOUR) })).toBe(1);
  expect(await backend.query('select from private.destinations')).toEqual([]);
});
