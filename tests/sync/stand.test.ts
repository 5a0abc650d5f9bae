import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { readVersionedFile, writeVersionedFile } from '../../src/domain/formats/versioned-file';
import { setField } from '../../src/domain/pipeline/gestures';
import { events } from '../../src/domain/site/content/events';
import { packLead, unpackLead } from '../../src/domain/stand/hand-over';
import { packRescue, RESCUE_FILE } from '../../src/domain/stand/rescue-file';
import { createLead } from '../../src/store/leads/act';
import { restoreOrphans } from '../../src/store/leads/replaced-database';
import { getMeta } from '../../src/store/meta';
import { retryDelivery } from '../../src/store/outbox/outbox';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { SUPABASE } from '../../src/store/records';
import { readQueue } from '../../src/store/stand/queue';
import { importRescue } from '../../src/store/stand/rescue';
import { setUpTablet, updateStand } from '../../src/store/stand/tablet';
import { addAnswer, closeAnswers, keepOpen, rateVisitor } from '../../src/store/stand/visitors';
import { SLOT } from '../support/answers';
import { ADMIN, sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { publish } from '../support/site-documents';
import { storedLeads, submission } from '../support/submissions';
import { takeBackup } from './simulation/server';

// A device that is not told to sync is offline.

const [FAIR] = events.defaults.items;
let backend, tablet;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  tablet = await newTablet();
});

async function newTablet() {
  const device = engineDevice(backend);
  await setUpTablet(
    { deviceName: 'Balcão', event: FAIR.slug, eventId: FAIR.id, pinHash: '' },
    device.db,
  );
  return device;
}
const rateLast = async (change) =>
  rateVisitor((await getMeta(tablet.db, 'visitors'))[0], change, tablet.db);
const send = (...items) => backend.client().rpc('submit_forms', { batch: JSON.stringify(items) });

describe('what is added after a lead was sent', () => {
  let lead;
  beforeEach(async () => {
    lead = submission({ state: '', investmentAmount: '' });
    await queueLead(lead, [], tablet.db);
  });

  test.each(['its tablet', 'a rescue file'])(
    'later answers join it through %s, and its state finds its seller',
    async (way) => {
      const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
      await backend.query(`update admins set states = '{SP}'`);
      await backend.query(`update sync_state set assignment = 'state'`);
      await tablet.sync();
      await addAnswer(lead.id, { name: 'state', value: 'SP' }, tablet.db);
      await addAnswer(
        lead.id,
        { name: 'investmentAmount', value: 'R$ 99.997', model: 'prime' },
        tablet.db,
      );
      const sender = way === 'its tablet' ? tablet : engineDevice(backend);
      if (sender !== tablet) {
        const file = writeVersionedFile(
          RESCUE_FILE,
          packRescue('', (await readQueue(tablet.db)).unsent, 0),
        );
        await importRescue(
          (await readVersionedFile(RESCUE_FILE, file)).content,
          () => [],
          sender.db,
        );
      }
      await sender.sync();
      const [stored] = await storedLeads(backend);
      expect(stored).toMatchObject({
        data: { name: lead.data.name, state: 'SP', investmentAmount: 'R$ 99.997' },
        model_id: 'prime',
        work: { owner_id: seller.id },
      });
      expect(stored.rating).toEqual({ version: 2 });
    },
  );

  test('only its tablet can add an answer, and never a name or a phone', async () => {
    await tablet.sync();
    const { device_id } = (await storedLeads(backend))[0].context;
    const rating = { version: 1, 'answer:state': 'RJ', 'answer:phone': '0' };
    await send({ ...lead, rating, context: { device_id: 'another' } });
    expect((await storedLeads(backend))[0].data.state).toBe('');
    await send({ ...lead, rating, context: { device_id }, answers: { name: 'Outro' } });
    expect((await storedLeads(backend))[0].data).toMatchObject({ ...lead.data, state: 'RJ' });
  });

  test("later answers come back with a member's copy after a restore", async () => {
    const admin = await engineDevice(backend).signInAs(ADMIN.email);
    await tablet.sync();
    const restore = await takeBackup(backend);
    await addAnswer(
      lead.id,
      { name: 'investmentAmount', value: 'R$ 99.997', model: 'prime' },
      tablet.db,
    );
    await tablet.sync();
    await admin.settle();
    await restore();
    await admin.settle();
    await restoreOrphans(admin.db);
    await admin.settle();
    expect(await storedLeads(backend)).toMatchObject([
      { data: { investmentAmount: 'R$ 99.997' }, model_id: 'prime' },
    ]);
  });

  test('a second note joins the first', async () => {
    await rateLast({ note: 'Volta amanhã' });
    await tablet.sync();
    await rateLast({ note: 'Trouxe o sócio' });
    await tablet.sync();
    expect((await storedLeads(backend))[0].rating.note).toBe('Volta amanhã\nTrouxe o sócio');
  });
});

