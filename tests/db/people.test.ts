// A person has one record and one timeline, whichever of their leads is named and whoever writes.
import { randomUUID } from 'node:crypto';
import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { events } from '../../src/domain/site/content/events';
import { sharedBackend } from '../support/backend';
import { COMING_FAIR } from '../support/fairs';
import { publish } from '../support/site-documents';
import { submission } from '../support/submissions';

const RUI = { name: 'Rui Lima', phone: '31987412356', email: 'rui@example.com' };
const EVA = { name: 'Eva Reis', phone: '21976543210', email: 'eva@example.com' };
const TALKED = { channel: 'phone', outcome: 'talked' };

let backend, admin, ana, beto, script;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  admin = await member('Admin', 'admin');
  [ana, beto] = [await member('Ana', 'sales'), await member('Beto', 'sales')];
  script = (table = 'form_submissions') => backend.client(backend.keys.secret).from(table);
});

afterEach(async () => {
  const broken = await backend.query(`
    select lead.id, 'has no first lead, a higher revision than it, or work that is the person''s' as problem
    from form_submissions as lead left join form_submissions as first on first.id = lead.person_id and first.person_id is null
    where lead.person_id is not null and (first.id is null or lead.revision > first.revision or private.person_work(lead.work) <> '{}')
    union all
    select id, 'is an activity of nobody' from activities where person_id not in (select id from form_submissions where person_id is null)`);
  expect(broken).toEqual([]);
});

async function member(fullName, role) {
  const user = await backend.createUser({ email: `${fullName}@example.com`, fullName, role });
  const { client } = await backend.signIn(user);
  async function call(name, args) {
    const { data, error } = await client.rpc(name, args);
    if (error) throw new Error(error.message);
    return data;
  }
  const push = (lead, action) =>
    call('push_actions', {
      batch: JSON.stringify([{ id: randomUUID(), target: lead.id, version: 'any', ...action }]),
    });
  const act = async (lead, action) => (await push(lead, action)).outcomes[0];
  return { id: user.id, client, call, push, act, owns: { owner_id: user.id, owner: fullName } };
}

const submit = async (item) =>
  (await backend.client().rpc('submit_forms', { batch: JSON.stringify([item]) })).data[0];

async function send(data, rest) {
  const lead = submission(data, rest);
  expect(await submit(lead)).toMatchObject({ status: 'received' });
  return lead;
}

async function importRow(data, rest) {
  const lead = submission(data, { context: { import_id: 'list' }, ...rest });
  expect(await admin.act(lead, { import: lead })).toMatchObject({ outcome: 'applied' });
  return lead;
}

const row = async ({ id }) =>
  (await backend.query('select * from form_submissions where id = $1', [id]))[0];
const workOf = async (lead) => (await row(lead)).work;
const personOf = async (lead) => (await row(lead)).person_id ?? lead.id;
const timeline = ({ id }, kind) =>
  backend.query(
    `select id, kind, author, data, private.iso(at) as at from activities
     where person_id = $1 and kind = coalesce($2, kind) order by activities.at, position`,
    [id, kind],
  );
const notes = async (lead) => (await timeline(lead, 'note')).map(({ data }) => data.text);
const note = (text) => ({ add_note: { text } });
const pull = (who, after_revision = 0) =>
  who.call('pull_changes', { after_revision, removed_after: 0 });

