import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { exampleLeads } from '../../src/host/demo/example-leads';
import { insertLeads } from '../../src/host/demo/insert-leads';
import { ADMIN, sharedBackend } from '../support/backend';
import { startReceiver } from '../support/receiver';
import { allowLoopback, makeDue, testSender } from '../support/sender';
import { submission } from '../support/submissions';

const ALL_EVENTS = ['lead.created', 'lead.updated', 'lead.erased'];

let backend, receiver, admin, send;
beforeAll(async () => {
  [backend, receiver] = [await sharedBackend(), await startReceiver()];
});
afterAll(() => receiver.close());
beforeEach(async () => {
  await backend.reset();
  receiver.reset();
  await allowLoopback(backend.query);
  admin = await member(ADMIN.email, 'admin');
  send = testSender(backend.query);
});

async function member(email, role) {
  const user = await backend.createUser({ email, role });
  const { client } = await backend.signIn(user);
  async function call(name, args) {
    const { data, error } = await client.rpc(name, args);
    if (error) throw new Error(error.message);
    return data;
  }
  return { id: user.id, client, call };
}

async function addDestination(name, options = {}) {
  const path = `/${name}`;
  const { id, secret } = await admin.call('save_destination', {
    name,
    url: receiver.url(path),
    ...options,
  });
  return {
    id,
    secret,
    events: (key = secret) => receiver.events(path, key),
    call: (action, args) => admin.call(action, { destination: id, ...args }),
    log: () => admin.call('read_delivery_log', { destination: id }),
    row: async () => (await admin.call('list_destinations')).find((row) => row.id === id),
  };
}

async function submit(...leads) {
  await backend.client().rpc('submit_forms', { batch: JSON.stringify(leads) });
  return leads[0];
}
/** A lead that is nobody else's. */
const stranger = () => submission({ phone: '' });
const act = (target, action, who = admin) =>
  who.call('push_actions', {
    batch: JSON.stringify([{ id: randomUUID(), target, version: 'any', ...action }]),
  });
const sendAll = async () => (await makeDue(backend.query), send());
const troubles = async () =>
  (await admin.call('pull_changes', { after_revision: 0, removed_after: 0 })).team.troubles;

