// Opting out, a candidate's copy of their data, the evidence that an erasure takes, and retention.
import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { dataOf } from '../support/api-client';
import { sharedBackend } from '../support/backend';
import { addCof } from '../support/cof';
import { submission } from '../support/submissions';

const RUI = { name: 'Rui Lima', phone: '31987412356', email: 'rui@example.com' };
const EVA = { name: 'Eva Reis', phone: '21976543210', email: 'eva@example.com' };
const AT = '2026-03-01T12:00:00.000Z';

let backend, admin, ana, beto;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  admin = await member('Admin', 'admin');
  [ana, beto] = [await member('Ana', 'sales'), await member('Beto', 'sales')];
});

async function member(fullName, role) {
  const user = await backend.createUser({ email: `${fullName}@example.com`, fullName, role });
  const { client } = await backend.signIn(user);
  const call = (name, args) => dataOf(client.rpc(name, args));
  async function act(lead, action) {
    const batch = JSON.stringify([
      { id: randomUUID(), target: lead.id, version: 'any', ...action },
    ]);
    return (await call('push_actions', { batch })).outcomes[0];
  }
  return { id: user.id, client, call, act };
}

const asVisitor = (name, args) => backend.client().rpc(name, args);

async function send(data, rest) {
  const lead = submission(data, rest);
  await dataOf(asVisitor('submit_forms', { batch: JSON.stringify([lead]) }));
  return lead;
}

async function importRow(data, rest) {
  const lead = submission(data, { context: { import_id: 'list' }, ...rest });
  expect(await admin.act(lead, { import: lead })).toMatchObject({ outcome: 'applied' });
  return lead;
}

const workOf = async ({ id }) =>
  (await backend.query('select (private.person_named($1)).work', [id]))[0].work;
const sinceOf = async (lead) => (await workOf(lead)).optedOutAt ?? null;
const timeline = ({ id }, kind) =>
  backend.query(
    'select author, data from activities where person_id = $1 and kind = $2 order by position',
    [id, kind],
  );
const tokenOf = async ({ id }) => (await admin.call('candidate_link', { lead: id })).split('#')[1];
const queueOf = async (who) => (await who.call('pull_queue', {})).leads.map(({ id }) => id);
const record = (who, lead) =>
  who.act(lead, { work: { optedOutAt: AT }, seen: { optedOutAt: null }, yields: true });
const lift = (who, lead) => who.act(lead, { work: { optedOutAt: null }, seen: { optedOutAt: AT } });

/** A receipt that changes nothing of their work, as a second one after a pre-contract does. */
async function giveReceipt({ id }) {
  const [{ receipt }] = await backend.query(
    `with sending as (insert into private.cof_sendings (lead_id, version_id) values ($1, $2) returning id)
     insert into private.cof_receipts (sending_id, version_id, version, file_name, size, sha256, name, cpf, email, code_by,
       sent_at, verified_at, downloaded_at, confirmed_at, address, statement)
     select id, $2, 'COF', 'cof.pdf', 1, 'abc', 'Rui Lima', '12345678909', 'rui@example.com', 'smtp', $3, $3, $3, $3, '', 'Recebi.'
     from sending returning id as receipt`,
    [id, await addCof(admin.client), '2020-01-01T12:00:00Z'],
  );
  await backend.query(
    `insert into activities (id, person_id, kind, data)
     select id, $1, 'cof', private.cof_step(sending_id, 'received') from private.cof_receipts where id = $2`,
    [id, receipt],
  );
  return receipt;
}