describe('someone who writes again', () => {
  test('has one record, whichever lead is named', async () => {
    const [first, later] = [await send(RUI), await send(RUI)];
    await ana.act(later, { correct_details: { 'contact:email': 'novo@example.com' } });
    await ana.act(later, { plan_next_action: { nextAction: '2030-01-02' } });
    const { leads } = await admin.push(first, { move_to_stage: { stage: 'lost' } });
    expect(leads.map(({ work }) => work)).toEqual([
      { 'contact:email': 'novo@example.com', nextAction: '2030-01-02', stage: 'lost' },
      {},
    ]);
    expect(leads[0].activities).toMatchObject([
      { kind: 'details', author_id: ana.id, data: { former: { 'contact:email': RUI.email } } },
      { kind: 'next_action' },
      { kind: 'stage', author: 'Admin', data: { stage: 'lost' } },
    ]);
  });

  test('while in the trash is one person once restored, unlike a twin from before', async () => {
    const first = await send(RUI);
    await admin.act(first, { work: { stage: 'cof', ...ana.owns, trashed: true } });
    const later = await send(RUI);
    await admin.act(later, { work: beto.owns });
    await admin.act(first, { work: { trashed: false } });
    expect(await row(later)).toMatchObject({ person_id: first.id });
    expect(await workOf(first)).toMatchObject({ stage: 'cof', ...ana.owns });

    await admin.act(first, { split: [later.id] });
    for (const trashed of [true, false]) await admin.act(first, { work: { trashed } });
    expect(await row(later)).toMatchObject({ person_id: null });
  });

  test('keeps their stage, owner and details, and is news', async () => {
    const first = await send(RUI);
    await admin.act(first, { work: { stage: 'meeting', ...ana.owns } });
    const again = { ...RUI, name: 'Rui', phone: '11955551234' };
    const later = await send(again, { context: { consultant: 'Beto' } });
    expect(await personOf(later)).toBe(first.id);
    expect(await row(first)).toMatchObject({ data: RUI, phone_key: RUI.phone });
    expect(await workOf(first)).toEqual({
      stage: 'meeting',
      ...ana.owns,
      news: 'lead',
      newsAt: expect.any(String),
    });
  });

  test('counts once in a row and once in the total, and their contract goes to the first row', async () => {
    const leads = [];
    for (const utm_source of ['google', 'meta', 'meta'])
      leads.push(await send(RUI, { context: { utm_source } }));
    await admin.act(leads[2], { move_to_stage: { stage: 'contract' } });
    expect(await admin.call('read_results', { group_by: 'source' })).toMatchObject([
      { key: null, leads: 1, contract: 1 },
      { key: 'Google', leads: 1, meeting: 1, cof: 1, contract: 1 },
      { key: 'Meta Ads', leads: 1, meeting: 0, cof: 0, contract: 0 },
    ]);
  });

  test('is joined 99 times at most', async () => {
    const batch = JSON.stringify(Array.from({ length: 100 }, () => submission(RUI)));
    await backend.client().rpc('submit_forms', { batch });
    const next = await send(RUI);
    expect(await personOf(next)).toBe(next.id);
  });

  test('after being lost, holds the place that they book, until they are lost again', async () => {
    await publish(backend, events.key, { items: [{ ...COMING_FAIR, slotCapacity: 1 }] });
    const slot = { ...RUI, preferred_day: 'sexta-26', preferred_time: '13h-15h' };
    const first = await send(RUI);
    const move = (stage) => admin.act(first, { move_to_stage: { stage } });
    await move('lost');
    const context = { event_id: COMING_FAIR.id };
    const booking = await send(slot, { form_id: 'scheduling', context });
    expect(await workOf(first)).toMatchObject({ stage: 'lost', news: 'lead' });
    expect((await row(booking)).slot).toContain('13h-15h');
    await move('meeting');
    await move('lost');
    expect((await row(booking)).slot).toBeNull();
  });
});

