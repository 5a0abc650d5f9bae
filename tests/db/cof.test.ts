// The COF's delivery, through the API as a seller and a candidate use it, with a real SMTP server.
import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { dataOf } from '../support/api-client';
import { ADMIN, sharedBackend } from '../support/backend';
import { addCof, CPF, pdf, sha256 } from '../support/cof';
import { lead, storeLeads } from '../support/leads';
import { startMailbox } from '../support/mailbox';
import { testSender } from '../support/sender';

const EMAIL = 'candidata@example.com';
let backend, mailbox, admin, seller, person, version, token;

const signIn = async (user) => (await backend.signIn(await backend.createUser(user))).client;
const refusal = (message) => ({ message });

beforeAll(async () => {
  mailbox = await startMailbox();
});
afterAll(() => mailbox.close());

beforeEach(async () => {
  backend = await sharedBackend();
  mailbox.reset();
  await mailbox.setUp(backend.query);
  admin = await signIn({ ...ADMIN, admin: true });
  seller = await signIn({ email: 'vendas@example.com', role: 'sales' });
  person = lead({ name: 'Candidata Teste', email: EMAIL, phone: '11987654321' });
  await storeLeads(backend, [person]);
  version = await addCof(admin);
  await send();
});

async function send(which = version) {
  await dataOf(seller.rpc('send_cof', { lead: person.id, version: which }));
  token = (await dataOf(seller.rpc('candidate_link', { lead: person.id }))).split('#')[1];
}

/** As the candidate's page calls it. */
const ask = (name, args) =>
  dataOf(
    backend
      .client()
      .rpc(name, { token, ...args })
      .setHeader('cf-connecting-ip', '203.0.113.7'),
  );
const page = async () => (await ask('read_candidate')).cof;
const download = (body, method = 'POST') =>
  backend.fetch('http://localhost/functions/v1/candidate/cof', {
    method,
    ...(method === 'POST' && { body: JSON.stringify({ token, ...body }) }),
  });
const confirm = (pass, rest) =>
  ask('confirm_cof', { pass, full_name: 'Candidata Teste', cpf: CPF, accepted: true, ...rest });

async function mailedCode(address = EMAIL) {
  await ask('request_cof_code');
  await testSender(backend.query)();
  return /^\d{6}$/m.exec(mailbox.to(address).findLast(({ text }) => /^\d{6}$/m.test(text)).text)[0];
}
const prove = async (address) =>
  (await ask('check_cof_code', { code: await mailedCode(address) })).pass;
async function receive(address) {
  const pass = await prove(address);
  await download({ pass });
  return confirm(pass);
}

/** Makes all that a sending holds older by this interval. */
const age = (interval) =>
  backend.query(
    `update private.cof_sendings set verified_at = verified_at - $1::interval, mailed_at = mailed_at - $1::interval,
       code_times = array(select unnest(code_times) - $1::interval)`,
    [interval],
  );
const change = (work, id = person.id) =>
  backend.query('update form_submissions set work = work || $1::text::jsonb where id = $2', [
    JSON.stringify(work),
    id,
  ]);
const work = async () =>
  (await backend.query('select work from form_submissions where id = $1', [person.id]))[0].work;
const steps = async () =>
  (await backend.query(`select data from activities where kind = 'cof' order by position`)).map(
    ({ data }) => data.step + (data.unproven ? ' unproven' : ''),
  );
const receipts = (id = person.id) => dataOf(admin.rpc('read_cof_receipts', { lead: id }));
const push = (action, target = person.id) =>
  dataOf(
    admin.rpc('push_actions', {
      batch: JSON.stringify([{ id: randomUUID(), target, version: 'any', ...action }]),
    }),
  );