describe('an opt-out', () => {
  test('from the page ends the next action, leaves the queue and tells the owner once', async () => {
    const rui = await send(RUI);
    await admin.act(rui, { work: { owner_id: ana.id, nextAction: '2020-01-01' } });
    expect(await queueOf(ana)).toEqual([rui.id]);
    const args = { token: await tokenOf(rui), wanted: false };
    await dataOf(asVisitor('set_contact', args));
    const work = await workOf(rui);
    expect(work).toMatchObject({
      optedOutAt: expect.any(String),
      news: 'optedOut',
      nextAction: null,
    });
    await dataOf(asVisitor('set_contact', args));
    expect(await workOf(rui)).toEqual(work);
    expect(await timeline(rui, 'opt_out')).toMatchObject([{ author: null, data: { how: 'page' } }]);

    // A colleague who was offline plans a call, and a script replaces the whole work.
    await ana.act(rui, {
      plan_next_action: { nextAction: '2020-01-02' },
      seen: { nextAction: null },
    });
    expect(await queueOf(ana)).toEqual([]);
    await backend.query(
      `update form_submissions set work = '{"stage": "contacted"}' where id = $1`,
      [rui.id],
    );
    expect(await sinceOf(rui)).toBe(work.optedOutAt);
  });

  test("the person's later word wins over a lifting or an undo that had not seen it", async () => {
    const rui = await send(RUI);
    await admin.act(rui, { assign: { owner_id: ana.id } });
    const args = { token: await tokenOf(rui), wanted: false };
    await record(ana, rui);
    await dataOf(asVisitor('set_contact', args));
    await lift(ana, rui);
    expect(await sinceOf(rui)).not.toBeNull();

    const seen = { optedOutAt: await sinceOf(rui) };
    const offline = { work: { optedOutAt: null }, seen, made_at: seen.optedOutAt };
    await dataOf(asVisitor('set_contact', args));
    await ana.act(rui, offline);
    expect(await sinceOf(rui)).toBe(seen.optedOutAt);
    expect(await timeline(rui, 'opt_out')).toMatchObject([
      { author: 'Ana' },
      { data: { how: 'page' } },
    ]);
    expect((await workOf(rui)).news).toBeFalsy();
    await ana.act(rui, { work: { optedOutAt: null }, seen });
    expect(await sinceOf(rui)).toBeNull();
  });

  test('marks whoever shares its phone or e-mail, before or after, until it is lifted', async () => {
    const marks = async (lead) =>
      (await timeline(lead, 'shared_opt_out')).map(({ data }) => data.contacts);
    const [rui, before] = [await send(RUI), await send({ ...EVA, email: RUI.email })];
    await record(admin, rui);
    const after = await send({ ...RUI, name: 'R. Lima', email: 'outro@example.com' });
    expect(await sinceOf(after)).toBeNull();
    await lift(admin, rui);
    expect(await marks(before)).toEqual([['email'], []]);
    expect(await marks(after)).toEqual([['phone'], []]);
    expect(await marks(rui)).toEqual([]);
  });

  test('is lifted on the page, three times a day at most', async () => {
    const rui = await send(RUI);
    const token = await tokenOf(rui);
    for (let turn = 0; turn < 3; turn++) {
      await dataOf(asVisitor('set_contact', { token, wanted: false }));
      await dataOf(asVisitor('set_contact', { token, wanted: true }));
    }
    expect(await workOf(rui)).toMatchObject({ optedOutAt: null, news: null });
    await dataOf(asVisitor('set_contact', { token, wanted: false }));
    expect((await asVisitor('set_contact', { token, wanted: true })).status).toBe(429);
    expect((await asVisitor('set_contact', { token: 'x', wanted: true })).status).toBe(404);
  });

  test('holds when a seller who no longer has the person heard it, who cannot lift it', async () => {
    const rui = await send(RUI);
    await admin.act(rui, { assign: { owner_id: ana.id } });
    expect(await record(beto, rui)).toMatchObject({ outcome: 'applied', passed_on: true });
    expect(await workOf(rui)).toMatchObject({ optedOutAt: AT, news: 'optedOut' });
    await lift(beto, rui);
    expect(await sinceOf(rui)).toBe(AT);
    await lift(ana, rui);
    await ana.act(rui, { work: { news: null } });
    await record(ana, rui);
    expect(await workOf(rui)).toMatchObject({ optedOutAt: AT, news: null });
  });

  test('survives an import and a new form, which is news', async () => {
    const rui = await send(RUI);
    await record(admin, rui);
    await importRow(RUI, { work: { stage: 'contacted', optedOutAt: null } });
    expect(await queueOf(admin)).toEqual([]);
    await send(RUI, { context: { marketing_opt_in: true } });
    expect(await workOf(rui)).toMatchObject({ optedOutAt: AT, news: 'lead' });
    expect(await queueOf(admin)).toContain(rui.id);
  });

  test.each([{}, { event_id: 'fair' }])(
    'in an imported row reaches someone who is here (%o)',
    async (fair) => {
      const rui = await send(RUI);
      await importRow(RUI, { work: { optedOutAt: AT }, context: { import_id: 'list', ...fair } });
      expect(await timeline(rui, 'opt_out')).toMatchObject([
        { data: { optedOutAt: AT, how: 'import' } },
      ]);
      expect(await timeline(rui, 'proposal')).toEqual([]);
    },
  );

  test.each([0, 1])(
    'of side %i survives a join, and goes back to that side when it is undone',
    async (side) => {
      const both = [await send(RUI), await send(EVA)];
      await record(admin, both[side]);
      await admin.act(both[0], { join: { person: both[1].id } });
      expect(await sinceOf(both[0])).toBe(AT);
      await admin.act(both[0], { split: [both[1].id] });
      expect([await sinceOf(both[side]), await sinceOf(both[1 - side])]).toEqual([AT, null]);
    },
  );

  test.each([0, 1])('stays with both when lead %i is split off', async (leaving) => {
    const both = [await send(RUI), await send(RUI)];
    await record(admin, both[0]);
    await admin.act(both[0], { split: [both[leaving].id] });
    expect([await sinceOf(both[0]), await sinceOf(both[1])]).toEqual([AT, AT]);
  });

  test('outlasts the trash and its emptying, until it is lifted', async () => {
    const rui = await send(RUI);
    await record(admin, rui);
    await admin.act(rui, { work: { trashed: true } });
    const again = await send({ ...RUI, name: 'Rui de Souza Lima' });
    expect(await workOf(again)).toMatchObject({ optedOutAt: AT, news: 'lead' });
    for (const lead of [rui, again]) await admin.act(lead, { clear: true });

    const listed = await importRow({ name: 'RUI LIMA', phone: '+55 31 98741-2356' });
    expect(await timeline(listed, 'opt_out')).toMatchObject([
      { data: { optedOutAt: AT, how: 'earlier' } },
    ]);
    expect(await queueOf(admin)).toEqual([]);
    expect(await sinceOf(await send({ ...EVA, phone: RUI.phone }))).toBeNull();

    await lift(admin, listed);
    await admin.act(listed, { clear: true });
    expect(await sinceOf(await importRow({ name: RUI.name, phone: RUI.phone }))).toBeNull();
  });

  test('that only an undone import told of is forgotten', async () => {
    await admin.act(await importRow(RUI, { work: { optedOutAt: AT } }), { undo_import: true });
    expect(await sinceOf(await importRow(RUI))).toBeNull();
  });

  test('is put back on a record that a backup holds without it', async () => {
    const rui = await send(RUI);
    await backend.query(`insert into private.opt_outs values ('kept', $1, $2)`, [rui.id, AT]);
    await backend.query('select private.apply_kept_opt_outs()');
    expect(await timeline(rui, 'opt_out')).toMatchObject([
      { data: { optedOutAt: AT, how: 'restore' } },
    ]);
  });

  test('keeps the person out of what goes back to Google and Meta', async () => {
    await admin.call('save_google_actions', { meeting: 'Reunião', contract: '' });
    const context = { import_id: 'list', gclid: 'click', meta_lead_id: '123456789012345' };
    const rui = await importRow(RUI, {
      context,
      captured_at: new Date(Date.now() - 3_600_000).toISOString(),
    });
    await admin.act(rui, { move_to_stage: { stage: 'meeting' } });
    const told = async () => [
      (await admin.call('read_google_conversions', {})).length,
      (
        await backend.query(
          'select private.is_for_meta(lead) as told from form_submissions as lead',
        )
      )[0].told,
    ];
    expect(await told()).toEqual([1, true]);
    await record(admin, rui);
    expect(await told()).toEqual([0, false]);
  });
});