describe('owners', () => {
  test("a colleague's person who is typed in stays theirs, and the typist is told only whose", async () => {
    const first = await send(RUI, { context: { consultant: 'Ana' } });
    const typed = submission(RUI, { context: { consultant_id: beto.id } });
    const reply = await beto.push(typed, { create: typed });
    expect(reply).toMatchObject({
      outcomes: [{ outcome: 'applied', passed_on: true }],
      leads: [],
      removed: [{ owner: 'Ana' }, { owner: 'Ana' }],
    });
    await beto.act(typed, note('Ligou para mim'));
    expect(await workOf(first)).toMatchObject(ana.owns);
    expect(await notes(first)).toEqual(['Ligou para mim']);
  });

  test('what a seller did after a colleague got there first reaches the owner, and changes nothing', async () => {
    const lead = await send(RUI, { context: { consultant: 'Ana' } });
    const correction = { 'contact:city': 'Betim' };
    for (const action of [{ log_call: TALKED }, { correct_details: correction, seen: {} }])
      expect(await beto.act(lead, action)).toMatchObject({ outcome: 'applied', passed_on: true });
    const claim = { assign: beto.owns, seen: {}, yields: true };
    expect(await beto.act(lead, claim)).toMatchObject({ unchanged: true });
    expect(await beto.act(lead, { work: { stage: 'lost' } })).toMatchObject({ outcome: 'removed' });
    expect(
      Object.keys(await workOf(lead))
        .sort()
        .join(),
    ).toBe('firstContactAt,news,newsAt,owner,owner_id');
    expect((await timeline(lead)).slice(1)).toMatchObject([
      { kind: 'call', author: 'Beto' },
      { kind: 'proposal', author: 'Beto', data: correction },
    ]);
  });

  test("a seller cannot forge a colleague's timeline by returning activities", async () => {
    const [theirs, own] = [await send(RUI, { context: { consultant: 'Ana' } }), await send(EVA)];
    const forged = (kind) => ({
      id: randomUUID(),
      lead_id: theirs.id,
      kind,
      author: 'Ana',
      data: {},
    });
    await beto.act(own, { return_activities: ['note', 'stage', 'join', 'take_back'].map(forged) });
    expect((await timeline(theirs)).slice(1)).toMatchObject([
      { kind: 'note', data: { returned_by: beto.id } },
    ]);
  });

  test('a seller who changes their name keeps their people, in one row of the results', async () => {
    const first = await send(RUI, { context: { consultant: 'Ana' } });
    await ana.client.auth.updateUser({ data: { full_name: 'Beto Dois' } });
    await admin.act(await send(EVA), { assign: { owner_id: ana.id } });
    const again = { assign: { owner_id: ana.id, owner: 'Beto Dois' }, seen: {} };
    expect(await admin.act(first, again)).toMatchObject({ unchanged: true });
    expect((await admin.call('read_results', { group_by: 'owner' })).slice(1)).toMatchObject([
      { key: 'Beto Dois', owner_id: ana.id, leads: 2 },
    ]);
  });

  test('someone who is cleared of spam gets an owner', async () => {
    await admin.call('save_team_settings', { rule: 'turn', template: null });
    const lead = await send(RUI, { context: { trap: true } });
    expect(await workOf(lead)).toEqual({});
    await admin.act(lead, { work: { spam: false } });
    expect(await workOf(lead)).toMatchObject(ana.owns);
  });

  test('an owner is alerted to a person whom the same call had first left unowned', async () => {
    const subscription = { p256dh: 'a'.repeat(87), auth_secret: 'a'.repeat(22) };
    await ana.call('save_subscription', { endpoint: 'https://example.com/', ...subscription });
    const batch = [submission(RUI), submission(RUI, { context: { consultant: 'Ana' } })];
    await backend.client().rpc('submit_forms', { batch: JSON.stringify(batch) });
    expect(await backend.query('select event, lead_id from private.deliveries')).toEqual([
      { event: 'alert', lead_id: batch[0].id },
    ]);
  });

  test("only a removed member's device reports unsent work, and marks each person once", async () => {
    const [first, later] = [await send(RUI), await send(RUI)];
    const report = () =>
      backend.client().rpc('report_unsent', { account: ana.id, leads: [first.id, later.id] });
    await report();
    expect(await timeline(first)).toEqual([]);
    await admin.call('remove_member', { address: 'ana@example.com' });
    expect((await report()).error).toBeNull();
    const { revision, work } = await row(first);
    await report();
    expect(await timeline(first)).toMatchObject([{ kind: 'unsent', author: 'Ana', data: {} }]);
    expect([work.news, (await row(first)).revision]).toEqual(['unsent', revision]);
  });
});