describe('a receipt', () => {
  test('holds the hash of the bytes that were downloaded, moves the stage and alerts', async () => {
    const pass = await prove();
    const bytes = Buffer.from(await (await download({ pass })).arrayBuffer());
    const receipt = await confirm(pass, { full_name: ' Candidata\u00a0 Teste\n' });
    expect(receipt).toMatchObject({
      version: 'COF 2027',
      sha256: sha256(bytes),
      size: bytes.length,
      name: 'Candidata Teste',
      cpf: '***.456.789-**',
      email: EMAIL,
      code_by: 'smtp',
      address: '203.0.113.7',
    });
    expect(await receipts()).toEqual([{ ...receipt, cpf: CPF }]);
    expect(await page()).toEqual({
      sending: null,
      withdrawn: false,
      signing_from: addDays(dayOf(receipt.confirmed_at), 10),
      receipts: [receipt],
    });
    expect(await work()).toMatchObject({
      stage: 'cof',
      cofDate: dayOf(receipt.confirmed_at),
      news: 'cof',
    });
    expect(await steps()).toEqual(['sent', 'opened', 'received']);
    expect(
      await backend.query('select from form_submissions where alerted_at is not null'),
    ).toHaveLength(1);
    await testSender(backend.query)();
    expect(mailbox.to(EMAIL).at(-1).text).toContain(receipt.sha256);
  });

  test('is made once, however often each step is repeated', async () => {
    await send();
    const code = await mailedCode();
    expect(await ask('request_cof_code')).toMatchObject({ is_new: false });
    await ask('check_cof_code', { code });
    const { pass } = await ask('check_cof_code', { code: code.replace(/^.../, '$& ') });
    await Promise.all([download({ pass }), download({ pass })]);
    const [first, second] = await Promise.all([confirm(pass), confirm(pass)]);
    expect(second).toEqual(first);
    expect(await steps()).toEqual(['sent', 'opened', 'received']);
    await expect(send()).rejects.toMatchObject(refusal('already_received'));
  });

  test.each([
    [{ full_name: 'Candidata' }, 'invalid_name'],
    [{ full_name: CPF + ' x' }, 'invalid_name'],
    [{ cpf: '123.456.789-00' }, 'invalid_cpf'],
    [{ cpf: '111.111.111-11' }, 'invalid_cpf'],
    [{ cpf: null }, 'invalid_cpf'],
    [{ accepted: false }, 'not_accepted'],
    [{ pass: randomUUID() }, 'unproven_email'],
    [{ pass: null }, 'unproven_email'],
  ])('is refused for %o', async (given, message) => {
    const pass = await prove();
    await download({ pass });
    await expect(confirm(pass, given)).rejects.toMatchObject(refusal(message));
    expect(await receipts()).toEqual([]);
  });

  test('needs the download, and a file that is not the one uploaded is not handed over', async () => {
    const pass = await prove();
    const secret = backend.client(backend.keys.secret);
    const other = new Blob([pdf('Outra')], { type: 'application/pdf' });
    await dataOf(secret.storage.from('cof').update(`${version}.pdf`, other));
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(await (await download({ pass })).json()).toEqual(refusal('damaged_file'));
    expect(logged).toHaveBeenCalledOnce();
    await expect(confirm(pass)).rejects.toMatchObject(refusal('not_downloaded'));
  });

  test('stays as it was when the file is replaced or withdrawn, and still gives its own file', async () => {
    const first = await receive();
    await dataOf(admin.rpc('withdraw_cof', { version }));
    await send(await addCof(admin, { name: 'COF 2028' }));
    const second = await receive();
    expect((await page()).receipts).toEqual([second, first]);
    const bytes = await (await download({ receipt: first.id })).arrayBuffer();
    expect(sha256(Buffer.from(bytes))).toBe(first.sha256);
    expect(second.sha256).not.toBe(first.sha256);
  });

  test.each([
    `update private.cof_receipts set name = 'Outra Pessoa'`,
    'delete from private.cof_receipts',
    'truncate private.cof_receipts',
    'delete from private.cof_sendings',
    'delete from private.cof_versions',
  ])("is not changed even by the database's owner: %s", async (statement) => {
    await receive();
    await expect(backend.query(statement)).rejects.toThrow(/never changed|foreign key/);
  });

  test.each([
    [{ stage: 'lost' }, { stage: 'lost', isToday: true }],
    [
      { stage: 'cof', cofDate: '2025-07-01' },
      { stage: 'cof', isToday: true },
    ],
    [
      { stage: 'cof', cofDate: '2025-07-01', preContractDate: '2025-07-20' },
      { stage: 'cof', isToday: false },
    ],
    [
      { stage: 'contract', cofDate: '2025-07-01' },
      { stage: 'contract', isToday: false },
    ],
    [{ stage: 'contract' }, { stage: 'contract', isToday: true }],
    [{ stage: 'due_diligence' }, { stage: 'due_diligence', isToday: true }],
  ])('after %o leaves %o', async (before, after) => {
    await change(before);
    const { confirmed_at } = await receive();
    const { stage, cofDate } = await work();
    expect({ stage, isToday: cofDate === dayOf(confirmed_at) }).toEqual(after);
  });

  test('from an address that the record no longer has is not shown there, and does not block the right one', async () => {
    const wrong = await receive();
    await change({ 'contact:email': 'certa@example.com' });
    await send();
    expect(await page()).toMatchObject({ receipts: [], signing_from: null });
    expect((await download({ receipt: wrong.id })).status).toBe(403);
    const right = await receive('certa@example.com');
    expect((await page()).receipts).toEqual([right]);
    expect(await receipts()).toHaveLength(2);
    const [{ data }] = await backend.query('select data from activities where id = $1', [wrong.id]);
    expect(data).toMatchObject({ name: 'Candidata Teste', email: EMAIL });
  });

  test.each(['first', 'later'])(
    'goes with the lead that gave its address when the %s one is split off',
    async (leaving) => {
      const later = lead({ ...person.data, email: 'certa@example.com' });
      await storeLeads(backend, [later]);
      await change({ 'contact:email': 'certa@example.com' });
      await send();
      const { id } = await receive('certa@example.com');
      await push({ split: [leaving === 'first' ? person.id : later.id] });
      expect([await receipts(person.id), await receipts(later.id)]).toMatchObject([[], [{ id }]]);
      expect(
        await backend.query(
          `select lead.id, work ->> 'stage' as stage from activities join form_submissions as lead on lead.id = activities.person_id
           where activities.id = $1`,
          [id],
        ),
      ).toEqual([{ id: later.id, stage: 'cof' }]);
    },
  );

  test('under another name does not keep that version from being sent again', async () => {
    const pass = await prove();
    await download({ pass });
    await confirm(pass, { full_name: 'Outra Pessoa' });
    await send();
    expect(await receive()).toMatchObject({ name: 'Candidata Teste' });
    await expect(send()).rejects.toMatchObject(refusal('already_received'));
  });

  test('cannot be made up by a script or a device', async () => {
    const [{ data }] = await backend.query(`select data from activities where kind = 'cof'`);
    const forged = (step) => ({ id: randomUUID(), kind: 'cof', data: { ...data, step } });
    const secret = backend.client(backend.keys.secret);
    await dataOf(secret.from('activities').insert({ ...forged('received'), person_id: person.id }));
    await push({ return_activities: [forged('opened'), forged('received')] });
    expect(await steps()).toEqual([
      'sent',
      'received unproven',
      'opened unproven',
      'received unproven',
    ]);
  });

  test("follows its person's record through a join, a split and a deleted lead, and goes with their erasure", async () => {
    const receipt = await receive();
    const other = lead({ name: 'Outra Pessoa' }, { captured_at: '2025-01-01T12:00:00.000Z' });
    const later = lead(person.data, {
      person_id: person.id,
      captured_at: '2025-08-01T12:00:00.000Z',
    });
    await storeLeads(backend, [other]);
    await storeLeads(backend, [later]);
    const ids = async (id) => (await receipts(id)).map((held) => held.id);

    await push({ join: { person: other.id } });
    expect(await ids(other.id)).toEqual([receipt.id]);
    await push({ split: [person.id, later.id] }, other.id);
    expect([await ids(other.id), await ids(person.id)]).toEqual([[], [receipt.id]]);
    await backend.query('delete from form_submissions where id = $1', [person.id]);
    expect(await ids(later.id)).toEqual([receipt.id]);
    await push({ erase: true }, later.id);
    expect(await backend.query('select from private.cof_sendings')).toEqual([]);
  });
});