test('a webhook waits until the visitor has moved on, holds up no other lead, and is posted once', async () => {
  const [lead, next, posted] = [submission({ state: '' }), submission(), []];
  const hooks = ['https://crm.example/hook'];
  tablet.network = async (url, init, pass) =>
    url.startsWith(backend.url) ? pass() : (posted.push(JSON.parse(init.body)), new Response());
  await queueLead(lead, hooks, tablet.db);
  await keepOpen(lead.id, tablet.db);
  await queueLead(next, hooks, tablet.db);
  await tablet.sync();
  await addAnswer(lead.id, { name: 'state', value: 'PR' }, tablet.db);
  await closeAnswers(lead.id, tablet.db);
  await tablet.sync();
  expect(posted).toMatchObject([{ id: next.id }, { id: lead.id, state: 'PR' }]);
});

describe('by state, a visitor who takes back their first choice', () => {
  let lead, sellers;
  const tap = async (value) => {
    await addAnswer(lead.id, { name: 'state', value }, tablet.db);
    await tablet.sync();
  };
  const owners = async () =>
    (await storedLeads(backend))
      .filter(({ person_id }) => !person_id)
      .map(({ work }) => work.owner_id);
  const book = () =>
    queueLead(
      submission(
        { ...lead.data, ...SLOT },
        { form_id: 'scheduling', context: { follows: lead.id } },
      ),
      [],
      tablet.db,
    );

  beforeEach(async () => {
    sellers = {};
    for (const state of ['SP', 'PR']) {
      const email = `${state.toLowerCase()}@example.com`;
      sellers[state] = await backend.createUser({
        email,
        fullName: `Vendas ${state}`,
        role: 'sales',
      });
      await backend.query(`update admins set states = array[$1] where email = $2`, [state, email]);
    }
    await backend.query(`update sync_state set assignment = 'state'`);
    lead = submission({ state: '' });
  });

  test("goes to the new state's seller with their booking, or to nobody if it has none", async () => {
    await queueLead(lead, [], tablet.db);
    await tap('SP');
    await book();
    await tablet.sync();
    expect(await owners()).toEqual([sellers.SP.id]);
    await tap('PR');
    expect(await owners()).toEqual([sellers.PR.id]);
    await tap('AC');
    expect(await owners()).toEqual([null]);
    await tap('SP');
    expect(await owners()).toEqual([sellers.SP.id]);
  });

  test.each(['has worked on the lead', 'was on duty', 'already had the person'])(
    'stays with a seller who %s',
    async (reason) => {
      if (reason === 'was on duty') await updateStand({ consultant: 'Vendas SP' }, tablet.db);
      if (reason === 'already had the person')
        await send(submission({ ...lead.data, state: 'SP' }));
      await queueLead(lead, [], tablet.db);
      await tap('SP');
      if (reason === 'has worked on the lead') {
        const seller = await engineDevice(backend).signInAs(sellers.SP);
        await seller.settle();
        await seller.work(lead.id, { stage: 'contacted' });
        await seller.settle();
      }
      await tap('PR');
      expect(await owners()).toEqual([sellers.SP.id]);
    },
  );
});

