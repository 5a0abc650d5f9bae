import fc from 'fast-check';
import { expect, test } from 'vitest';
import { events } from './content/events';
import { eventDates, eventDays, weekdayOf } from './events';

const day = (date, opens = '13:00', closes = '21:00') => ({
  id: date + opens,
  date,
  opens,
  closes,
});
const slots = ({ slots }) => slots.map(({ value }) => value).join(' ');

test('the first fair keeps its announced weekdays, and its last day ends at 19h', () => {
  const days = eventDays(events.defaults.items[0]!);
  expect(days.map(({ value }) => value)).toEqual([
    'quinta-25',
    'sexta-26',
    'sabado-27',
    'domingo-28',
  ]);
  expect(days.map(slots).slice(2)).toEqual([
    '13h-15h 15h-17h 17h-19h 19h-21h',
    '13h-15h 15h-17h 17h-19h',
  ]);
  expect(weekdayOf(days[0]!.date)).toBe('Quarta');
});

test('any other dates take their true weekdays, in order', () => {
  const days = ['2025-06-29', '2025-06-26', '2025-06-28', '2025-06-27'].map((date) => day(date));
  expect(eventDays({ days }).map(({ value }) => value)).toEqual([
    'quinta-26',
    'sexta-27',
    'sabado-28',
    'domingo-29',
  ]);
});

test('a date listed twice is one day with a break, and an unfinished day is left out', () => {
  const days = eventDays({
    days: [day('2027-03-02', '14:00', '17:00'), day('2027-03-02', '09:30', '12:00'), day('')],
  });
  expect(days).toMatchObject([{ label: 'Terça, 2 de março', hours: '9h30 às 12h e 14h às 17h' }]);
  expect(days.map(slots)).toEqual(['9h30-11h30 11h30-12h 14h-16h 16h-17h']);
});

test('slots fill the opening hours with no gap or overlap', () => {
  const time = fc
    .integer({ min: 0, max: 1439 })
    .map((minute) => new Date(minute * 60_000).toISOString().slice(11, 16));
  fc.assert(
    fc.property(fc.uniqueArray(time, { minLength: 2, maxLength: 2 }), (times) => {
      const [opens, closes] = times.sort();
      const made = eventDays({ days: [day('2027-03-02', opens, closes)] })[0]!.slots;
      expect([...made.map(({ start }) => start), closes]).toEqual([
        opens,
        ...made.map(({ end }) => end),
      ]);
    }),
    { seed: 1 },
  );
});

test.each([
  [['2027-03-02'], '2 de março de 2027'],
  [['2027-03-02', '2027-03-04'], '2 a 4 de março de 2027'],
  [['2027-03-31', '2027-04-01'], '31 de março a 1 de abril de 2027'],
  [['2027-12-31', '2028-01-01'], '31 de dezembro de 2027 a 1 de janeiro de 2028'],
  [[], ''],
])('%j reads as %j', (dates, text) => {
  expect(eventDates({ days: dates.map((date) => day(date)) })).toBe(text);
});

test('two days of a fair that share their weekday and number get different values', () => {
  const days = eventDays({ days: [day('2027-02-01'), day('2027-03-01')] });
  expect(days.map(({ value }) => value)).toEqual(['segunda-1', 'segunda-1-marco-2027']);
});
