import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { dayOf } from '../../src/domain/formats/time';
import { offersTo } from '../../src/domain/people/offers';
import { answersOf, leadsOf } from '../../src/domain/people/person';
import { sharingIds } from '../../src/domain/people/shared-contacts';
import { notesOf } from '../../src/domain/pipeline/activities';
import { agendaOf } from '../../src/domain/pipeline/agenda';
import {
  addNote,
  assign,
  flagSpam,
  logCall,
  moveToStage,
  planNextAction,
  setField,
} from '../../src/domain/pipeline/gestures';
import { urgencyOf } from '../../src/domain/pipeline/queue';
import { correctDetails, join, split } from '../../src/domain/pipeline/record-gestures';
import { resultsOf } from '../../src/domain/results/results';
import { events } from '../../src/domain/site/content/events';
import { packLead, unpackLead } from '../../src/domain/stand/hand-over';
import { keepMine, keepTheirs } from '../../src/store/edits/conflicts';
import { createLead, undoActivity, undoGesture } from '../../src/store/leads/act';
import { personSummaries, readPeople } from '../../src/store/leads/people';
import { getMeta } from '../../src/store/meta';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { setUpTablet } from '../../src/store/stand/tablet';
import { rateVisitor } from '../../src/store/stand/visitors';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { lead, storedNotes, storeLeads } from '../support/leads';
import { submission } from '../support/submissions';
import { takeBackup } from './simulation/server';

// An admin, the sellers Ana and Beto, and Rui, who has sent one form. A device that is not told to sync is offline.

const RUI = { name: 'Rui Lima', phone: '11987650001', email: 'rui@example.com' };
const DAY = 86_400_000;
const [FAIR] = events.defaults.items;

let backend, admin, ana, beto, rui;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  admin = await hire('Admin', 'admin');
  [ana, beto] = [await hire('Ana Reis'), await hire('Beto')];
  rui = await send({ ...RUI, occupation: 'Dentista' });
  await admin.sync();
});
afterEach(() => void vi.useRealTimers());

async function hire(fullName, role = 'sales') {
  const email = `${fullName.toLowerCase().replace(' ', '.')}@example.com`;
  return engineDevice(backend).signInAs(await backend.createUser({ email, fullName, role }));
}

async function send(data, rest) {
  const item = submission(data, rest);
  await backend.client().rpc('submit_forms', { batch: JSON.stringify([item]) });
  return item.id;
}

async function settle(...devices) {
  for (const device of devices) await device.settle();
}

async function online(device, id, gesture) {
  await device.sync();
  await device.act(id, gesture);
  await device.settle();
}

const ownerOf = ({ user }) => ({ id: user.id, name: user.fullName });
const giveTo = (seller) => online(admin, rui, assign(ownerOf(seller))).then(() => seller.sync());
const call = (outcome, day = '2099-01-05') => logCall({ channel: 'phone', outcome }, { day });
const people = (device = admin) => personSummaries(device.db);
const queue = (device) => device.db.actions.toArray();
const told = async (device, kind, id = rui) =>
  (await device.person(id)).activities.filter((activity) => activity.kind === kind);
const rpc = async ({ user }, name, args) => (await backend.signIn(user)).client.rpc(name, args);

const setClock = (now) => vi.useFakeTimers({ toFake: ['Date'], now });

/** The server is in this process, so the clock is put right while it answers this device. */
function withRealServer(device) {
  device.clock.now = () => Date.now();
  device.network = async (_url, _init, pass) => {
    const wrong = Date.now() - vi.getRealSystemTime();
    vi.setSystemTime(vi.getRealSystemTime());
    return pass().finally(() => vi.setSystemTime(vi.getRealSystemTime() + wrong));
  };
}

