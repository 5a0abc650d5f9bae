import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { readPost } from '../../src/domain/sources/read-post';
import { callThrough } from '../../src/host/backend/call';
import { receive } from '../../supabase/functions/receive/receiver';
import { dataOf } from '../support/api-client';
import { ADMIN, sharedBackend } from '../support/backend';
import { startReceiver } from '../support/receiver';
import { allowLoopback, testSender } from '../support/sender';
import { googleLead, PORTAL_LEAD, posting } from '../support/sources';

let backend, admin, portal;
const call = (name, args) => dataOf(admin.rpc(name, args));
const post = (source, ...body) => backend.fetch(source.url, posting(...body));
const statuses = async (reply) => (await reply.json()).leads.map(({ status }) => status);
const leads = () =>
  backend.query('select *, private.iso(captured_at) as at from form_submissions order by revision');
const notes = async () =>
  (await backend.query(`select data ->> 'text' as text from activities where kind = 'note'`)).map(
    ({ text }) => text,
  );
const log = (source = portal, args) => call('read_source_log', { source: source.id, ...args });
const listed = async () => (await call('list_sources'))[0];
const erase = (target) =>
  call('push_actions', {
    batch: JSON.stringify([{ id: crypto.randomUUID(), target, version: 'any', erase: true }]),
  });

beforeEach(async () => {
  backend = await sharedBackend();
  admin = (await backend.signIn(await backend.createUser({ ...ADMIN, admin: true }))).client;
  portal = await call('save_source', { name: 'Portal de Franquias', kind: 'webhook' });
});

