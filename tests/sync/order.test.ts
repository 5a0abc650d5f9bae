import { IDBFactory } from 'fake-indexeddb';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { events } from '../../src/domain/site/content/events';
import { packLead, unpackLead } from '../../src/domain/stand/hand-over';
import { packRescue } from '../../src/domain/stand/rescue-file';
import { rateLead } from '../../src/store/outbox/outbox';
import { queueLead } from '../../src/store/outbox/queue-lead';
import { readQueue } from '../../src/store/stand/queue';
import { importRescue } from '../../src/store/stand/rescue';
import { setUpTablet } from '../../src/store/stand/tablet';
import { SLOT } from '../support/answers';
import { sharedBackend } from '../support/backend';
import { engineDevice } from '../support/engine';
import { publish } from '../support/site-documents';
import { storedLeads, submission } from '../support/submissions';

const [FAIR] = events.defaults.items;
const HOOK = 'https://crm.example/hook';
let backend, disk, tablet;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  await publish(backend, events.key, { items: [{ ...FAIR, slotCapacity: 2 }] });
  disk = new IDBFactory();
  tablet = engineDevice(backend, disk);
  await setUpTablet(
    { deviceName: 'Balcão', event: FAIR.slug, eventId: FAIR.id, pinHash: '' },
    tablet.db,
  );
});

/** Each has a lower id than the one before, and an earlier time: the clock keeps being set back. */
function booking(nth) {
  return submission(
    { ...SLOT, name: `Visitante ${nth}`, phone: `1198765${4000 + nth}` },
    {
      id: `${99_999_999 - nth}-0000-4000-8000-000000000000`,
      form_id: 'scheduling',
      captured_at: new Date(Date.now() - nth * 3_600_000).toISOString(),
    },
  );
}

async function book(count, webhooks = []) {
  const bookings = Array.from({ length: count }, (_, nth) => booking(nth));
  for (const lead of bookings) await queueLead(lead, webhooks, tablet.db);
  return bookings.map(({ id }) => id);
}

const arrived = async () => (await storedLeads(backend)).map(({ id }) => id);
const placed = async () =>
  (await storedLeads(backend)).flatMap(({ id, work }) => (work.booking === 'waitlisted' ? [] : id));
const refusal = (status) => new Response('', { status });
const leadsIn = ({ body }) => JSON.parse(JSON.parse(body).batch ?? '[]');

test('the first two of five offline bookings get the two places, and a webhook gets them in order', async () => {
  const [ids, posted] = [await book(5, [HOOK]), []];
  await rateLead(ids[0], { temperature: 'hot' }, tablet.db);
  tablet.network = async (url, { body }, pass) =>
    url === HOOK ? (posted.push(JSON.parse(body).id), new Response()) : pass();
  await tablet.sync();
  expect(await placed()).toEqual(ids.slice(0, 2));
  expect(posted).toEqual(ids);
});

test('a rescue file keeps the order, with a booking read from a code in its turn', async () => {
  const read = unpackLead(packLead(booking(9)));
  const ids = [...(await book(3)), read.id];
  await queueLead(read, [], tablet.db);
  const admin = engineDevice(backend);
  const file = packRescue('', (await readQueue(tablet.db)).unsent, 0);
  await importRescue({ submissions: file.submissions.slice(0, 2) }, () => [], admin.db);
  await importRescue(file, () => [], admin.db);
  await admin.sync();
  expect(await arrived()).toEqual(ids);
});

test.each([
  ['the server is down', () => refusal(503)],
  ['the address is over its limit', (init, pass) => (leadsIn(init)[0] ? refusal(429) : pass())],
  ['there is no connection', () => Promise.reject(new TypeError('Failed to fetch'))],
])('no lead loses its turn, however long %s', async (_, fault) => {
  const ids = await book(5);
  tablet.network = async (_url, init, pass) => fault(init, pass);
  for (let retry = 0; retry < 20; retry += 1) await tablet.sync();
  // The link comes back, and fails once more.
  let calls = 0;
  tablet.network = async (url, _init, pass) =>
    url.includes('submit_forms') && ++calls === 1 ? refusal(502) : pass();
  await tablet.settle();
  expect(await arrived()).toEqual(ids);
});

test('a long queue keeps its order in two tabs, though the first batch of each is lost', async () => {
  const ids = await book(105);
  const tabs = [tablet, engineDevice(backend, disk)];
  for (const tab of tabs) {
    let calls = 0;
    tab.network = async (url, _init, pass) =>
      url.includes('submit_forms') && ++calls === 1 ? refusal(500) : pass();
  }
  await Promise.all(tabs.map((tab) => tab.settle()));
  expect(await arrived()).toEqual(ids);
});

test('a lead that cannot be sent stops holding up the rest, even if each try is a new Background Sync', async () => {
  const ids = await book(5);
  // A firewall's refusal has no CORS headers, so it looks like no connection.
  const firewall = async (_url, init, pass) =>
    init.body.includes(ids[1]) ? Promise.reject(new TypeError('Failed to fetch')) : pass();
  const retry = () => Object.assign(engineDevice(backend, disk), { network: firewall }).sync();
  for (let tries = 0; tries < 8; tries += 1) await retry();
  expect(await arrived()).toEqual([ids[0]]);
  await retry();
  expect(await arrived()).toEqual(ids.toSpliced(1, 1));
  await tablet.sync();
  expect(await arrived()).toHaveLength(5);
});
