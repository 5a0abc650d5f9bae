import { beforeAll, beforeEach, expect, test } from 'vitest';
import { addDays, dayOf } from '../../src/domain/formats/time';
import { isInQueueOf } from '../../src/domain/pipeline/queue';
import { personSummaries } from '../../src/store/leads/people';
import { unseenPeople } from '../../src/store/leads/unseen';
import { getMeta } from '../../src/store/meta';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { booking, lead, storeLeads } from '../support/leads';
import { submission } from '../support/submissions';
import { takeBackup } from './simulation/server';

// Every page here holds one person, so a few people make a long download.

let backend, seller, colleague;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  seller = await backend.createUser({ email: 'a@example.com', role: 'sales' });
  colleague = await backend.createUser({ email: 'b@example.com', role: 'sales' });
  await storeLeads(backend, [named('closed', { stage: 'lost' })]);
});

const today = dayOf(Date.now());
const named = (name, work) => lead({ name }, { work });
const names = async ({ db }) => (await personSummaries(db)).map(({ name }) => name).sort();

/** `before(function, nth)` runs ahead of each pull. `arrivals` has each function's people, in order. */
async function newDevice(user, before = () => {}) {
  const device = await engineDevice(backend).signInAs(user);
  const arrivals = { pull_changes: [], pull_queue: [] };
  device.network = async (url, init, pass) => {
    const name = url.split('/').at(-1);
    if (!arrivals[name]) return pass();
    await before(name, arrivals[name].length);
    const body = JSON.stringify({ ...JSON.parse(init.body), max_bytes: 1 });
    const response = await backend.shortCut(url, { ...init, body });
    arrivals[name].push(...(await response.clone().json()).leads.map(({ data }) => data.name));
    return response;
  };
  return Object.assign(device, { arrivals });
}

test("an admin's queue comes ahead of the rest, the most urgent first", async () => {
  const admin = await backend.createUser({ email: 'admin@example.com', admin: true });
  const booked = booking('booked', 'hoje', '22h-23h59');
  Object.assign(booked.work, { stage: 'contacted', booking: 'confirmed', bookingDate: today });
  await storeLeads(backend, [
    named('of a seller', { owner_id: seller.id }),
    named('of a typed name', { owner: 'Apelido', nextAction: addDays(today, -9) }),
    named('next week', { nextAction: addDays(today, 7) }),
    named('trashed', { trashed: true }),
    named('no next step', { stage: 'contacted' }),
    booked,
    named('new', {}),
    named('hot', { temperature: 'hot' }),
    named('wrote again', { stage: 'lost', news: 'lead' }),
    named('missed meeting', { stage: 'meeting', meetingDate: addDays(today, -1) }),
    named('overdue', { owner_id: admin.id, nextAction: addDays(today, -2) }),
  ]);
  let early;
  const device = await newDevice(admin, async (name, nth) => {
    if (name === 'pull_changes' && nth === 1) early ??= await names(device);
  });
  await device.sync();

  const queue = [
    'overdue',
    'missed meeting',
    'booked',
    'wrote again',
    'hot',
    'new',
    'no next step',
  ];
  expect(device.arrivals.pull_queue).toEqual(queue);
  expect(early).toEqual(['closed', ...queue].sort());
  const everyone = await personSummaries(device.db);
  expect(everyone).toHaveLength(12);
  const shown = everyone.filter((person) => isInQueueOf(person, admin.id, `${today} 12:00`));
  expect(queue).toEqual(expect.arrayContaining(shown.map(({ name }) => name)));
  expect(await unseenPeople(device.db)).toEqual([]);
});

test('someone who came early still leaves with a new owner or an erasure, and an arrival is announced', async () => {
  const [moved, erased] = [named('moved', {}), named('erased', {})];
  await storeLeads(backend, [moved, erased, named('theirs', { owner_id: colleague.id })]);
  const steps = {
    'pull_queue 0': () =>
      backend
        .client()
        .rpc('submit_forms', { batch: JSON.stringify([submission({ name: 'late' })]) }),
    async 'pull_changes 1'() {
      expect(await names(device)).toEqual(['closed', 'erased', 'late', 'moved']);
      await backend.query('delete from form_submissions where id = $1', [erased.id]);
      await backend.query('update form_submissions set work = $2 where id = $1', [
        moved.id,
        { owner_id: colleague.id },
      ]);
    },
  };
  const device = await newDevice(seller, (name, nth) => steps[`${name} ${nth}`]?.());
  await device.sync();
  expect(await names(device)).toEqual(['closed', 'late']);
  expect(await unseenPeople(device.db)).toMatchObject([{ data: { name: 'late' } }]);
});

test('a move to marketing in the middle of it takes the people off the device, and not the account', async () => {
  await storeLeads(backend, [named('one', {}), named('two', {})]);
  const device = await newDevice(seller, async (name, nth) => {
    if (name === 'pull_queue' && nth === 1)
      await backend.query(`update admins set role = 'marketing' where user_id = $1`, [seller.id]);
  });
  await device.sync();
  expect(device.arrivals.pull_queue).toHaveLength(1);
  expect(await names(device)).toEqual([]);
  expect(await getMeta(device.db, 'account')).toMatchObject({ role: 'marketing' });
});

test('after a restore in the middle of it, those who came early are kept as the last copies', async () => {
  const restore = await takeBackup(backend);
  await storeLeads(backend, [named('one', {}), named('two', {})]);
  const device = await newDevice(seller, async (name, nth) => {
    if (name === 'pull_queue' && nth === 1) await restore();
  });
  await device.sync();
  expect(await names(device)).toEqual(['closed']);
  expect(await device.db.orphans.count()).toBe(1);
});