describe('a plain webhook', () => {
  test('its lead is assigned, alerted and posted, with its own time and campaign and the rest as a note', async () => {
    const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
    await call('save_team_settings', { rule: 'turn', template: '' });
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    await allowLoopback(backend.query);
    const crm = await call('save_destination', { name: 'CRM', url: receiver.url('/crm') });
    const extra = {
      data: '2026-03-05T14:30:00-03:00',
      utm_campaign: 'verao',
      capital: '50 mil',
      api_token: 'abc',
    };
    const reply = await post(portal, { ...PORTAL_LEAD, ...extra });

    const [lead] = await leads();
    expect([reply.status, await reply.json()]).toEqual([
      200,
      { leads: [{ id: lead.id, status: 'stored' }] },
    ]);
    expect(lead).toMatchObject({
      came_by: 'source',
      data: { name: 'Visitante do Portal', phone_e164: '+5511987654321', city: 'Sorocaba' },
      context: { source_id: portal.id, source_name: 'Portal de Franquias', utm_campaign: 'verao' },
      work: { owner_id: seller.id },
      at: '2026-03-05T17:30:00.000Z',
      alerted_at: expect.any(String),
    });
    expect(await notes()).toEqual(['capital: 50 mil']);
    await testSender(backend.query)();
    expect(receiver.events('/crm', crm.secret)).toMatchObject([
      {
        type: 'lead.created',
        data: { id: lead.id, source_name: 'Portal de Franquias', source_note: 'capital: 50 mil' },
      },
    ]);
    expect(await log()).toMatchObject([
      { state: 'stored', name: 'Visitante do Portal', lead_id: lead.id },
    ]);
  });

  const sent = { nome: 'José Lima', telefone: '11987654321' };
  const multipart = new FormData();
  for (const [name, value] of Object.entries(sent)) multipart.set(name, value);
  test.each([
    ['JSON', sent],
    ['a form', new URLSearchParams(sent)],
    ['a multipart form', multipart],
    ['JSON that says it is a form', JSON.stringify(sent), 'application/x-www-form-urlencoded'],
    ['JSON with a byte-order mark', `\uFEFF${JSON.stringify(sent)}`],
    [
      'JSON in Latin-1',
      Buffer.from(JSON.stringify(sent), 'latin1'),
      'application/json; charset=ISO-8859-1',
    ],
    [
      'a form in Latin-1',
      'nome=Jos%E9+Lima&telefone=11987654321',
      'application/x-www-form-urlencoded; charset=ISO-8859-1',
    ],
    ['a list of one', [sent]],
    [
      'a list of answers',
      {
        data: {
          fields: [
            { label: 'Nome', value: sent.nome },
            { label: 'Telefone', value: [sent.telefone] },
          ],
        },
      },
    ],
    ['nested JSON with a number', { leads: [{ name: 'José Lima', phone: 5511987654321 }] }],
  ])('%s gives the same lead', async (_way, ...body) => {
    expect(await statuses(await post(portal, ...body))).toEqual(['stored']);
    expect((await leads()).map(({ data }) => data)).toEqual([
      { name: 'José Lima', phone: '(11) 98765-4321', phone_e164: '+5511987654321' },
    ]);
  });

  test('a repeat adds nothing, in any order of fields, or with a new time under its own id', async () => {
    const reversed = Object.fromEntries(Object.entries(PORTAL_LEAD).reverse());
    const numbered = (enviado) =>
      `{"lead_id": 12345678901234567, "email": "outro@example.com", "enviado": "${enviado}"}`;
    const replies = await Promise.all(
      [PORTAL_LEAD, reversed, numbered('10:00'), numbered('10:05')].map((body) =>
        post(portal, body),
      ),
    );
    expect((await Promise.all(replies.map(statuses))).flat().sort()).toEqual([
      'repeat',
      'repeat',
      'stored',
      'stored',
    ]);
    expect(await leads()).toHaveLength(2);
    expect((await log()).map(({ repeats }) => repeats)).toEqual([1, 1]);
    expect((await notes()).join()).toContain('12345678901234567');
  });

  test("an `id` that is the form's drops neither another person nor a new answer", async () => {
    await post(portal, { id: 7, ...PORTAL_LEAD, capital: '20 mil' });
    await post(portal, { id: 7, ...PORTAL_LEAD, capital: '200 mil' });
    await post(portal, { id: 7, nome: 'Outra Pessoa', email: 'outra@example.com' });
    const all = await leads();
    expect([all.length, all.filter(({ person_id }) => !person_id).length]).toEqual([3, 2]);
  });

  test('a list of people inside the body is a lead for each, and a list of one person’s answers is one', async () => {
    const people = [{ name: 'Eva Dias', email: 'eva@example.com' }, { name: 'Fábio Luz' }];
    expect(
      await statuses(await post(portal, { utm_campaign: 'lote', data: { leads: people } })),
    ).toEqual(['stored', 'failed']);
    const answers = [
      { type: 'email', email: 'ana@example.com' },
      { type: 'phone_number', phone_number: '+5511987654321' },
    ];
    await post(portal, { answers });
    await post(portal, { ...PORTAL_LEAD, socios: [{ nome: 'Rui Sá', email: 'rui@example.com' }] });
    await post(portal, {
      nome: 'Ivo Reis',
      contatos: [{ email: 'ivo@example.com' }, { celular: '21987650000' }],
    });
    expect(await leads()).toMatchObject([
      { data: { name: 'Eva Dias' }, context: { utm_campaign: 'lote' } },
      { data: { email: 'ana@example.com', phone: '(11) 98765-4321' } },
      { data: { name: PORTAL_LEAD.nome, email: PORTAL_LEAD.email } },
      { data: { name: 'Ivo Reis', email: 'ivo@example.com', phone: '(21) 98765-0000' } },
    ]);
  });

  test('a retry is a repeat whatever the mapping, and a field that is not to be kept is not in the log', async () => {
    const sending = (sent) =>
      post(portal, { id: 77, c1: '11988110036', cpf: '529.982.247-25', sent });
    await call('map_source', { source: portal.id, fields: '{"c1": "phone", "cpf": "ignored"}' });
    expect(await statuses(await sending('2026-12-01T10:00:01Z'))).toEqual(['stored']);
    expect(JSON.stringify([await log(), await notes()])).not.toContain('529');
    await call('map_source', { source: portal.id, fields: '{"cpf": ""}' });
    expect(await statuses(await sending('2026-12-01T10:05:01Z'))).toEqual(['repeat']);
  });

  test('it only adds leads: a stage, an owner or an id is a line of the note', async () => {
    const id = crypto.randomUUID();
    await post(portal, { ...PORTAL_LEAD, stage: 'contract', owner: 'Eu', id, origem: 'Estande' });
    const [lead] = await leads();
    expect([lead.work, lead.context.source_name, lead.id === id]).toEqual([
      {},
      'Portal de Franquias',
      false,
    ]);
    expect(await notes()).toEqual([`stage: contract\nowner: Eu\nid: ${id}\norigem: Estande`]);
  });

  test('a date that cannot be read, or text that Postgres cannot hold, costs no lead', async () => {
    await post(
      portal,
      `{"nome": "Ana\\u0000", "email": "ana@example.com", "data": "ontem", "x": "\\ud83d"}`,
    );
    expect(await leads()).toMatchObject([{ data: { name: 'Ana' } }]);
    expect(await notes()).toEqual(['data: ontem\nx: \uFFFD']);
  });

  test('a wrong or replaced secret stores nothing, and shows until an admin dismisses it', async () => {
    expect(
      (await post({ url: portal.url.replace(portal.secret, 'errado') }, PORTAL_LEAD)).status,
    ).toBe(401);
    const renewed = await call('replace_source_secret', { source: portal.id });
    expect((await post(portal, PORTAL_LEAD)).status).toBe(401);
    expect([await leads(), await log()]).toEqual([[], []]);
    expect((await post(renewed, PORTAL_LEAD)).status).toBe(200);
    expect(await listed()).toMatchObject({ trouble: 'wrong_secret', refused: { length: 2 } });
    await call('dismiss_refusals', { source: portal.id });
    expect(await listed()).toMatchObject({ trouble: null, refused: null });
    await call('remove_source', { source: portal.id });
    expect([(await post(renewed, PORTAL_LEAD)).status, (await leads()).length]).toEqual([404, 1]);
  });

  test('a GET, an empty post and one past the size limit are refused', async () => {
    const big = await post(portal, { ...PORTAL_LEAD, obs: 'a'.repeat(65_536) });
    expect([big.status, await big.json()]).toEqual([
      413,
      { message: 'A post may hold at most 64 KB.' },
    ]);
    expect((await backend.fetch(`${portal.url}?email=a@example.com`)).status).toBe(405);
    expect((await post(portal, {})).status).toBe(400);
    expect((await post(portal, Array(101).fill(PORTAL_LEAD))).status).toBe(413);
    expect(await log()).toEqual([]);
  });

  test('a test shows in the log each time, and makes no lead', async () => {
    for (const _ of [1, 2])
      expect(await statuses(await post(portal, { ...PORTAL_LEAD, test: true }))).toEqual(['test']);
    expect([await leads(), (await log()).length, (await listed()).received_at]).toEqual([
      [],
      2,
      null,
    ]);
  });

  test('a post that it cannot read is kept, and makes one lead when it is run again with a mapping', async () => {
    const reply = await post(portal, { campo1: 'Bia Prado', campo2: '11', campo3: '98765-4321' });
    expect([reply.status, await statuses(reply)]).toEqual([202, ['failed']]);
    expect(await statuses(await post(portal, '{"nome": "Cortado'))).toEqual(['failed']);
    const [broken, failed] = await log(portal, { failed_only: true });
    expect(broken).toMatchObject({
      problem: { cause: 'broken' },
      post: { fields: [['', '{"nome": "Cortado']] },
    });
    expect(await log(portal, { before: broken.id })).toEqual([failed]);

    const fields = { campo1: 'name', campo2: 'areaCode', campo3: 'phone' };
    await call('map_source', { source: portal.id, fields: JSON.stringify(fields) });
    const reading = JSON.stringify(readPost(failed.post, (await listed()).mapping, Date.now()));
    for (const _ of [1, 2])
      expect(await call('settle_failed_post', { post: failed.id, reading })).toBe('stored');
    await call('settle_failed_post', { post: broken.id });
    await post(portal, { campo1: 'Caio Reis', campo2: '21', campo3: '98765-0000' });
    expect(await leads()).toMatchObject([
      { data: { name: 'Bia Prado', phone: '(11) 98765-4321' }, at: failed.at },
      { data: { name: 'Caio Reis' } },
    ]);
    expect((await listed()).failed).toBe(0);
  });

  test('a database that fails before storing gives no success, and one that fails after gives no second lead', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const real = callThrough(backend.query);
    for (const stores of [false, true]) {
      const dying = async (name, args) => {
        if (name !== 'store_posts') return real(name, args);
        if (stores) await real(name, args);
        throw new Error('The connection was lost');
      };
      expect((await receive(new Request(portal.url, posting(PORTAL_LEAD)), dying)).status).toBe(
        503,
      );
      expect(await leads()).toHaveLength(Number(stores));
    }
    expect(await statuses(await post(portal, PORTAL_LEAD))).toEqual(['repeat']);
  });
});

