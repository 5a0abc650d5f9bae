import { expect, test } from 'vitest';
import { booking, lead, summaryOf } from '../../../tests/support/leads';
import { agendaOf, dayKey } from './agenda';

test('slots follow the calendar and the clock, and within one, who asked first', () => {
  const days = ['2026-04-30', '2026-05-01'].map((date) => ({
    date,
    opens: '09:00',
    closes: '13:00',
  }));
  const newestFirst = [
    booking('Day dropped', 'quarta-29', '9h-11h'),
    booking('Friday', 'sexta-1', '9h-11h'),
    booking('Asked second', 'quinta-30', '9h-11h'),
    booking('Asked first', 'quinta-30', '9h-11h'),
    booking('Eleven', 'quinta-30', '11h-13h'),
  ].map(summaryOf);
  const slots = agendaOf(newestFirst, [{ id: 'expo-abf-2025', days }], '2026-04-01');
  expect(slots.map(({ people }) => people.map(({ name }) => name))).toEqual([
    ['Asked first', 'Asked second'],
    ['Eleven'],
    ['Friday'],
    ['Day dropped'],
  ]);
});

test('two fairs that each have a "Sexta, 26" get a day each', () => {
  const fair = (id, date) => ({ id, days: [{ date, opens: '09:00', closes: '11:00' }] });
  const leads = ['march', 'february'].map((event_id) =>
    summaryOf(booking(event_id, 'sexta-26', '9h-11h', { event_id })),
  );
  const slots = agendaOf(
    leads,
    [fair('february', '2027-02-26'), fair('march', '2027-03-26')],
    '2027-01-01',
  );
  expect(slots.map(dayKey)).toEqual(['2027-02-26', '2027-03-26']);
});

test('today comes first and the past last, and a day holds its meetings and next actions by the clock', () => {
  const meeting = (meetingDate, meetingTime, state = 'scheduled') => ({
    meeting: state,
    meetingDate,
    meetingTime,
  });
  const people = Object.entries({
    'no-show last month': meeting('2027-02-10', '10:00', 'noShow'),
    'owed since yesterday': { nextAction: '2027-03-09' },
    tomorrow: { nextAction: '2027-03-11' },
    'any time today': { nextAction: '2027-03-10' },
    'meets at three': { ...meeting('2027-03-10', '15:00'), nextAction: '2027-03-10' },
    'call at nine': { nextAction: '2027-03-10', nextActionTime: '09:00' },
    cancelled: meeting('2027-03-10', '11:00', 'cancelled'),
    'lost, and still expected': { ...meeting('2027-03-10', '12:00'), stage: 'lost' },
  }).map(([name, work]) => summaryOf(lead({ name }, { work })));
  const slots = agendaOf(people, [], '2027-03-10');
  expect(slots.map((slot) => slot.people.map(({ name }) => name))).toEqual([
    ['call at nine', 'lost, and still expected', 'meets at three', 'any time today'],
    ['tomorrow'],
    ['owed since yesterday'],
    ['no-show last month'],
  ]);
});