describe('a code', () => {
  const wrong = (code) => String((Number(code) + 1) % 1e6).padStart(6, '0');

  test('takes five wrong tries, and then not even the right one', async () => {
    const code = await mailedCode();
    const left = [];
    for (let tries = 0; tries < 5; tries++)
      left.push(await ask('check_cof_code', { code: wrong(code) }));
    expect(left.map(({ tries_left }) => tries_left)).toEqual([4, 3, 2, 1, 0]);
    expect(await ask('check_cof_code', { code })).toMatchObject({ error: 'too_many_tries' });
  });

  test('lasts 15 minutes, and its pass a day', async () => {
    const code = await mailedCode();
    await age('14 minutes');
    const { pass } = await ask('check_cof_code', { code });
    await age('2 minutes');
    expect(await ask('check_cof_code', { code })).toMatchObject({ error: 'expired_code' });
    expect((await download({ pass })).status).toBe(200);
    await age('1 day');
    expect((await download({ pass })).status).toBe(403);
  });

  test('whose mail is refused says so on the page, until another is asked for', async () => {
    mailbox.answer('to', 550);
    await ask('request_cof_code');
    await testSender(backend.query)();
    expect((await page()).sending.code_failed).toBe(true);
    await age('61 seconds');
    await ask('request_cof_code');
    expect((await page()).sending.code_failed).toBe(false);
  });

  test('does not go to a mailbox whose reader said that it is not theirs, and the link that went there ends', async () => {
    const [{ token: wayOut }] = await backend.query('select token from private.mailboxes');
    await ask('unsubscribe', { token: wayOut, wrong_address: true });
    await expect(page()).rejects.toMatchObject(refusal('unknown_link'));
    token = (await dataOf(seller.rpc('candidate_link', { lead: person.id }))).split('#')[1];
    expect((await page()).sending.can_send_code).toBe(false);
    await expect(ask('request_cof_code')).rejects.toMatchObject(refusal('opted_out'));
  });

  test('is sent five times a day at most', async () => {
    for (let asked = 0; asked < 5; asked++) {
      expect(await ask('request_cof_code')).toMatchObject({ is_new: true });
      await age('61 seconds');
    }
    await expect(ask('request_cof_code')).rejects.toMatchObject(refusal('too_many_codes'));
    await age('1 day');
    expect(await ask('request_cof_code')).toMatchObject({ is_new: true });
  });

  test("goes to the record's address and not to one that a later form gave", async () => {
    await storeLeads(backend, [lead({ ...person.data, email: 'estranho@example.com' })]);
    expect(
      await backend.query('select from form_submissions where person_id is null'),
    ).toHaveLength(1);
    await mailedCode();
    expect(mailbox.to('estranho@example.com')).toEqual([]);
  });

  test('proves only the address that it went to', async () => {
    const code = await mailedCode();
    const { pass } = await ask('check_cof_code', { code });
    await change({ 'contact:email': 'certa@example.com' });
    await send();
    expect(await ask('check_cof_code', { code })).toMatchObject({ error: 'expired_code' });
    expect((await download({ pass })).status).toBe(403);
  });
});