describe('the timeline', () => {
  test('has each step when it was made, and every date that was replaced', async () => {
    const lead = await send(RUI);
    const steps = [
      { move_to_stage: { stage: 'cof', cofDate: '2025-03-01' } },
      { move_to_stage: { stage: 'meeting' } },
      { work: { cofDate: '2025-01-01' } },
    ];
    for (const [at, step] of steps.entries())
      await ana.act(lead, { ...step, made_at: `2025-03-0${at + 1}T12:00:00.000Z` });
    expect((await timeline(lead)).map(({ at, data }) => [at.slice(0, 10), data])).toEqual([
      ['2025-03-01', { stage: 'cof', former: { stage: null } }],
      ['2025-03-01', { cofDate: '2025-03-01', former: { cofDate: null } }],
      ['2025-03-02', { stage: 'meeting', former: { stage: 'cof' } }],
      ['2025-03-03', { cofDate: '2025-01-01', former: { cofDate: '2025-03-01' } }],
    ]);
  });

  test('takes a call once, over a conflict and beside a stage that this version does not know', async () => {
    const lead = await send(RUI);
    await admin.act(lead, { work: { stage: 'visit', nextAction: '2030-01-02' } });
    const call = { id: randomUUID(), log_call: TALKED };
    const plan = { plan_next_action: { nextAction: '2030-01-05' }, seen: {} };
    const outcomes = [];
    for (const action of [call, call, plan]) outcomes.push((await ana.act(lead, action)).outcome);
    expect(outcomes).toEqual(['applied', 'applied', 'conflict']);
    expect(await timeline(lead, 'call')).toMatchObject([{ id: call.id, data: TALKED }]);
    expect(await workOf(lead)).toMatchObject({ stage: 'visit', nextAction: '2030-01-02' });
  });

  test('keeps a call that its author takes back, which no longer dates the first contact', async () => {
    const [lead, id] = [await send(RUI), randomUUID()];
    await ana.act(lead, { id, log_call: TALKED });
    expect((await beto.act(lead, { take_back: { activity: id } })).reason).toMatch(/^forbidden/);
    await ana.act(lead, { take_back: { activity: id } });
    expect((await timeline(lead)).map(({ kind }) => kind)).toEqual(['call', 'take_back']);
    expect((await row(lead)).first_contact_at).toBeNull();
  });

  test("has both tablets' notes on one code, each once", async () => {
    const lead = submission(RUI);
    const rate = (device_id, version, text) =>
      submit({
        ...lead,
        context: { device_id, handed_over: true },
        rating: { version, note: text },
      });
    await rate('one', 1, 'Tem ponto');
    await rate('two', 1, 'Volta amanhã');
    await rate('two', 1, 'Volta amanhã');
    await rate('two', 2, 'Volta amanhã\nCom o sócio');
    expect((await timeline(lead)).map(({ data }) => data.note)).toEqual([
      'Tem ponto',
      'Volta amanhã',
      'Com o sócio',
    ]);
  });
});

describe('joining and splitting', () => {
  let older, newer, before;
  beforeEach(async () => {
    [older, newer] = [await send(RUI), await send(EVA)];
    before = [
      { stage: 'contacted', nextAction: '2030-01-02', ...ana.owns },
      { stage: 'cof', cofDate: '2025-03-01', ...beto.owns },
    ];
    for (const [at, lead] of [older, newer].entries()) {
      await admin.act(lead, { work: before[at] });
      await admin.act(lead, note(lead.data.name));
    }
  });
  const join = () => admin.act(newer, { join: { person: older.id } });

  test('the furthest stage and its owner win, and the other seller loses the person', async () => {
    expect((await beto.act(newer, { join: { person: older.id } })).reason).toMatch(/^forbidden/);
    const { head } = await pull(ana);
    await join();
    expect(await workOf(older)).toEqual({ ...before[0], ...before[1] });
    expect(await notes(older)).toEqual([RUI.name, EVA.name]);
    expect(await pull(ana, head)).toMatchObject({ leads: [], removed: [{}, {}] });
    expect((await pull(beto, head)).leads).toHaveLength(2);
  });

  test('a split undoes a join, except what was decided since, and a join undoes the split', async () => {
    await join();
    const joined = await workOf(older);
    await admin.act(older, { work: { cofDate: '2025-03-02' } });
    await admin.act(older, { split: [newer.id] });
    expect(await workOf(older)).toEqual({ ...before[0], cofDate: '2025-03-02' });
    expect(await workOf(newer)).toEqual(before[1]);
    expect([await notes(older), await notes(newer)]).toEqual([[RUI.name], [EVA.name]]);
    await join();
    expect(await workOf(older)).toEqual(joined);
  });

  test("someone who is split off and erased leaves no details in the other's timeline", async () => {
    await admin.act(newer, { correct_details: { 'contact:email': 'certo@example.com' } });
    await join();
    await admin.act(older, { split: [newer.id] });
    const { leads } = await admin.push(newer, { erase: true });
    expect(leads).toMatchObject([{ id: older.id }]);
    expect(JSON.stringify(leads[0].activities)).not.toContain('certo@');
  });

  test('splitting off the first lead passes the record to the next', async () => {
    const later = await send(RUI);
    await admin.act(later, { split: [older.id] });
    expect(await workOf(later)).toMatchObject(before[0]);
    expect([await workOf(older), await notes(later)]).toEqual([ana.owns, [RUI.name]]);
    expect(await admin.act(later, { split: [later.id] })).toMatchObject({ unchanged: true });
  });

  test('deleting the first lead passes it on too, and its id still names the person', async () => {
    const [second, third] = [await send(RUI), await send(RUI)];
    await script().delete().in('id', [older.id, second.id]);
    await ana.act(older, note('Depois'));
    expect(await workOf(third)).toMatchObject(before[0]);
    expect(await notes(third)).toEqual([RUI.name, 'Depois']);
    expect(await backend.query('select from private.erased_people')).toEqual([]);
  });

  test('an erasure takes the whole person, unless they have gained something since its author looked', async () => {
    const entries = (await timeline(older)).map(({ id }) => id);
    const seen = { work: before[0], leads: [older.id], entries };
    const later = await send(RUI);
    expect(await admin.act(older, { erase: true, seen })).toMatchObject({ outcome: 'conflict' });
    seen.leads.push(later.id);
    expect((await admin.push(later, { erase: true, seen })).tombstones).toHaveLength(2);
    expect([await row(older), await timeline(older)]).toEqual([undefined, []]);
  });
});

