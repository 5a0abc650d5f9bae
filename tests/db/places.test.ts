import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { holdsPlace, nextForPlaces, waitsForPlace } from '../../src/domain/capture/places';
import { slotStatus } from '../../src/domain/capture/slots';
import { peopleOf } from '../../src/domain/people/person';
import { summarize } from '../../src/domain/people/summary';
import { events } from '../../src/domain/site/content/events';
import { eventDays } from '../../src/domain/site/events';
import { sharedBackend } from '../support/backend';
import { COMING_FAIR, comingFair } from '../support/fairs';
import { publish } from '../support/site-documents';
import { storedLeads, submission } from '../support/submissions';

const FAIR = { ...COMING_FAIR, slotCapacity: 1 };
const SLOTS = eventDays(FAIR).flatMap(({ value, date, slots }) =>
  slots.map((slot) => ({ preferred_day: value, preferred_time: slot.value, date })),
);

let backend;
beforeAll(async () => void (backend = await sharedBackend()));
beforeEach(async () => {
  await backend.reset();
  await publish(backend, events.key, { items: [FAIR] });
});

const booking = (name, { date, ...slot } = SLOTS[0], event_id = FAIR.id) =>
  submission({ name, ...slot }, { form_id: 'scheduling', context: { event_id, date } });

async function send(...items) {
  const { data } = await backend.client().rpc('submit_forms', { batch: JSON.stringify(items) });
  return data.map(({ id: _id, status: _status, ...marks }) => marks);
}
const change = ({ id }, work) =>
  backend.query('update form_submissions set work = work || $2 where id = $1', [id, work]);
const idsOf = async (wanted) => (await storedLeads(backend)).filter(wanted).map(({ id }) => id);
const offered = async () => [
  ...nextForPlaces(peopleOf(await storedLeads(backend)).map(summarize), [FAIR], 0),
];

describe('one place for each person and fair', () => {
  test('45 bookings by one person are all kept, and take one place', async () => {
    const all = [...SLOTS, ...SLOTS, ...SLOTS].map((slot) => booking('Ana Teste', slot));
    const [first, ...others] = await send(...all);
    expect(first).toEqual({});
    expect(others).toEqual(Array(44).fill({ waitlisted: true, repeated: true }));
    expect(await storedLeads(backend)).toHaveLength(45);
    expect(await idsOf(({ slot }) => slot)).toEqual([all[0].id]);
    // The phone is the same, but this is someone else.
    expect(await send(booking('Bruno Teste', SLOTS[1]))).toEqual([{}]);
  });

  test('the same person has a place at each fair', async () => {
    await publish(backend, events.key, { items: [FAIR, { ...FAIR, id: 'other', slug: 'other' }] });
    expect(await send(booking('Ana'), booking('Ana', SLOTS[0], 'other'))).toEqual([{}, {}]);
  });

  test('someone who waits can book a free slot instead, and then waits no more', async () => {
    const [held, waiting, free] = [booking('Ana'), booking('Bruno'), booking('Bruno', SLOTS[1])];
    expect(await send(held, waiting)).toEqual([{}, { waitlisted: true }]);
    expect(await send(free)).toEqual([{}]);
    expect(await idsOf(holdsPlace)).toEqual([held.id, free.id]);
    expect(await idsOf(waitsForPlace)).toEqual([]);
  });

  test("the team can pick the repeated request, which frees the person's first place", async () => {
    const [first, second] = [booking('Ana'), booking('Ana', SLOTS[1])];
    await send(first, second);
    await change(second, { booking: 'requested' });
    expect(await idsOf(holdsPlace)).toEqual([second.id]);
    expect(await send(booking('Bruno'))).toEqual([{}]);
  });

  test('someone whose slot was removed can book another', async () => {
    await send(booking('Ana'));
    await publish(backend, events.key, { items: [{ ...FAIR, days: FAIR.days.slice(1) }] });
    expect(await send(booking('Ana', SLOTS.at(-1)))).toEqual([{}]);
  });
});

