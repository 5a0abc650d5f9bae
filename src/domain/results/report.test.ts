import { describe, expect, test } from 'vitest';
import { booking, lead, personOf } from '../../../tests/support/leads';
import { summarize } from '../people/summary';
import { behindFigure, figureName, writeFigure } from './figures';
import { spanAround, spanBefore } from './periods';
import { lineOf, reportOf } from './report';

const JULY = { from: '2025-07-01', to: '2025-07-31' };

const did = (day, kind, data, id = `${kind} ${day}`) => ({
  id,
  kind,
  data,
  at: day.includes('T') ? day : `2025-${day}T15:00:00Z`,
});
const moved = (day, stage) => did(day, 'stage', { stage });
const told = (day, meeting, meetingDate) => did(day, 'meeting', { meeting, meetingDate });

/** Someone who arrived on 25 June. */
const someone = (work, activities = [], ...later) =>
  summarize(personOf(lead({}, { work, activities }), ...later));

/** The days of July on which a person counts. */
const daysOf = (measure, person) =>
  reportOf([person], JULY)
    .filter((line) => line.measure === measure && line.by === 'day')
    .map(({ key }) => Number(key.slice(8)))
    .sort((a, b) => a - b);

describe('a contract', () => {
  const signed = [moved('07-30', 'contract')];
  test.each([
    [
      'counts on its date, not on arrival',
      { stage: 'contract', contractDate: '2025-07-28' },
      signed,
      [28],
    ],
    ['with no date counts on the day of the move', { stage: 'contract' }, signed, [30]],
    [
      'that was then lost does not count',
      { stage: 'lost', lostFrom: 'contract', contractDate: '2025-07-30' },
      signed,
      [],
    ],
    [
      'that was moved back does not count',
      { stage: 'cof', contractDate: '2025-07-30' },
      signed,
      [],
    ],
    ['in the trash does not count', { stage: 'contract', trashed: true }, signed, []],
    ['flagged as spam does not count', { stage: 'contract', spam: true }, signed, []],
  ])('%s', (_, work, activities, days) => {
    expect(daysOf('contracts', someone(work, activities))).toEqual(days);
  });

  test('adds its value, or is counted as having none, and delivers no COF by itself', () => {
    const people = [0.1, 0.2, undefined].map((dealValue) =>
      someone({ stage: 'contract', dealValue }, signed),
    );
    const report = reportOf(people, JULY);
    expect(lineOf(report, 'contracts')).toMatchObject({ people: 3, amount: 0.3 });
    expect(lineOf(report, 'contracts', 'value', '').people).toBe(1);
    expect(lineOf(report, 'cofs').people).toBe(0);
  });
});

test("attempts count a person once, by São Paulo's day, without those taken back", () => {
  const person = someone({}, [
    did('2025-07-01T02:59:00Z', 'call', {}),
    did('2025-07-01T03:00:00Z', 'call', {}),
    did('07-02', 'call', {}),
    did('07-03', 'call', {}, 'mistaken'),
    did('07-04', 'take_back', { activity: 'mistaken' }),
  ]);
  expect(lineOf(reportOf([person], JULY), 'attempts')).toMatchObject({ people: 1, amount: 2 });
  expect(daysOf('attempts', person)).toEqual([1, 2]);
});

describe('a meeting', () => {
  const on = (meeting, stage = 'meeting') => ({ stage, meeting, meetingDate: '2025-07-10' });
  const arranged = [moved('07-02', 'meeting')];
  const booked = (state) =>
    booking('Teste', 'sexta-4', '13h-15h', { work: { booking: state, bookingDate: '2025-07-04' } });
  test.each([
    ['counts on its own day', someone(on('scheduled'), arranged), [10]],
    ['that was missed does not count', someone(on('noShow'), arranged), []],
    ['with no day counts when the stage changed', someone({ stage: 'meeting' }, arranged), [2]],
    [
      'that was moved counts only once',
      someone(on('scheduled'), [told('07-02', 'scheduled', '2025-07-03')]),
      [10],
    ],
    [
      'that they came to stays after the next',
      someone(on('scheduled'), [told('07-03', 'attended', '2025-07-03')]),
      [3, 10],
    ],
    [
      'of someone lost before it does not count',
      someone(on('scheduled', 'lost'), [moved('07-09', 'lost')]),
      [],
    ],
    ['at a fair counts once it is confirmed', someone({}, [], booked('confirmed')), [4]],
    ['at a fair does not count while it is a request', someone({}, [], booked('requested')), []],
  ])('%s', (_, person, days) => expect(daysOf('meetings', person)).toEqual(days));
});

test('a stage is left on the day that stands, and a loss is told by its stage and reason', () => {
  const steps = [
    ['06-26', 'meeting'],
    ['06-27', 'new'],
    ['07-05', 'contacted'],
    ['07-08', 'meeting'],
    ['07-20', 'lost'],
  ];
  const work = { stage: 'lost', lostFrom: 'meeting', lostReason: 'O sócio Teste não quis' };
  const report = reportOf(
    [
      someone(
        work,
        steps.map((step) => moved(...step)),
      ),
    ],
    JULY,
  );
  expect(lineOf(report, 'past-new')).toMatchObject({ people: 1, amount: 10 });
  expect(lineOf(report, 'past-contacted')).toMatchObject({ people: 1, amount: 3 });
  expect(lineOf(report, 'past-meeting').people).toBe(0);
  expect(lineOf(report, 'lost', 'stage', 'meeting').people).toBe(1);
  expect(lineOf(report, 'lost', 'reason', 'other').people).toBe(1);
});

test('a figure opens nothing that is still to come, and one that makes no sense opens nobody', () => {
  const person = someone({ meetingDate: '2025-07-10' });
  const figure = writeFigure({ measure: 'meetings', ...JULY });
  expect(behindFigure(figure, '2025-07-10')(person)).toBe(true);
  expect(behindFigure(figure, '2025-07-09')(person)).toBe(false);
  const labels = { language: 'pt' };
  expect(figureName(`${figure}_owner.a`, labels, [{ id: 'a', name: 'Ana' }])).toBe(
    'Reuniões · julho de 2025 · Ana',
  );
  for (const text of [
    '',
    'constructor__',
    'new_2025-02-30_',
    'new_2025-07-01_2025-06-01',
    'new___reason.',
  ]) {
    expect(behindFigure(text, '2025-07-31')(person)).toBe(false);
    expect(figureName(text, labels, [])).toBe('Número desconhecido dos resultados');
  }
});

test('a week starts on Monday, and a month has its own length', () => {
  expect(spanAround('2027-01-03', 'week')).toEqual({ from: '2026-12-28', to: '2027-01-03' });
  expect(spanBefore(spanAround('2028-03-31', 'month'), 'month')).toEqual({
    from: '2028-02-01',
    to: '2028-02-29',
  });
});