describe('the file', () => {
  test("is given for no GET, no wrong token, no missing pass and nobody else's receipt", async () => {
    const { id } = await receive();
    person = lead({ name: 'Outra Pessoa', email: 'outra@example.com' });
    await storeLeads(backend, [person]);
    await send();
    const replies = [
      await download({}, 'GET'),
      await download({ token: 'a'.repeat(32), receipt: id }),
      await download({}),
      await download({ receipt: id }),
      await download({ pass: ['x'] }),
      await download({ pass: 'x'.repeat(2000) }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([404, 404, 403, 403, 400, 400]);
  });

  test('of a withdrawn version is no longer offered, sent or confirmed, and the one before does not return', async () => {
    const newer = await addCof(admin, { name: 'COF 2028' });
    await expect(send()).rejects.toMatchObject(refusal('unknown_version'));
    await send(newer);
    const pass = await prove();
    await download({ pass });
    await dataOf(admin.rpc('withdraw_cof', { version: newer }));
    expect(await page()).toMatchObject({ sending: null, withdrawn: true });
    await expect(confirm(pass)).rejects.toMatchObject(refusal('no_cof'));
    expect((await dataOf(admin.rpc('list_cofs'))).map(({ in_force }) => in_force)).toEqual([
      false,
      false,
    ]);
  });
});