describe("Google's lead forms", () => {
  let google;
  beforeEach(async () => {
    google = await call('save_source', { name: 'Formulário do Google', kind: 'google' });
  });

  test('a lead is stored once, with its click and every digit of its campaign', async () => {
    expect(google.url).not.toContain(google.secret);
    for (const _ of [1, 2]) {
      const reply = await post(google, googleLead(google.secret));
      expect([reply.status, await reply.json()]).toEqual([200, {}]);
    }
    const other = await call('save_source', { name: 'Outra conta', kind: 'google' });
    await post(other, googleLead(other.secret));
    expect(await leads()).toMatchObject([
      {
        data: {
          name: 'Visitante do Google',
          phone: '(21) 98765-0001',
          email: 'google@example.com',
          state: 'RJ',
        },
        context: { gclid: 'clique-Cj0K-primeiro', utm_campaign: '98765432109876543' },
      },
    ]);
    expect(await notes()).toEqual(['Quanto quer investir?: 50 mil']);
    expect(JSON.stringify(await log(google))).not.toContain(google.secret);
  });

  test('a wrong key is refused, and a test lead is only logged', async () => {
    expect((await post(google, googleLead(portal.secret))).status).toBe(401);
    expect((await post(google, googleLead(google.secret, { isTest: true }))).status).toBe(200);
    expect([await leads(), (await log(google)).map(({ state }) => state)]).toEqual([[], ['test']]);
  });

  test('past the rate, a new lead is asked for later in a way that its sender retries, and a repeat is free', async () => {
    await post(portal, PORTAL_LEAD);
    await backend.query(
      `insert into private.source_posts (source_id, state, lead_id)
       select id, 'gone', gen_random_uuid() from private.sources, generate_series(1, 2000)`,
    );
    expect((await post(google, googleLead(google.secret))).status).toBe(503);
    expect((await post(portal, { email: 'novo@example.com' })).status).toBe(429);
    expect((await post(portal, PORTAL_LEAD)).status).toBe(200);
    expect(await leads()).toHaveLength(1);
  });

  test("an erasure clears the person from every source's log, and a repeat does not bring them back", async () => {
    const same = { nome: 'Visitante do Google', email: 'google@example.com' };
    await post(google, googleLead(google.secret));
    await post(portal, same);
    await post(portal, { ...same, test: true });
    await post(portal, { nome: 'Visitante', telefone: '98765-0001' });
    await post(portal, { nome: 'Visitante do Google', telefone: 'não tenho' });
    await post(portal, '{"email": "Google@example.com", ');
    await post(portal, { nome: 'Colega de Sala', telefone: '98765-0001' });
    expect(await log()).toHaveLength(6);

    await erase((await leads())[0].id);
    await post(google, googleLead(google.secret));
    await post(portal, same);
    expect([await leads(), await log(google)]).toEqual([[], []]);
    expect(await log()).toMatchObject([{ name: 'Colega de Sala', state: 'failed' }]);
    const rows = await backend.query(
      'select posts::text as text from private.source_posts as posts',
    );
    expect(rows.filter(({ text }) => /visitante|google/i.test(text))).toEqual([]);
  });
});

test('a name is one source, whatever its case, and a renamed one keeps its address', async () => {
  expect(await call('save_source', { name: ' portal de  franquias', kind: 'webhook' })).toEqual(
    portal,
  );
  const refusal = async (args) =>
    (await admin.rpc('save_source', { kind: 'webhook', ...args })).error.message;
  expect(await refusal({ name: 'Portal de Franquias', kind: 'google' })).toBe('source_name_taken');
  expect(await refusal({ name: 'Portal de Franquias', only_new: true })).toBe('source_name_taken');
  expect(await refusal({ name: ' ' })).toBe('invalid_source_name');
  expect(await refusal({ name: 'Outro', kind: 'fax' })).toBe('invalid_kind');
  expect(await call('save_source', { name: 'Portal', kind: 'webhook', source: portal.id })).toEqual(
    portal,
  );
  expect((await listed()).name).toBe('Portal');
});

test('after 30 days the log keeps only what made no lead', async () => {
  await post(portal, PORTAL_LEAD);
  await post(portal, { nome: 'Sem Contato' });
  await backend.query(`update private.source_posts set seen_at = now() - interval '31 days'`);
  await backend.query('select private.keep_up()');
  expect(await log()).toMatchObject([{ state: 'failed' }]);
});