describe('webhooks', () => {
  test('an opt-out and its lifting reach whoever was sent the lead, and nobody else', async () => {
    const crm = await addDestination('crm');
    const { id } = await submit(submission({}, { context: { marketing_opt_in: true } }));
    await send();
    const later = await addDestination('later');
    const at = '2026-03-01T12:00:00.000Z';
    for (const work of [{ optedOutAt: at }, { stage: 'contacted' }, { optedOutAt: null }]) {
      await act(id, { work });
      await send();
    }
    expect(crm.events()).toMatchObject([
      { type: 'lead.created', data: { id, optedOutAt: null } },
      { type: 'lead.updated', data: { id, optedOutAt: at, marketing_opt_in: false } },
      { type: 'lead.updated', data: { id, optedOutAt: null } },
    ]);
    expect(later.events()).toEqual([]);
  });

  test('a lead is posted once, signed, with its answers, origin, consent, model and event', async () => {
    const crm = await addDestination('crm', { header_name: 'X-Key', header_value: 'chave 1' });
    const origin = { utm_campaign: 'verão', gclid: 'abc', first_referrer: 'https://example.org/' };
    const context = { ...origin, marketing_opt_in: true, model: 'store', event: 'expo-abf-2025' };
    const lead = await submit(submission({ id: 'forged', city: 'Belém' }, { context }));
    await submit(lead);
    await send();
    await sendAll();
    expect(crm.events()).toMatchObject([
      {
        type: 'lead.created',
        timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
        data: { ...lead.data, ...context, id: lead.id, fbclid: null, stage: 'new' },
      },
    ]);
    expect(receiver.posts('/crm')[0].headers['x-key']).toBe('chave 1');
    expect(await admin.call('read_lead_deliveries', { lead: lead.id })).toMatchObject([
      { name: 'crm', event: 'lead.created', state: 'delivered' },
    ]);
  });

  test('a destination gets only its events and its form, and changes that wait go as one', async () => {
    const [crm, fair] = [
      await addDestination('crm', { events: ALL_EVENTS }),
      await addDestination('fair', { form: 'scheduling' }),
    ];
    const lead = await submit(submission({ phone_e164: '+5511987654321' }));
    const booking = await submit(submission({ name: 'Outra' }, { form_id: 'scheduling' }));
    await send();
    await act(lead.id, { work: { 'note:1': { text: 'Só da equipe' } } });
    await send();
    await act(lead.id, { work: { stage: 'meeting' } });
    await act(lead.id, { work: { 'contact:phone': '(23) 98888-7777' } });
    await act(booking.id, { erase: true });
    await send();
    expect(fair.events()).toMatchObject([{ type: 'lead.created', data: { id: booking.id } }]);
    const later = crm.events().slice(2);
    later.sort((a, b) => a.type.localeCompare(b.type));
    expect(later).toMatchObject([
      { type: 'lead.erased' },
      { type: 'lead.updated', data: { id: lead.id, stage: 'meeting', phone: '(23) 98888-7777' } },
    ]);
    expect(later[0].data).toEqual({ id: booking.id });
    expect(JSON.stringify(later)).not.toMatch(/Só da equipe|phone_e164/);
    await act(lead.id, { work: { stage: 'cof' } });
    await send();
    expect(crm.events().at(-1).data.stage).toBe('cof');
  });

  test("each of a person's leads is posted with their work, and a change goes out for each", async () => {
    const crm = await addDestination('crm', { events: ALL_EVENTS });
    const first = await submit(submission());
    await act(first.id, { move_to_stage: { stage: 'meeting' } });
    await send();
    const later = await submit(submission());
    await send();
    await act(later.id, { move_to_stage: { stage: 'cof' } });
    await send();
    const posts = crm.events().slice(2);
    expect(posts.map(({ type, data }) => [type, data.id, data.stage]).sort()).toEqual(
      [
        ['lead.created', later.id, 'meeting'],
        ['lead.updated', first.id, 'cof'],
        ['lead.updated', later.id, 'cof'],
      ].sort(),
    );
    expect(posts.map(({ data }) => data.person_id)).toEqual(Array(3).fill(first.id));
  });

  test('tests, restored and imported leads send nothing, and suspected spam goes with its mark', async () => {
    const crm = await addDestination('crm', { events: ALL_EVENTS });
    await insertLeads(backend, exampleLeads(3, Date.now()));
    const old = { ...submission(), work: {}, suspected_spam: false, created_at: '2025-01-01' };
    await act(old.id, { restore: old });
    const check = await submit(submission({}, { context: { test: true } }));
    await act(check.id, { erase: true });
    const trapped = await submit(submission({}, { context: { trap: true } }));
    await send();
    expect(crm.events()).toMatchObject([{ data: { id: trapped.id, spam: true } }]);
  });

  test('a failure is tried under one id for about three days, is then shown, and can be sent again', async () => {
    const crm = await addDestination('crm');
    receiver.answer('/crm', 503);
    await submit(submission());
    let seconds = 0;
    for (let state; state !== 'failed';) {
      await sendAll();
      const [row] = await crm.log();
      state = row.state;
      if (row.next_at) seconds += (Date.parse(row.next_at) - Date.parse(row.at)) / 1000;
    }
    expect(Math.round(seconds / 86_400)).toBeOneOf([3, 4]);
    expect(await crm.log()).toMatchObject([{ attempts: 11, status: 503, reply: 'answered 503' }]);
    expect(await troubles()).toEqual([{ name: 'crm', health: 'failing' }]);

    receiver.answer('/crm', 204);
    await crm.call('resend_deliveries');
    await send();
    expect(await crm.log()).toMatchObject([{ state: 'delivered' }]);
    expect(crm.events()).toHaveLength(12);
    expect(new Set(crm.events().map(({ id }) => id)).size).toBe(1);
    expect(await troubles()).toEqual([]);
  });

  test('410 turns a destination off, and what came meanwhile goes when it is turned on', async () => {
    const crm = await addDestination('crm');
    receiver.answer('/crm', 410);
    await submit(submission());
    await send();
    await submit(submission());
    await sendAll();
    expect(crm.events()).toHaveLength(1);
    expect(await crm.log()).toMatchObject([{ state: 'failed' }, { state: 'failed' }]);
    expect(await crm.call('read_delivery_log', { failed_only: true })).toHaveLength(2);
    expect(await troubles()).toEqual([{ name: 'crm', health: 'disabled' }]);
    receiver.answer('/crm', 200);
    await crm.call('resend_deliveries');
    await send();
    expect(await crm.log()).toMatchObject([{ state: 'delivered' }, { state: 'delivered' }]);
  });

  const redirect = (status, location) => (response) =>
    response.writeHead(status, { location }).end();
  const SCRIPT_HOST = 'script.example.com';
  const stored = (response) =>
    redirect(302, `https://${SCRIPT_HOST}/echo?key=${randomUUID()}`)(response);
  const states = async (crm) => (await crm.log()).map(({ state }) => state);

  test.each([
    [
      'a sign-in page',
      (response) => response.end(`<style>${' '.repeat(5000)}</style><input type="password">`),
      'sign_in_page',
    ],
    ['a redirect to one', redirect(302, '/users/sign_in?next=crm'), 'sign_in_page'],
    ['an address that has moved', redirect(308, '/new'), 'redirect'],
  ])('%s is a failure, and is tried again', async (_, answer, error) => {
    const crm = await addDestination('crm');
    receiver.answer('/crm', answer);
    await submit(submission());
    await send();
    expect(await crm.log()).toMatchObject([{ state: 'retrying', error }]);
    expect(await crm.row()).toMatchObject({ delivered_at: null, failed: 1, redirects: [] });
    receiver.answer('/crm', (response) => response.end('<html><body>Obrigado!</body></html>'));
    await sendAll();
    expect(await states(crm)).toEqual(['delivered']);
  });

  test('a post answered with 302 is neither counted nor repeated, and one yes settles it and those to come', async () => {
    const crm = await addDestination('crm');
    receiver.answer('/crm', stored);
    const lead = await submit(submission(), submission());
    await send();
    await crm.call('resend_deliveries');
    await sendAll();
    expect(crm.events()).toHaveLength(2);
    expect(await admin.call('read_lead_deliveries', { lead: lead.id })).toMatchObject([
      { state: 'unconfirmed' },
    ]);
    expect(await crm.row()).toMatchObject({
      delivered_at: null,
      failed: 0,
      redirects: [{ host: SCRIPT_HOST, received: null }],
    });
    await backend.query(`update private.deliveries set tried_at = now() - interval '8 days'`);
    expect(await troubles()).toEqual([{ name: 'crm', health: 'failing' }]);

    await crm.call('answer_redirect', { host: SCRIPT_HOST, received: true });
    await admin.call('save_destination', { name: 'crm', url: receiver.url('/crm') });
    await submit(submission());
    await sendAll();
    expect(await states(crm)).toEqual(['delivered', 'delivered', 'delivered']);
    expect(crm.events()).toHaveLength(3);
    expect(await troubles()).toEqual([]);
  });

  test('a yes covers neither a redirect to another host nor a new address, and can be taken back', async () => {
    const crm = await addDestination('crm');
    await crm.call('answer_redirect', { host: SCRIPT_HOST, received: true });
    for (const answer of [stored, redirect(303, 'https://parked.example.com/')]) {
      receiver.answer('/crm', answer);
      await submit(submission());
      await send();
    }
    expect(await states(crm)).toEqual(['unconfirmed', 'delivered']);
    await crm.call('answer_redirect', { host: SCRIPT_HOST, received: false });
    expect(await states(crm)).toEqual(['unconfirmed', 'failed']);
    await admin.call('save_destination', { name: 'crm', url: receiver.url('/other') });
    expect((await crm.row()).redirects).toEqual([{ host: 'parked.example.com', received: null }]);
  });

  test('after a no, a redirected post is retried like any failure, and nobody is asked again', async () => {
    const crm = await addDestination('crm');
    receiver.answer('/crm', stored);
    await submit(submission());
    await send();
    await crm.call('answer_redirect', { host: SCRIPT_HOST, received: false });
    await sendAll();
    expect(await crm.log()).toMatchObject([{ state: 'retrying', error: 'redirect', attempts: 2 }]);
    receiver.answer('/crm', 200);
    await sendAll();
    expect(await states(crm)).toEqual(['delivered']);
  });

  test('a destination that hangs delays no other, and no receipt', async () => {
    const [slow, quick] = [await addDestination('slow'), await addDestination('quick')];
    const held = [];
    receiver.answer('/slow', (response) => held.push(response));
    await submit(submission());
    const first = send();
    await expect.poll(async () => (await quick.log())[0].state).toBe('delivered');
    await submit(submission());
    await send();
    await expect.poll(() => [quick.events().length, held.length]).toEqual([2, 1]);
    receiver.answer('/slow', 200);
    held[0].end();
    await first;
    expect(slow.events()).toHaveLength(2);
  });

  test('deliveries that nothing sends, or whose sender keeps dying, are reported', async () => {
    const crm = await addDestination('crm');
    await submit(submission());
    await backend.query(`update private.deliveries set queued_at = now() - interval '6 minutes'`);
    expect(await troubles()).toEqual([{ name: 'crm', health: 'stalled' }]);
    await backend.query('select find_deliveries(), lease_deliveries($1)', [crm.id]);
    expect(await troubles()).toEqual([{ name: 'crm', health: 'stalled' }]);
  });

  test("an erasure is posted only after a lease that holds the lead's data has ended", async () => {
    const crm = await addDestination('crm', { events: ALL_EVENTS });
    const lead = await submit(submission());
    await backend.query('select lease_deliveries($1)', [crm.id]);
    await act(lead.id, { erase: true });
    await send();
    expect(crm.events()).toEqual([]);
    await sendAll();
    expect(crm.events()).toMatchObject([{ type: 'lead.erased' }]);
  });

  test('after a rotation both secrets verify, and a day later only the new one', async () => {
    const crm = await addDestination('crm');
    await crm.call('rotate_secret');
    const { secret } = await crm.row();
    await crm.call('test_destination');
    await send();
    expect(crm.events(secret)).toEqual(crm.events());
    expect(crm.events()).toMatchObject([{ type: 'lead.created', data: { test: true } }]);
    await backend.query(`update private.destinations set rotated_at = now() - interval '25 hours'`);
    await crm.call('test_destination');
    await send();
    expect(crm.events(secret)).toHaveLength(2);
    expect(() => crm.events()).toThrow('No matching signature');
  });

  test.each([
    ['erasing', (id) => act(id, { erase: true })],
    ['emptying the table', () => backend.query('truncate form_submissions')],
  ])(
    'after %s, no log holds the person, even where the receiver repeats them',
    async (_, erase) => {
      const crm = await addDestination('crm', { events: ALL_EVENTS });
      receiver.answer('/crm', (response) => response.end('Salvo: Visitante Teste'));
      const lead = await submit(submission());
      await send();
      await act(lead.id, { work: { stage: 'meeting' } });
      const stored = async () => JSON.stringify(await backend.query('table private.deliveries'));
      expect(await stored()).toContain('Visitante');
      await erase(lead.id);
      await send();
      expect(await crm.log()).toMatchObject([{ event: 'lead.erased', state: 'delivered' }]);
      expect(await stored()).not.toContain('Visitante');
    },
  );

  test('after 30 days the log keeps only where each lead went, and what failed', async () => {
    const crm = await addDestination('crm', { events: ALL_EVENTS });
    await act((await submit(submission())).id, { work: { stage: 'meeting' } });
    await send();
    receiver.answer('/crm', 500);
    await crm.call('test_destination');
    await send();
    await backend.query(`update private.deliveries set tried_at = now() - interval '31 days'`);
    await backend.query('update private.sender set ran_at = null');
    await send();
    expect((await crm.log()).map(({ event }) => event)).toEqual(['test', 'lead.created']);
  });

  test('saving by name updates, and keeps the secret and whatever is left out', async () => {
    const crm = await addDestination('crm', { header_name: 'X-Key', header_value: 'chave' });
    const url = 'https://crm.example.com/novo?a=1';
    const again = await admin.call('save_destination', { name: ' crm ', url: ` ${url} ` });
    expect(again).toEqual({ id: crm.id, secret: crm.secret });
    expect(await crm.row()).toMatchObject({ url, events: ['lead.created'], header_name: 'X-Key' });
    expect(JSON.stringify(await crm.row())).not.toContain('chave');
  });

  test('what cannot be a destination is refused with its reason', async () => {
    await backend.query('update private.sender set allows_loopback = false');
    const refusal = (change) =>
      admin
        .call('save_destination', { name: 'crm', url: 'https://crm.example.com', ...change })
        .then(
          () => 'saved',
          ({ message }) => message,
        );
    const cases = [
      [{ url: 'http://crm.example.com' }, 'invalid_url'],
      [{ url: 'https://user:pass@crm.example.com' }, 'invalid_url'],
      [{ url: 'http://127.0.0.1:5678/' }, 'private_url'],
      [{ url: 'https://localhost./' }, 'private_url'],
      [{ url: 'https://10.0.0.8/' }, 'private_url'],
      [{ url: 'https://[::ffff:10.0.0.8]/' }, 'private_url'],
      [{ url: 'https://intranet/' }, 'private_url'],
      [{ name: ' ' }, 'invalid_name'],
      [{ events: ['alert'] }, 'invalid_events'],
      [{ header_name: 'Webhook-Id', header_value: 'a' }, 'invalid_header_name'],
      [{ header_name: 'X-Key', header_value: 'a\r\nHost: b' }, 'invalid_header_value'],
      [{ header_name: 'X-Key' }, 'invalid_header_value'],
      [{ url: 'HTTPS://Crédito.example.com:8443/a?b=c' }, 'saved'],
    ];
    for (const [change, reason] of cases)
      expect([change, await refusal(change)]).toEqual([change, reason]);
  });

  test('a sender without the local switch posts nothing to loopback', async () => {
    const crm = await addDestination('crm');
    await submit(submission());
    await testSender(backend.query, { allowsLoopback: false })();
    expect(await crm.log()).toMatchObject([{ state: 'retrying', error: 'private_address' }]);
    expect(crm.events()).toEqual([]);
  });

  test('a seller sees where their own leads went, and nobody but an admin an address or a secret', async () => {
    const crm = await addDestination('crm');
    const [mine, theirs] = [await submit(stranger()), await submit(stranger())];
    await act(theirs.id, { work: { owner_id: admin.id } });
    receiver.answer('/crm', 500);
    await send();
    const [seller, marketing] = [
      await member('s@example.com', 'sales'),
      await member('m@example.com', 'marketing'),
    ];
    expect(await seller.call('read_lead_deliveries', { lead: theirs.id })).toEqual([]);
    const seen = [await seller.call('read_lead_deliveries', { lead: mine.id })];
    expect(seen[0]).toMatchObject([{ name: 'crm', state: 'retrying' }]);
    for (const { call } of [seller, marketing]) {
      seen.push(await call('pull_changes', { after_revision: 0, removed_after: 0 }));
      seen.push(await call('pull_site', { known: '' }));
    }
    for (const hidden of [receiver.url(''), crm.secret, 'answered'])
      expect(JSON.stringify(seen)).not.toContain(hidden);
  });
});

