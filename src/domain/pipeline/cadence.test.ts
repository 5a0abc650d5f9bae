import { expect, test, vi } from 'vitest';
import { lead, personOf } from '../../../tests/support/leads';
import { addBusinessDays } from './business-days';
import { attemptNumber, nextAttemptDay, nextMessage, unansweredOf } from './cadence';
import { playbookOf } from './playbook';

const cadence = [
  { days: 1, message: 'first' },
  { days: 3, message: 'second' },
  { days: 5, message: '' },
];
const playbook = playbookOf({ whatsapp_template: 'greeting', playbook: { cadence } });

/** A call in July 2025, at noon in São Paulo unless `hour` says otherwise. */
const call = (day, outcome, hour = 12) => ({
  id: `${day} ${outcome}`,
  kind: 'call',
  at: `2025-07-0${day}T${hour}:00:00-03:00`,
  data: { outcome, channel: outcome === 'sent' ? 'whatsapp' : 'phone' },
});
const after = (activities, ...later) => personOf(lead({}, { activities }), ...later);
const wroteOn = (day, rest) => lead({}, { created_at: `2025-07-0${day}T23:00:00Z`, ...rest });
const takeBack = ({ id }) => ({ id: 'x', kind: 'take_back', data: { activity: id } });
const [missed, talked] = [call(1, 'noAnswer'), call(2, 'talked')];
const meeting = (kind) => ({ id: 'm', kind, at: talked.at, data: { meeting: 'attended' } });

test.each([
  ['nothing', after([]), 1],
  ['two days', after([missed, call(2, 'sent')]), 3],
  ['a call, and a message late that day', after([missed, call(1, 'sent', 23)]), 2],
  ['another of today', after([missed, call(8, 'noAnswer')]), 2],
  ['a wrong number', after([call(1, 'wrongNumber')]), 1],
  ['a conversation', after([missed, talked, call(3, 'noAnswer')]), 2],
  ['a call that was taken back', after([missed, takeBack(missed)]), 1],
  ['a conversation that was taken back', after([missed, talked, takeBack(talked)]), 2],
  ['their coming to a meeting', after([missed, meeting('meeting')]), 1],
  ['their writing again', after([missed], wroteOn(1)), 1],
  ['spam in their name', after([missed], wroteOn(1, { suspected_spam: true })), 2],
])('after %s, the attempt of 8 July has its number', (_what, person, number) => {
  expect(attemptNumber(unansweredOf(person), '2025-07-08')).toBe(number);
});

test('each attempt proposes its wait in business days, and the one after the last proposes none', () => {
  const days = ['2025-07-04'];
  for (let day = days[0]; day; days.push(day)) {
    const earlier = days.slice(0, -1).map((other) => ({ day: other }));
    day = nextAttemptDay(earlier, day, cadence);
  }
  expect(days).toEqual(['2025-07-04', '2025-07-07', '2025-07-10', '2025-07-17', undefined]);
});

test('an empty cadence never gives anyone up', () => {
  expect(nextAttemptDay([{ day: '2025-07-01' }], '2025-07-04', [])).toBe('2025-07-07');
});

// The library remembers a year's holidays as first read, so each zone has a year of its own. In each, Christmas is a Friday.
test.each([
  ['Pacific/Kiritimati', 2065],
  ['America/Sao_Paulo', 2071],
  ['Pacific/Pago_Pago', 2076],
])('a device in %s skips the holiday and the weekend', (zone, year) => {
  vi.stubEnv('TZ', zone);
  const days = [0, 1, 2].map((wait) => addBusinessDays(`${year}-12-23`, wait));
  vi.unstubAllEnvs();
  expect(days).toEqual([23, 24, 28].map((day) => `${year}-12-${day}`));
});

test.each([
  ['nobody has tried', [], 'greeting'],
  ['a call', [missed], 'first'],
  ['the greeting', [call(1, 'sent')], 'first'],
  ['a call and its message', [missed, call(1, 'sent', 13)], 'second'],
  ['those and another call', [missed, call(1, 'sent', 13), call(2, 'noAnswer')], 'second'],
  ['two days of calls', [missed, call(2, 'noAnswer')], 'second'],
  ['a step with no message', [1, 2, 3, 4].map((day) => call(day, 'sent')), 'greeting'],
  ['a conversation', [missed, talked], 'greeting'],
])('the next message after %s', (_what, activities, message) => {
  const person = after(activities);
  expect(nextMessage(person, unansweredOf(person), playbook)).toBe(message);
});

test.each([
  ['cof', playbook.messages.cof],
  ['lost', ''],
  ['constructor', ''],
])('at the stage %s, someone who is not being chased has its message', (stage, message) => {
  expect(nextMessage(personOf(lead({}, { work: { stage } })), [], playbook)).toBe(message);
});

test('someone who has a meeting is not chased as a stranger', () => {
  const work = { meeting: 'scheduled', meetingDate: '2025-07-08' };
  const person = personOf(lead({}, { work, activities: [missed] }));
  expect(nextMessage(person, unansweredOf(person), playbook)).toBe(playbook.messages.meeting);
});