describe('who is who', () => {
  test('someone who wrote twice has one record and one contract, whichever lead is opened', async () => {
    const again = await send(RUI);
    await giveTo(ana);
    await ana.act(again, correctDetails({ email: 'certo@example.com' }));
    await online(ana, again, planNextAction('2099-01-05'));
    await online(admin, rui, moveToStage('contract'));
    await ana.sync();
    expect(await ana.person(again)).toEqual(await admin.person(rui));
    expect(await people()).toMatchObject([
      { email: 'certo@example.com', work: { stage: 'contract', nextAction: null } },
    ]);
    expect(resultsOf(await people(), 'source', {})[0]).toMatchObject({ leads: 1, contract: 1 });
  });

  test('someone who comes back keeps their stage and answers, is news until answered, and is in the agenda once', async () => {
    await giveTo(ana);
    await online(ana, rui, moveToStage('meeting'));
    await send(
      {
        ...RUI,
        city: 'Santos',
        message: 'Vou à feira',
        preferred_day: 'sexta-26',
        preferred_time: '13h-15h',
      },
      { form_id: 'scheduling', context: { event_id: FAIR.id } },
    );
    await ana.sync();
    const person = await ana.person(rui);
    expect([person.work.stage, urgencyOf(person, '2027-01-01 12:00')]).toEqual(['meeting', 'news']);
    expect(answersOf(person)).toMatchObject({ occupation: 'Dentista', message: 'Vou à feira' });
    expect(agendaOf(await people(ana), [FAIR])).toMatchObject([{ people: [{ id: rui }] }]);
    await online(ana, rui, call('talked'));
    expect(urgencyOf(await ana.person(rui), '2027-01-01 12:00')).toBeUndefined();
  });

  test("typing in a colleague's person gives their owner the note, and tells the typist whose they are", async () => {
    await giveTo(ana);
    await beto.sync();
    const typed = { id: randomUUID(), data: RUI, source: 'referral', owner: ownerOf(beto) };
    await createLead({ ...typed, first: addNote('Indicado pela irmã') }, beto.db);
    await settle(beto, ana);
    expect(await people(ana)).toMatchObject([{ id: rui, work: { owner_id: ana.user.id } }]);
    expect(await told(ana, 'note')).toMatchObject([{ author_id: beto.user.id }]);
    expect([await people(beto), await queue(beto)]).toMatchObject([
      [],
      [{ reason: 'passed_on', name: 'Rui Lima', owner: 'Ana Reis' }],
    ]);
  });

  test('a form replaces no detail, and its other phone is offered', async () => {
    await send({ name: 'Rui', email: RUI.email, phone: '21987650002' });
    await admin.sync();
    expect(await people()).toMatchObject([{ name: 'Rui Lima', phone: '5511987650001' }]);
    expect(offersTo(await admin.person(rui))).toEqual([{ field: 'phone', value: '21987650002' }]);
  });

  test('a short name does not chain two people on one landline', async () => {
    const ids = [];
    for (const name of ['Maria', 'Maria Clara Lima', 'Maria José Reis'])
      ids.push(await send({ name, phone: '1134560001' }));
    await admin.sync();
    expect(sharingIds(await people())).toEqual(new Set([ids[0], ids[2]]));
    await admin.erase([ids[1]]);
    await admin.settle();
    expect((await people()).map(({ name }) => name)).toEqual(['Maria José Reis', 'Rui Lima']);
  });

  test('a phone that is corrected to a known one marks both people at once', async () => {
    const mistyped = await send({ name: 'Rui Lima', phone: '11987650010' });
    await admin.sync();
    await admin.act(mistyped, correctDetails({ phone: RUI.phone }));
    expect(sharingIds(await people())).toEqual(new Set([rui, mistyped]));
  });

  test('any apostrophe spells the same person, who gets an owner once cleared of spam', async () => {
    await backend.query(`update sync_state set assignment = 'turn'`);
    const trapped = { context: { trap: true } };
    const first = await send({ name: "Lia D'Ávila" }, trapped);
    await send({ name: 'Lia D´Ávila' }, trapped);
    await online(admin, first, flagSpam(false));
    expect(await admin.person(first)).toMatchObject({
      later: [{}],
      work: { owner_id: ana.user.id },
    });
  });

  test('an owner who changes their name, and shares a first name, stays one owner', async () => {
    await hire('Ana Souza');
    const other = await send({ name: 'Lia' });
    await giveTo(ana);
    await backend.query(
      `update auth.users set raw_user_meta_data = '{"full_name": "Ana"}' where id = $1`,
      [ana.user.id],
    );
    for (const id of [rui, other])
      await online(admin, id, assign({ id: ana.user.id, name: 'Ana' }));
    const work = { owner_id: ana.user.id, owner: 'Ana' };
    expect([await people(), await queue(admin)]).toMatchObject([[{ work }, { work }], []]);
    expect(resultsOf(await people(), 'owner', {}).map(({ leads }) => leads)).toEqual([2, 2]);
  });
});

