import { expect, test } from 'vitest';
import { arrivalsByTablet } from './arrivals';

const lead = (device_number, context = {}, created_at = '2027-03-10T15:00:00Z') => ({
  created_at,
  context: { device_id: 'a', device_name: 'Balcão 1', event: 'feira', device_number, ...context },
});

test.each([
  [[1, 2, 3], ''],
  [[3], '1,2'],
  [[10, 1, 2, 4], '3,3 5,9'],
  [[1, 2e9], '2,1999999999'],
  [[1, 'x', -4, 2.5, 2], ''],
])('numbers %j leave the gaps "%s"', (numbers, gaps) => {
  const [tablet] = arrivalsByTablet(numbers.map((number) => lead(number)));
  expect(tablet.gaps.join(' ')).toBe(gaps);
});

test('an erased lead leaves no gap, a test lead is not counted, and the latest name is shown', () => {
  const rows = [
    lead(3, { device_name: 'Entrada' }, '2027-03-11T12:00:00Z'),
    { context: { device_id: 'a', device_number: 2 } },
    lead(1),
    lead(undefined, { test: true }, '2027-03-12T12:00:00Z'),
    lead(undefined, { test: true, device_id: 'b', device_name: 'Balcão 2' }),
    { context: {}, created_at: '2027-03-10T15:00:00Z' },
  ];
  expect(arrivalsByTablet(rows)).toMatchObject([
    { id: 'b', name: 'Balcão 2', event: 'feira', arrived: 0, gaps: [] },
    {
      id: 'a',
      name: 'Entrada',
      event: 'feira',
      arrived: 3,
      lastArrival: Date.parse('2027-03-11T12:00:00Z'),
      gaps: [],
    },
  ]);
});

test('a tablet that was wiped and set up again under its name is told from its first set-up', () => {
  const rows = [lead(1, { device_id: 'b' }, '2027-03-11T12:00:00Z'), lead(1)];
  expect(arrivalsByTablet(rows).map(({ id, setUp }) => [id, setUp])).toEqual([
    ['a', 1],
    ['b', 2],
  ]);
  expect(arrivalsByTablet([lead(1)])[0].setUp).toBeUndefined();
});

test('a tablet that changed fair has a row for each, and its numbers run on', () => {
  const at = (event, number) => ({ ...lead(number, { event }), event_id: `id-${event}` });
  const erased = { context: { device_id: 'a', device_number: 3, event: 'sul' } };
  const rows = [at('sul', 1), at('sul', 2), erased, at('norte', 4)];
  expect(arrivalsByTablet(rows)).toMatchObject([
    { eventId: 'id-sul', arrived: 3, arrivedInAll: 4, gaps: [] },
    { eventId: 'id-norte', arrived: 1, arrivedInAll: 4, gaps: [] },
  ]);
  const gapsOf = (...numbered) => arrivalsByTablet(numbered).map(({ gaps }) => gaps.join(' '));
  expect(gapsOf(at('sul', 2), at('norte', 4), at('norte', 6))).toEqual(['1,1 3,3', '3,3 5,5']);
});