describe('a script', () => {
  const rowOf = (data, work = {}) => ({ id: randomUUID(), form_id: 'contact', data, work });

  test("inserts a person's leads in one statement, and a later one only proposes its work", async () => {
    const first = rowOf(RUI, { stage: 'meeting', 'note:a': 'Um' });
    const later = rowOf(RUI, { stage: 'lost', owner_id: ana.id, 'note:b': { text: 'Dois' } });
    expect((await script().insert([first, later])).error).toBeNull();
    expect(await workOf(first)).toMatchObject({ stage: 'meeting', ...ana.owns });
    expect(await notes(first)).toEqual(['Um', 'Dois']);
    expect(await timeline(first, 'proposal')).toMatchObject([{ data: { stage: 'lost' } }]);
  });

  test('updates or upserts any lead, and reaches the person', async () => {
    const [first, later] = [await send(RUI), await send(RUI)];
    const upserted = { ...rowOf(RUI, { stage: 'meeting', 'note:a': 'Um' }), id: later.id };
    for (let run = 0; run < 2; run += 1) expect((await script().upsert(upserted)).error).toBeNull();
    expect([await workOf(first), await notes(first)]).toEqual([{ stage: 'meeting' }, ['Um']]);
    await backend.query(
      `update form_submissions set work = work || '{"stage": "cof", "note:a": null}'`,
    );
    expect((await timeline(first)).map(({ kind }) => kind)).toEqual([
      'note',
      'stage',
      'take_back',
      'stage',
    ]);
    const moved = await script().update({ person_id: null }).eq('id', later.id);
    expect(moved.error.message).toContain('join and split');
  });

  test.each([
    ['oldest', (rows) => rows],
    ['newest', (rows) => rows.toReversed()],
  ])('upserts a known lead and a new one of the same person, %s first', async (_, inOrder) => {
    const [first, later] = [rowOf(RUI, { stage: 'meeting' }), rowOf(RUI)];
    await script().insert(first);
    expect((await script().upsert(inOrder([first, later]))).error).toBeNull();
    expect(await personOf(later)).toBe(first.id);
    expect(await workOf(first)).toMatchObject({ stage: 'meeting', news: 'lead' });
  });

  test('adds an activity under any lead, or deletes a later lead, and devices get the person again', async () => {
    const [first, later] = [await send(RUI), await send(RUI)];
    for (const write of [
      () =>
        script('activities').insert({ person_id: later.id, kind: 'note', data: { text: 'Um' } }),
      () => script().delete().eq('id', later.id),
    ]) {
      const { head } = await pull(admin);
      await write();
      expect((await pull(admin, head)).leads[0]).toMatchObject({ id: first.id, activities: [{}] });
    }
  });
});