describe('what happened', () => {
  test('a typed lead and its three offline stages are dated when they happened, in order', async () => {
    const id = randomUUID();
    const times = [4, 3, 2, 1].map((days) => new Date(Date.now() - days * DAY).toISOString());
    setClock(new Date(times[0]));
    await createLead(
      { id, data: { name: 'Lia' }, source: 'referral', owner: ownerOf(ana) },
      ana.db,
    );
    for (const [at, stage] of ['meeting', 'cof', 'contract'].entries()) {
      setClock(new Date(times[at + 1]));
      await ana.act(id, moveToStage(stage));
    }
    vi.useRealTimers();
    await settle(ana, admin);
    const steps = [...(await told(admin, 'owner', id)), ...(await told(admin, 'stage', id))];
    expect(
      steps.map(({ data, at }) => [data.stage ?? data.owner, new Date(at).toISOString()]),
    ).toEqual(['Ana Reis', 'meeting', 'cof', 'contract'].map((step, at) => [step, times[at]]));
  });

  test("taking a colleague's date keeps both calls, and the dates that gave way", async () => {
    await giveTo(ana);
    await ana.act(rui, call('noAnswer', '2099-01-05'));
    await ana.act(rui, call('talked', '2099-01-06'));
    await online(admin, rui, planNextAction('2099-02-01'));
    await ana.settle();
    const conflicts = await ana.conflicts();
    expect(conflicts).toMatchObject([{ fields: ['nextAction'], person: { id: rui } }]);
    await keepTheirs(conflicts, ana.db);
    await settle(ana, admin);
    expect((await admin.person(rui)).work).toMatchObject({
      stage: 'contacted',
      nextAction: '2099-02-01',
    });
    expect(await told(admin, 'call')).toHaveLength(2);
    expect((await told(admin, 'proposal')).map(({ data }) => data.nextAction)).toEqual([
      '2099-01-05',
      '2099-01-06',
    ]);
  });

  test('work on someone whom a colleague took first reaches them, and one notice says who and whose', async () => {
    await beto.sync();
    await beto.act(rui, call('talked'));
    await beto.act(rui, correctDetails({ email: 'certo@example.com' }));
    await beto.note(rui, 'Prefere à tarde');
    await online(ana, rui, call('noAnswer', '2099-02-01'));
    await settle(beto, ana);
    const person = await ana.person(rui);
    expect(person.work).toMatchObject({
      owner_id: ana.user.id,
      nextAction: '2099-02-01',
      news: 'colleague',
    });
    expect(
      person.activities.filter(({ author }) => author === 'Beto').map(({ kind }) => kind),
    ).toEqual(['call', 'proposal', 'proposal', 'note']);
    expect(offersTo(person)).toEqual([{ field: 'email', value: 'certo@example.com' }]);
    expect(await queue(beto)).toMatchObject([
      { reason: 'passed_on', name: 'Rui Lima', owner: 'Ana Reis' },
    ]);
  });

  test("a removed seller's unsent work leaves one mark for the heir, with nothing that they wrote", async () => {
    await giveTo(ana);
    await ana.act(rui, call('talked'));
    await ana.note(rui, 'Prefere à tarde');
    await rpc(admin, 'remove_member', { address: ana.user.email, heirs: [beto.user.id] });
    await settle(ana, ana, beto);
    const person = await beto.person(rui);
    expect(person.work).toMatchObject({ owner_id: beto.user.id, news: 'unsent' });
    expect(await told(beto, 'unsent')).toMatchObject([{ author: 'Ana Reis' }]);
    expect(JSON.stringify(person)).not.toContain('Prefere');
  });

  test('a wrong stage and its correction erase no date, and every change of a date is told', async () => {
    await admin.act(rui, setField('cofDate', '2026-01-05'));
    await admin.act(rui, setField('contractDate', '2026-01-20'));
    for (const stage of ['contract', 'meeting', 'contract'])
      await online(admin, rui, moveToStage(stage));
    await online(admin, rui, setField('cofDate', '2025-11-07'));
    expect((await told(admin, 'date')).map(({ data }) => data)).toEqual([
      { cofDate: '2026-01-05', former: { cofDate: null } },
      { contractDate: '2026-01-20', former: { contractDate: null } },
      { cofDate: '2025-11-07', former: { cofDate: '2026-01-05' } },
    ]);
    expect(await told(admin, 'stage')).toHaveLength(4);
  });

  test.for([-DAY, DAY])(
    'a clock that is off by %i ms misdates no call and no COF',
    async (error) => {
      const now = Date.now();
      setClock(now + error);
      withRealServer(ana);
      await ana.sync();
      await ana.act(rui, call('talked'));
      await online(ana, rui, moveToStage('cof'));
      const { work, activities } = await ana.person(rui);
      expect(work.cofDate).toBe(dayOf(now));
      for (const at of [work.firstContactAt, ...activities.map((activity) => activity.at)])
        expect(Math.abs(Date.parse(at) - now)).toBeLessThan(60_000);
    },
  );

  test('a stage that this build does not know outlasts a call', async () => {
    await backend.query(`update form_submissions set work = '{"stage": "visit"}'`);
    await online(ana, rui, call('talked'));
    expect((await ana.person(rui)).work).toMatchObject({
      stage: 'visit',
      nextAction: '2099-01-05',
    });
  });

  test('undoing a call sends nothing while it is unsent, and takes it back afterwards', async () => {
    await undoGesture(await admin.act(rui, call('talked')), admin.db);
    expect(await queue(admin)).toEqual([]);
    const done = await admin.act(rui, call('talked'));
    await admin.settle();
    await undoGesture(done, admin.db);
    await admin.settle();
    expect(Object.values((await admin.person(rui)).work).filter(Boolean)).toEqual([]);
    expect(await told(admin, 'take_back')).toMatchObject([{ data: { activity: done[0].id } }]);
  });

  test.for([
    ['tablets', (tablets, consultant) => [...tablets, consultant]],
    ['consultant', (tablets, consultant) => [consultant, ...tablets]],
  ])(
    'two tablets and a consultant read one code, and all their notes stay: %s first',
    async ([, order]) => {
      const read = unpackLead(packLead(submission({ name: 'Lia' })));
      const tablets = [engineDevice(backend), engineDevice(backend)];
      for (const [at, { db }] of tablets.entries()) {
        await setUpTablet({ deviceName: `Balcão ${at}`, event: FAIR.slug, pinHash: '' }, db);
        await queueLead(read, [], db);
        await rateVisitor((await getMeta(db, 'visitors'))[0], { note: `Nota ${at}` }, db);
      }
      await createLead(
        { ...read, source: 'event', owner: ownerOf(ana), first: addNote('Nota 2') },
        ana.db,
      );
      await settle(...order(tablets, ana), ana);
      const notes = notesOf((await ana.person(read.id)).activities).map(({ text }) => text);
      expect(notes.sort()).toEqual(['Nota 0', 'Nota 1', 'Nota 2']);
    },
  );
});