describe('a lead that is handed over', () => {
  const context = {
    page_url: 'https://example.com/',
    utm_source: 'anuncio',
    marketing_opt_in: true,
  };

  test('is one row, the same whichever of the two reconnects first', async () => {
    const rows = [];
    for (const order of [
      [0, 1],
      [1, 0],
    ]) {
      const [phone, lead] = [
        engineDevice(backend),
        submission({ message: 'é'.repeat(2000) }, { context }),
      ];
      await queueLead(lead, [], phone.db);
      await queueLead(unpackLead(packLead(lead)), [], tablet.db);
      await rateLast({ temperature: 'hot' });
      for (const at of order) await [phone, tablet][at].sync();
      await send(lead);
      const { data, context: marks, rating, event_id } = (await storedLeads(backend)).at(-1);
      rows.push({ data, context: marks, rating, event_id });
    }
    expect(await storedLeads(backend)).toHaveLength(2);
    expect(rows[0]).toEqual(rows[1]);
    expect(rows[0]).toMatchObject({
      data: { message: 'é'.repeat(2000) },
      context,
      rating: { temperature: 'hot' },
      event_id: FAIR.id,
    });
  });

  test("gets its fair, tablet and consultant from a rescue file, though the visitor's copy came first", async () => {
    const seller = await backend.createUser({
      email: 'v@example.com',
      fullName: 'Ana Teste',
      role: 'sales',
    });
    const admin = await engineDevice(backend).signInAs(ADMIN.email);
    const lead = submission({}, { context });
    await updateStand({ consultant: 'Ana' }, tablet.db);
    await queueLead(unpackLead(packLead(lead)), [], tablet.db);
    await send(lead);
    await admin.settle();

    const file = packRescue('', (await readQueue(tablet.db)).unsent, 0);
    expect(await importRescue(file, () => [], admin.db)).toMatchObject({ updated: 1 });
    await admin.settle();
    expect(await storedLeads(backend)).toMatchObject([
      {
        event_id: FAIR.id,
        context: { ...context, device_name: 'Balcão' },
        work: { owner_id: seller.id },
      },
    ]);
    expect(await importRescue(file, () => [], admin.db)).toMatchObject({ known: 1 });
  });

  test("gets its tablet's marks and later rating back after a restore", async () => {
    const admin = await engineDevice(backend).signInAs(ADMIN.email);
    const lead = submission({ state: '' }, { context });
    await send(lead);
    const restore = await takeBackup(backend);
    await queueLead(unpackLead(packLead(lead)), [], tablet.db);
    await tablet.sync();
    await admin.settle();
    await restore();

    // The server cannot place this rating yet, and does not say that it has.
    await rateLast({ temperature: 'hot' });
    await tablet.sync();
    expect((await readQueue(tablet.db)).rejected).toHaveLength(1);

    await admin.settle();
    await restoreOrphans(admin.db);
    await admin.settle();
    await retryDelivery(lead.id, SUPABASE, tablet.db);
    await tablet.sync();
    expect(await storedLeads(backend)).toMatchObject([
      {
        event_id: FAIR.id,
        context: { ...context, device_name: 'Balcão' },
        rating: { temperature: 'hot' },
      },
    ]);
    expect(await admin.db.orphans.count()).toBe(0);
  });

  test('is not made a test, which is erased in time, by its other copy', async () => {
    const lead = submission({}, { context });
    await send(lead, { ...lead, context: { handed_over: true, test: true } });
    expect((await storedLeads(backend))[0].context).toEqual({ ...context, handed_over: true });
  });

  test("changes nothing of another person's lead whose id its code borrows", async () => {
    const lead = submission({}, { context });
    await send(lead);
    const before = await storedLeads(backend);
    await queueLead(
      unpackLead(packLead({ ...lead, data: { name: 'Outro', phone: '1' } })),
      [],
      tablet.db,
    );
    await rateLast({ temperature: 'cold' });
    await tablet.sync();
    expect(await storedLeads(backend)).toEqual(before);
  });
});

test("a phone lead from the kiosk's code belongs to its fair", async () => {
  const tags = { utm_source: 'estande', utm_medium: 'qr', utm_campaign: FAIR.slug };
  await send(
    submission({}, { context: tags }),
    submission({ name: 'Outra' }, { context: { ...tags, utm_source: 'google' } }),
  );
  expect((await storedLeads(backend)).map(({ event_id }) => event_id)).toEqual([FAIR.id, null]);
});