describe('alerts', () => {
  async function subscribe(who, path) {
    const subscription = receiver.subscription(path);
    await who.call('save_subscription', subscription.args);
    return subscription.alerts;
  }

  test("go to the lead's owner, or else to the admins, with no more than a first name", async () => {
    const seller = await member('s@example.com', 'sales');
    const [toAdmin, toSeller] = [await subscribe(admin, '/a'), await subscribe(seller, '/s')];
    const unowned = await submit(submission({ name: ' Ângela de Exemplo' }));
    await sendAll();
    await admin.call('save_team_settings', { rule: 'turn', template: null });
    const owned = await submit(submission({ name: 'visitante@example.com', phone: '23988887777' }));
    await sendAll();
    expect(toAdmin()).toEqual([{ count: 1, id: unowned.id, name: 'Ângela' }]);
    expect(toSeller()).toEqual([{ count: 1, id: owned.id }]);
    const { key } = await seller.call('read_push_key');
    expect(receiver.posts('/s')[0].headers.authorization).toContain(`k=${key}`);
  });

  test('a lead that is handed over alerts its new owner, and one that they take does not', async () => {
    const seller = await member('s@example.com', 'sales');
    const alerts = await subscribe(seller, '/s');
    const [handed, taken] = [await submit(stranger()), await submit(stranger())];
    await act(taken.id, { work: { owner_id: seller.id } }, seller);
    await act(handed.id, { work: { owner_id: seller.id } });
    await sendAll();
    expect(alerts()).toMatchObject([{ count: 1, id: handed.id }]);
  });

  test('the admins hear of a lead that is given back, or cleared of spam', async () => {
    const seller = await member('s@example.com', 'sales');
    const [given, trapped] = [
      await submit(submission()),
      await submit(submission({ phone: '' }, { context: { trap: true } })),
    ];
    await act(given.id, { work: { owner_id: seller.id } });
    const alerts = await subscribe(admin, '/a');
    await act(given.id, { work: { owner_id: null } }, seller);
    await act(trapped.id, { work: { spam: false } }, seller);
    await sendAll();
    expect(Object.fromEntries(alerts().map(({ id, handedOn }) => [id, Boolean(handedOn)]))).toEqual(
      { [given.id]: true, [trapped.id]: false },
    );
  });

  test("a removed seller's leads are announced as handed on, apart from the new ones", async () => {
    await member('l@example.com', 'sales');
    await admin.call('save_team_settings', { rule: 'turn', template: null });
    await submit(stranger(), stranger(), stranger());
    const alerts = await subscribe(await member('s@example.com', 'sales'), '/s');
    await admin.call('remove_member', { address: 'l@example.com' });
    await submit(stranger(), stranger());
    await sendAll();
    expect(alerts().sort((a, b) => a.count - b.count)).toEqual([
      { count: 2, id: null },
      { count: 3, id: null, handedOn: true },
    ]);
  });

  test('a burst is one notice, and imports, restores, tests and spam make none', async () => {
    const alerts = await subscribe(admin, '/a');
    await insertLeads(backend, exampleLeads(3, Date.now()));
    const old = { ...submission(), work: {}, suspected_spam: false, created_at: '2025-01-01' };
    await act(old.id, { restore: old }, await member('b@example.com', 'admin'));
    await submit(...[{ test: true }, { trap: true }].map((context) => submission({}, { context })));
    for (const size of [20, 5]) await submit(...Array.from({ length: size }, stranger));
    const [{ waits }] = await backend.query(
      'select next_at > queued_at as waits from private.deliveries',
    );
    expect(waits).toBe(true);
    await sendAll();
    expect(alerts()).toEqual([{ count: 25, id: null }]);
  });

  test('one token serves a push service for hours, from one sender to the next', async () => {
    const tokenFor = async (path) => {
      await subscribe(admin, path);
      await submit(submission());
      send = testSender(backend.query);
      await sendAll();
      return receiver.posts(path)[0].headers.authorization;
    };
    const first = await tokenFor('/a');
    const claims = JSON.parse(Buffer.from(first.split('.')[1], 'base64url'));
    expect(claims).toMatchObject({ aud: receiver.url(''), sub: 'https://example.com' });
    expect((claims.exp - Date.now() / 1000) / 3600).toBeCloseTo(12, 0);
    expect(await tokenFor('/b')).toBe(first);
    await backend.query(
      `update private.destinations set signed_at = signed_at - interval '6 hours'`,
    );
    expect(await tokenFor('/c')).not.toBe(first);
  });

  test.each([404, 410])('%i from the push service removes the subscription', async (status) => {
    await subscribe(admin, '/a');
    receiver.answer('/a', status);
    await submit(submission());
    await sendAll();
    expect(await backend.query('table private.destinations')).toEqual([]);
  });

  test('they end with the session that asked for them', async () => {
    const alerts = await subscribe(admin, '/a');
    await admin.client.auth.signOut({ scope: 'global' });
    await submit(submission());
    await sendAll();
    expect(alerts()).toEqual([]);
  });
});

test('a build hook is called once after a burst of saves, and never for a draft or a lead', async () => {
  const host = await addDestination('host', { events: ['site.published'] });
  const write = async (key, title) => {
    const { epoch, revision } = await admin.call('pull_site', { known: '' });
    await act('site', { version: `${epoch}:${revision}`, documents: { [key]: { title } } });
  };
  await submit(submission());
  await write(`drafts/${randomUUID()}`, 'Rascunho');
  expect(await host.log()).toEqual([]);
  expect(
    (await admin.call('pull_changes', { after_revision: 0, removed_after: 0 })).team
      .has_destinations,
  ).toBe(false);

  for (const title of ['Um', 'Dois']) await write('content/home/hero', title);
  await send();
  expect(host.events()).toEqual([]);
  await sendAll();
  expect(host.events()).toMatchObject([{ type: 'site.published', data: {} }]);
  await write('content/home/hero', 'Três');
  await sendAll();
  expect(host.events()).toHaveLength(2);
});