/** An unset field may also be stored as null, as false, or as the first stage. */
const withoutUnset = (work) =>
  Object.fromEntries(Object.entries(work).filter(([, value]) => value && value !== 'new'));

/** Who is with whom, their records, and whose each note is. */
async function grouping(ids) {
  return (await readPeople(ids, admin.db)).map((person) => ({
    leads: leadsOf(person).map(({ id }) => id),
    work: withoutUnset(person.work),
    notes: notesOf(person.activities)
      .map(({ text }) => text)
      .sort(),
    regroupings: person.activities
      .map(({ kind }) => kind)
      .filter((kind) => /join|split/.test(kind))
      .sort(),
  }));
}

describe('joining and splitting', () => {
  let other;
  const records = async () =>
    (await grouping([rui, other])).map(({ leads, work, notes }) => ({ leads, work, notes }));
  const undoLast = async (kind) =>
    undoActivity(await admin.person(rui), (await told(admin, kind)).at(-1), admin.db);

  beforeEach(async () => {
    other = await send({ name: 'R. Lima', phone: RUI.phone });
    await admin.sync();
    await admin.work(rui, { stage: 'contacted', owner_id: ana.user.id, temperature: 'hot' });
    await admin.work(other, { stage: 'meeting', owner_id: beto.user.id });
    await admin.note(rui, 'Um');
    await admin.note(other, 'Dois');
    await admin.settle();
  });

  test('a join shows offline, and the furthest stage and its owner take the whole person', async () => {
    await settle(ana, beto);
    await admin.act(other, join(rui));
    const work = { stage: 'meeting', owner_id: beto.user.id, owner: 'Beto', temperature: 'hot' };
    const joined = [{ leads: [rui, other], work, notes: ['Dois', 'Um'] }];
    expect(await records()).toEqual(joined);
    await settle(admin, ana, beto);
    expect(await records()).toEqual(joined);
    expect([await people(ana), await people(beto)]).toEqual([[], await people()]);
  });

  describe.for(['join', 'split'])('a %s', (kind) => {
    test.for(['before', 'after'])('is undone %s it is sent', async (when) => {
      if (kind === 'split') await online(admin, rui, join(other));
      const before = await records();
      await admin.act(rui, kind === 'join' ? join(other) : split([other]));
      expect(await records()).toHaveLength(kind === 'join' ? 1 : 2);
      if (when === 'after') await admin.settle();
      await undoLast(kind);
      expect(await queue(admin)).toHaveLength(when === 'after' ? 1 : 0);
      expect(await records()).toEqual(before);
      await admin.settle();
      expect([await records(), await queue(admin)]).toEqual([before, []]);
    });
  });

  test('after a restore, notes go back by themselves, and a lost join is offered', async () => {
    const restore = await takeBackup(backend);
    await admin.note(other, 'Três');
    await online(admin, rui, join(other));
    const joined = await records();
    await restore();
    await admin.settle();
    expect(await storedNotes(backend)).toEqual(['Rui Lima: Um', 'R. Lima: Dois', 'R. Lima: Três']);
    const [offer] = await admin.conflicts();
    expect(offer.action).toMatchObject({ command: 'join', recovered: true });
    await keepMine([offer], admin.db);
    await admin.settle();
    expect([await records(), await queue(admin)]).toEqual([joined, []]);
  });
});