describe('a slot with a limit', () => {
  let people = 0;
  const booking = (slot = SLOT) =>
    submission(
      { ...slot, name: `Visitante ${++people}` },
      { form_id: 'scheduling', context: { event: FAIR.slug } },
    );
  const limit = (slotCapacity) =>
    publish(backend, events.key, { items: [{ ...FAIR, slotCapacity }] });
  const waitlisted = async () =>
    (await storedLeads(backend))
      .filter(({ work }) => work.booking === 'waitlisted')
      .map(({ id }) => id);

  test('of 10 takes 30 offline bookings from three devices: 10 booked, 20 waitlisted and told so', async () => {
    await limit(10);
    const devices = [tablet, await newTablet(), engineDevice(backend)];
    await tablet.sync();
    const { revision } = await getMeta(tablet.db, 'site');
    for (let count = 0; count < 30; count += 1)
      await queueLead(booking(), [], devices[count % 3].db);
    await Promise.all(devices.map((device) => device.settle()));

    expect(await storedLeads(backend)).toHaveLength(30);
    expect(await waitlisted()).toHaveLength(20);
    const stubs = (await Promise.all(devices.map(({ db }) => db.captures.toArray()))).flat();
    expect(new Set(stubs.filter((stub) => stub.waitlisted).map(({ id }) => id))).toEqual(
      new Set(await waitlisted()),
    );
    expect(await getMeta(tablet.db, 'slots')).toEqual({ 'expo-abf-2025 sexta-26 15h-17h': 10 });
    expect((await getMeta(tablet.db, 'site')).revision).toBe(revision);
  });

  test('counts a move, keeps a place through the trash, and lets the team confirm past it', async () => {
    await limit(1);
    const [first, second, other] = [
      booking(),
      booking(),
      booking({ ...SLOT, preferred_time: '13h-15h' }),
    ];
    await send(first, second, other);
    const admin = await engineDevice(backend).signInAs(ADMIN.email);
    const work = async (lead, change) => {
      await admin.settle();
      await admin.work(lead.id, change);
      await admin.settle();
    };
    await work(first, { trashed: true });
    await work(first, { trashed: false });
    expect(await waitlisted()).toEqual([second.id]);
    await work(second, { 'contact:preferred_time': '13h-15h', booking: 'requested' });
    expect(await waitlisted()).toEqual([second.id]);
    await work(second, { booking: 'confirmed' });
    expect(await waitlisted()).toEqual([]);
  });
});

test("a consultant who read a code gets its lead from the rule's owner, and a tablet's note joins it", async () => {
  const consultant = await engineDevice(backend).signInAs(
    await backend.createUser({ email: 'z@example.com', role: 'sales' }),
  );
  await backend.createUser({ email: 'a@example.com', role: 'sales' });
  await backend.query(`update sync_state set assignment = 'turn'`);
  await consultant.settle();
  const own = submission(
    {},
    { context: { page_url: 'https://example.com/' }, captured_at: new Date().toISOString() },
  );
  const read = unpackLead(packLead(own));
  const owner = { id: consultant.user.id, name: 'Z' };
  await createLead(
    { ...read, source: 'event', owner, first: setField('temperature', 'hot') },
    consultant.db,
  );
  await queueLead(read, [], tablet.db);
  await rateLast({ note: 'Voltou ao estande' });
  await send(own);
  for (const device of [consultant, tablet]) await device.settle();
  expect(await storedLeads(backend)).toMatchObject([
    { work: { owner_id: owner.id, temperature: 'hot' }, rating: { note: 'Voltou ao estande' } },
  ]);
});

test('a booking that arrives before its contact gets the seller of their state', async () => {
  const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  await backend.query(`update admins set states = '{SP}'`);
  await backend.query(`update sync_state set assignment = 'state'`);
  const context = { device_id: 'tablet' };
  const contact = submission(
    { state: '' },
    { context, rating: { version: 1, 'answer:state': 'SP' } },
  );
  await send(
    submission(
      { ...contact.data, ...SLOT },
      { form_id: 'scheduling', context: { ...context, follows: contact.id } },
    ),
    contact,
  );
  expect((await storedLeads(backend)).map(({ work }) => work.owner_id)).toEqual([
    undefined,
    seller.id,
  ]);
});

test('a booking that is moved out and back has its place again, and one cleared of spam waits', async () => {
  await publish(backend, events.key, { items: [{ ...FAIR, slotCapacity: 1 }] });
  const [first, second, trapped] = [false, false, true].map((trap, nth) =>
    submission(
      { ...SLOT, name: `Visitante ${nth}` },
      { form_id: 'scheduling', context: { event_id: FAIR.id, trap } },
    ),
  );
  await send(first, second, trapped);
  const change = async ({ id }, work) =>
    (
      await backend.query(
        `update form_submissions set work = work || $2 where id = $1 returning work`,
        [id, work],
      )
    )[0].work.booking;
  await change(first, { 'contact:preferred_time': '19h-21h' });
  expect(await change(first, { 'contact:preferred_time': SLOT.preferred_time })).toBeUndefined();
  expect(await change(trapped, { spam: false })).toBe('waitlisted');
});