test("a candidate's copy has their own leads, and nothing of the team's or of a stranger's", async () => {
  const context = { marketing_opt_in: true, utm_source: 'google', consultant: 'Segredo' };
  const rui = await send({ ...RUI, message: 'Primeira' }, { context });
  await send({ ...RUI, message: 'Segunda' });
  await send({ ...RUI, email: 'estranho@example.com', message: 'Segredo' });
  await importRow(
    { ...RUI, occupation: 'Segredo' },
    { context: { import_id: 'list', import_file: 'Segredo', event_id: 'fair' } },
  );
  await admin.act(rui, { add_note: { text: 'Segredo' } });
  await admin.act(rui, { move_to_stage: { stage: 'lost', lostReason: 'Segredo' } });
  await giveReceipt(rui);
  const read = async () => dataOf(asVisitor('read_candidate_data', { token: await tokenOf(rui) }));

  const copy = await read();
  expect(copy.leads.map(({ data }) => data.message)).toEqual(['Primeira', 'Segunda', undefined]);
  expect(copy.leads[0].context).toEqual({ marketing_opt_in: true, utm_source: 'google' });
  expect(copy.receipts).toMatchObject([{ cpf: '***.456.789-**' }]);
  expect(JSON.stringify(copy)).not.toMatch(new RegExp(`segredo|estranho|${rui.id}`, 'i'));

  // The first lead turns out to have been the stranger's.
  await admin.act(rui, { correct_details: { 'contact:email': 'estranho@example.com' } });
  expect((await read()).leads.map(({ data }) => data.message)).toEqual(['Segredo']);
});