test("the device's preview of any joins and splits is what the server makes of them", async () => {
  const pick = fc.nat(3);
  const work = fc.record(
    {
      stage: fc.constantFrom('new', 'contacted', 'cof', 'lost', 'visit'),
      nextAction: fc.constantFrom('2099-01-05', '2099-01-06'),
      cofDate: fc.constantFrom('2026-01-05', '2026-01-06'),
      firstContactAt: fc.constantFrom('2026-01-01T12:00:00.000Z', '2026-01-02T12:00:00.000Z'),
      trashed: fc.boolean(),
    },
    { requiredKeys: [] },
  );
  const owner = fc.constantFrom(undefined, ownerOf(ana), ownerOf(beto));
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.record({ on: pick, joined: pick }) },
    {
      weight: 3,
      arbitrary: fc.record({ on: pick, leaving: fc.uniqueArray(pick, { maxLength: 2 }) }),
    },
    fc.record({ on: pick, note: fc.constant(true) }),
    fc.record({ on: pick, changed: work }),
  );
  const start = fc.array(fc.tuple(work, owner), { minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(
      start,
      fc.array(step, { minLength: 4, maxLength: 10 }),
      async (records, steps) => {
        const leads = records.map(([fields, member], at) =>
          lead(
            {},
            { work: { ...fields, owner_id: member?.id }, captured_at: `2025-06-2${at}T12:00:00Z` },
          ),
        );
        const ids = leads.map(({ id }) => id);
        await storeLeads(backend, leads);
        await admin.sync();
        for (const id of ids) await admin.note(id, id);
        for (const [at, { on, joined, leaving, note, changed }] of steps.entries()) {
          const id = ids[on];
          if (note) await admin.note(id, `Nota ${at}`);
          else if (changed) await admin.work(id, changed);
          else
            await admin.act(
              id,
              leaving ? split([id, ...leaving.map((one) => ids[one])]) : join(ids[joined]),
            );
        }
        const previewed = await grouping(ids);
        await admin.settle();
        expect([await grouping(ids), await queue(admin)]).toEqual([previewed, []]);
      },
    ),
    { seed: 1, numRuns: 20, endOnFailure: true },
  );
});
