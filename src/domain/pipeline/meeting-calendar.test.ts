import { expect, test } from 'vitest';
import { booking, lead, personOf, summaryOf } from '../../../tests/support/leads';
import { meetingCalendar } from './meeting-calendar';
import { meetingsOf } from './meetings';

const TEXTS = { summary: 'Reunião', description: '' };
const MEETING = { day: '2025-07-08', time: '22:30', place: '', state: 'scheduled' };

test('a meeting lasts an hour from its São Paulo time, and typed text adds no line to the file', () => {
  const place = 'Sala 2; bloco A\r\nATTENDEE:x';
  const file = meetingCalendar(
    personOf(lead()),
    { ...MEETING, place },
    { ...TEXTS, summary: place },
  );
  expect(file).toContain('DTSTART:20250709T013000Z\r\nDTEND:20250709T023000Z');
  expect(file).not.toMatch(/^ATTENDEE/m);
});

test('a booking lasts as long as its slot', () => {
  const booked = booking('Teste', 'sexta-26', '13h30-15h30', { context: { date: '2025-06-27' } });
  const [meeting] = meetingsOf(summaryOf(booked));
  expect(meetingCalendar(personOf(booked), meeting, TEXTS)).toContain(
    'DTSTART:20250627T163000Z\r\nDTEND:20250627T183000Z',
  );
});

test('a moved meeting updates its event, and the meeting after it is another', () => {
  const first = lead();
  const [made, moved, next] = [['scheduled'], ['scheduled', 'scheduled'], ['attended', 'scheduled']]
    .map((states) => states.map((meeting) => ({ kind: 'meeting', data: { meeting, former: {} } })))
    .map((activities) => meetingCalendar(personOf({ ...first, activities }), MEETING, TEXTS))
    .map((file) => [/^UID:.*/m.exec(file)[0], Number(/^SEQUENCE:(\d+)/m.exec(file)[1])]);
  expect(moved).toEqual([made[0], made[1] + 1]);
  expect(next[0]).not.toBe(made[0]);
});