describe('an import', () => {
  const isStored = async (data) => Boolean(await row(await importRow(data)));

  test('bars only someone who asked to be erased', async () => {
    const office = { phone: '1133334444' };
    await admin.act(await send({ name: 'Rui Lima', ...office }), { erase: true });
    await admin.act(await send(EVA, { context: { trap: true } }), { erase: true });
    const [cleared, trashed, undone] = ['Caio', 'Davi', 'Ivo'].map((name) => ({ name }));
    await admin.act(await send(cleared), { clear: true });
    await admin.act(await send(trashed), { work: { trashed: true } });
    await admin.act(await importRow(undone), { undo_import: true });

    for (const name of ['Rui Lima', 'RUI', 'Rui de Souza Lima'])
      expect(await isStored({ name, ...office }), name).toBe(false);
    const colleagues = ['Lia Lima', 'Rui Costa'].map((name) => ({ name, ...office }));
    for (const data of [...colleagues, EVA, cleared, trashed, undone])
      expect(await isStored(data), data.name).toBe(true);
  });

  test('of someone who is here adds only its note', async () => {
    const first = await send(RUI);
    const withNote = () => ({ notes: [{ id: randomUUID(), text: 'Da planilha' }] });
    for (let run = 0; run < 2; run += 1)
      expect(await row(await importRow(RUI, withNote()))).toBeUndefined();
    expect(await notes(first)).toEqual(['Da planilha']);
  });

  test('is undone for someone who was only assigned, and not for someone who was called', async () => {
    const assigned = await importRow(RUI, { notes: [{ id: randomUUID(), text: 'Da planilha' }] });
    const called = await importRow(EVA);
    await admin.act(assigned, { assign: ana.owns });
    await ana.act(called, { log_call: TALKED });
    expect(await admin.act(assigned, { undo_import: true })).not.toHaveProperty('unchanged');
    expect(await admin.act(called, { undo_import: true })).toHaveProperty('unchanged');
    expect([await row(assigned), await personOf(called)]).toEqual([undefined, called.id]);
  });
});

test('a command with arguments that it does not take is refused alone, and changes nothing', async () => {
  const lead = await send(RUI);
  const { revision } = await row(lead);
  const absent = () => ({ target: randomUUID() });
  for (const [action, reason] of [
    [{ shout: {} }, 'unknown_command'],
    [{ ...note('Um'), log_call: TALKED }, 'unknown_command'],
    [{ add_note: 'Um' }, 'invalid_arguments'],
    [note(' '), 'invalid_arguments'],
    [note('a'.repeat(2501)), 'too_large'],
    [{ log_call: { channel: 'phone' } }, 'invalid_arguments'],
    [{ move_to_stage: { stage: 'cof', owner_id: ana.id } }, 'invalid_arguments'],
    [{ plan_next_action: { nextAction: 'amanhã' } }, 'invalid_arguments'],
    [{ assign: { owner_id: randomUUID() } }, 'unknown_owner'],
    [{ join: { person: randomUUID() } }, 'unknown_submission'],
    [{ erase: false }, 'invalid_arguments'],
    [{ erase: true, seen: { work: 1 } }, 'invalid_arguments'],
    [{ return_activities: [{ id: 'x' }] }, 'invalid_arguments'],
    [{ ...absent(), restore: {} }, 'invalid_arguments'],
    [{ ...absent(), import: { ...submission(), notes: [{ text: 'Um' }] } }, 'invalid_arguments'],
  ]) {
    const outcome = await admin.act(lead, action);
    expect([action, outcome.outcome, outcome.reason?.split(':')[0]]).toEqual([
      action,
      'rejected',
      reason,
    ]);
  }
  expect((await row(lead)).revision).toBe(revision);
});

// A connection keeps its plans, and the embedded database never revises its statistics.
test('a new database plans to find people and their activities by index', async () => {
  for (const table of ['form_submissions', 'activities']) {
    const plan = await backend.query(
      `explain select * from ${table} where person_id = '${ana.id}'`,
    );
    expect(JSON.stringify(plan)).toContain('Index');
  }
});