test('a receipt stops an erasure whose author had not seen it, and the undoing of an import', async () => {
  const rui = await importRow(RUI);
  const receipt = await giveReceipt(rui);
  expect(await admin.act(rui, { undo_import: true })).toMatchObject({ unchanged: true });
  const erase = (entries) =>
    admin.act(rui, { erase: true, seen: { work: {}, leads: [rui.id], entries } });
  expect(await erase([])).toMatchObject({ outcome: 'conflict' });
  expect(await erase([receipt])).toMatchObject({ outcome: 'erased' });
});

describe('retention', () => {
  async function oldLead(name, work = {}, rest = {}) {
    const lead = {
      id: randomUUID(),
      form_id: 'contact',
      data: { name },
      work: { stage: 'lost', ...work },
      created_at: '2020-01-01T12:00:00Z',
      ...rest,
    };
    await dataOf(backend.client(backend.keys.secret).from('form_submissions').insert(lead));
    return lead;
  }
  async function trashedAfterPulls(pulls = 3) {
    for (let pull = 0; pull < pulls; pull++)
      await ana.call('pull_changes', { after_revision: 0, removed_after: 0 });
    const rows = await backend.query(
      `select data ->> 'name' as name from form_submissions where deleted_at is not null order by 1`,
    );
    return rows.map(({ name }) => name);
  }
  const count = (months = 12) => admin.call('count_retention', { months });

  test('is off until chosen, and then takes exactly those whom it counted', async () => {
    const due = await oldLead('Silent');
    await oldLead('Open', { stage: 'contacted' });
    await oldLead('Signed', { contractDate: '2020-02-01' });
    await oldLead('On paper', { cofDate: '2020-02-01' });
    await oldLead('Paid', { preContractDate: '2020-02-01' });
    await oldLead('Planned', { nextAction: '2999-01-01' });
    await oldLead('Expected', { meeting: 'scheduled', meetingDate: '2999-01-01' });
    await giveReceipt(await oldLead('Received'));
    await admin.act(await oldLead('Noted'), { add_note: { text: 'Talvez' } });
    await oldLead(
      'Wrote',
      {},
      { person_id: (await oldLead('Wrote')).id, created_at: new Date(Date.now() - 1000) },
    );
    const lost_at = '2020-01-02T12:00:00Z';
    await importRow(RUI, { work: { stage: 'lost' }, captured_at: '2020-01-01T12:00:00Z', lost_at });

    expect(await count()).toBe(1);
    expect(await trashedAfterPulls(1)).toEqual([]);
    await admin.call('save_retention', { months: 0 });
    expect(await trashedAfterPulls(1)).toEqual([]);
    await admin.call('save_retention', { months: 12 });
    expect(await trashedAfterPulls()).toEqual(['Silent']);
    expect(await timeline(due, 'retention')).toEqual([{ author: null, data: { months: 12 } }]);
    expect(await count()).toBe(0);
  });

  test('rests after a round, and spares someone who was just taken out of the trash', async () => {
    const first = await oldLead('First');
    await admin.call('save_retention', { months: 12 });
    expect(await trashedAfterPulls()).toEqual(['First']);
    await admin.act(first, { work: { trashed: false }, made_at: '2020-06-01T12:00:00Z' });
    await backend.query(`update activities set at = '2020-06-01' where true`);
    await oldLead('Second');
    expect(await trashedAfterPulls(1)).toEqual([]);
    await backend.query(`update private.retention_round set rests_until = now() where true`);
    expect(await trashedAfterPulls()).toEqual(['Second']);
  });

  test('refuses a time that is out of range', async () => {
    for (const months of [-1, 121, null])
      for (const name of ['save_retention', 'count_retention'])
        expect((await admin.client.rpc(name, { months })).status).toBe(400);
  });
});