describe.each([
  [{ stage: 'lost' }, { stage: 'new' }],
  [{ spam: true }, { spam: false }],
  [{ trashed: true }, { trashed: false }],
])('a place that %o frees', (freeing, undoing) => {
  test('goes to a newcomer if nobody waits, and is not given twice on an undo', async () => {
    const [first, newcomer] = [booking('Ana'), booking('Bruno')];
    await send(first);
    await change(first, freeing);
    expect(await send(newcomer)).toEqual([{}]);
    await change(first, undoing);
    expect(await idsOf(holdsPlace)).toEqual([newcomer.id]);
    expect(await idsOf(waitsForPlace)).toEqual([first.id]);
  });

  test('is offered for whoever waited longest, and given once', async () => {
    const [first, longest, later] = ['Ana', 'Bruno', 'Carla'].map((name) => booking(name));
    await send(first, { ...longest, captured_at: '2020-01-01T00:00:00Z' });
    expect(await offered()).toEqual([]);
    await change(first, freeing);
    expect(await send(later)).toEqual([{ waitlisted: true }]);
    expect(await offered()).toEqual([longest.id]);
    for (const lead of [longest, later]) await change(lead, { booking: 'requested' });
    expect(await idsOf(holdsPlace)).toEqual([longest.id]);
    expect(await offered()).toEqual([]);
  });
});

test('the device and the server agree on which slots have passed or were removed', async () => {
  const days = [
    { date: '2030-05-10', opens: '09:30', closes: '12:00' },
    { date: '2030-05-10', opens: '21:00', closes: '01:00' },
    { date: '2030-05-11', opens: '10:00', closes: '12:00' },
  ];
  await publish(backend, events.key, comingFair({ days }));
  const cases = [
    ['2030-05-10', '9h30-11h30', '2030-05-10T11:29', 'upcoming'],
    ['2030-05-10', '9h30-11h30', '2030-05-10T11:30', 'passed'],
    ['2030-05-10', '11h30-12h', '2030-05-09T23:00', 'upcoming'],
    ['2030-05-10', '23h-23h59', '2030-05-10T22:00', 'upcoming'],
    ['2030-05-10', '23h-23h59', '2030-05-11T00:00', 'passed'],
    ['2030-05-10', '10h-12h', '2030-05-01T00:00', 'removed'],
    ['2030-05-11', '12h-14h', '2030-05-01T00:00', 'removed'],
    ['2030-05-12', '10h-12h', '2030-05-01T00:00', 'removed'],
  ];
  for (const [date, time, clock, status] of cases) {
    const [lead, now] = [booking('Ana', { date, preferred_time: time }), `${clock}-03:00`];
    await send(lead);
    const [{ gone }] = await backend.query(
      'select private.slot_is_gone(lead, $2) as gone from form_submissions as lead where id = $1',
      [lead.id, now],
    );
    const onDevice = slotStatus(eventDays({ days }), { date, time }, Date.parse(now));
    expect([date, time, onDevice, gone]).toEqual([date, time, status, status !== 'upcoming']);
  }
});

test('a receipt says when the slot has passed or its fair is gone, and nonsense is still stored', async () => {
  const past = booking('Ana', { ...SLOTS[1], date: '2025-06-25' });
  const nonsense = booking('Carla', { date: 'ontem', preferred_time: '99999999999h-x' });
  expect(await send(past, booking('Bruno', SLOTS[0], 'removed'), nonsense)).toEqual([
    { gone: true },
    { gone: true },
    {},
  ]);
});

test('a booking gets the seller of the state that its visitor gives in a contact afterwards', async () => {
  const seller = await backend.createUser({ email: 'vendas@example.com', role: 'sales' });
  await backend.query(`update admins set states = '{SP}'`);
  await backend.query(`update sync_state set assignment = 'state'`);
  const first = booking('Ana');
  const contact = submission(
    { name: 'Ana' },
    { context: { device_id: 'tablet', follows: first.id } },
  );
  await send(first, contact);
  await send({ ...contact, rating: { version: 1, 'answer:state': 'SP' } });
  expect(await idsOf(({ work }) => work.owner_id === seller.id)).toEqual([first.id]);
});
