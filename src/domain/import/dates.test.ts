import { expect, test } from 'vitest';
import { guessLayout, sheetDoubts } from './columns';
import { dateDoubts, readDate } from './dates';

const RULES = { monthFirst: false, now: Date.parse('2027-01-02T15:00Z') };
const utc = (instant) => Date.parse(`${instant}Z`);

test.each([
  ['25/06/25', '2025-06-25T03:00'],
  ['5.6.2025 às 9h30', '2025-06-05T12:30'],
  ['25 de junho de 2025', '2025-06-25T03:00'],
  ['Jun 25, 2025 2:30 PM', '2025-06-25T17:30'],
  ['2025-06-25 14:30:00 -0300', '2025-06-25T17:30'],
  ['2025/06/25 2:30:00 PM GMT-3', '2025-06-25T17:30'],
  ['45833,5', '2025-06-25T15:00'],
  ['quarta-feira, 25 de junho de 2025', '2025-06-25T03:00'],
  ['qua., 25 de jun. de 2025 14:30', '2025-06-25T17:30'],
  ['June 25th, 2025 at 2:30 p.m.', '2025-06-25T17:30'],
  ['Wed, 25 Jun 2025 17:30:00 GMT', '2025-06-25T17:30'],
  ['Wed Jun 25 2025 14:30:00 GMT-0300 (Horário Padrão de Brasília)', '2025-06-25T17:30'],
  ['2025-06-25T23:00:00+05:30', '2025-06-25T17:30'],
  ['20250625', '2025-06-25T03:00'],
  ['1750872600', '2025-06-25T17:30'],
  ['1750872600000', '2025-06-25T17:30'],
  ['28/dez', '2026-12-28T03:00'],
  ['28/dez 14:30', '2026-12-28T17:30'],
  ['Dec 28', '2026-12-28T03:00'],
  ['02/01', '2027-01-02T03:00'],
  ['28/jan', '2026-01-28T03:00'],
  ['29/fev', '2024-02-29T03:00'],
])('%s is %s in UTC', (cell, instant) => expect(readDate(cell, RULES)).toBe(utc(instant)));

test.each([
  '1.5',
  '12/2025',
  '31/04/2025',
  '25/06/202',
  '25/06/2025 25:00',
  '3 lojas',
  '01/01/0001',
])('%s is no date', (cell) => expect(readDate(cell, RULES)).toBeUndefined());

test("an appointment's day with no year is the nearest", () => {
  expect(readDate('28/jan', RULES, 'nearest')).toBe(utc('2027-01-28T03:00'));
  expect(readDate('28/dez', RULES, 'nearest')).toBe(utc('2026-12-28T03:00'));
});

test('the answers about order and year apply only to dates that lack them', () => {
  const rules = { ...RULES, monthFirst: true, year: 2025 };
  expect(['6/1', '6/1/2026', '2026-01-06'].map((cell) => readDate(cell, rules))).toEqual(
    ['2025-06-01T03:00', '2026-06-01T03:00', '2026-01-06T03:00'].map(utc),
  );
});

test.each([
  [['2025-06-01', '', '5/5/2025', 'ligar'], { monthFirst: false }],
  [['06/01/2025', '25/06/2025'], { monthFirst: false }],
  [['06/01/2025', '06/25/2025'], { monthFirst: true }],
  [['06/01/2025 14:30'], { monthFirst: false, order: '06/01/2025 14:30' }],
  [['6/1/2025 2:30 PM'], { monthFirst: true, order: '6/1/2025 2:30 PM' }],
  [['25/06/2025', '28/dez'], { monthFirst: false, year: '28/dez' }],
  [['06/01'], { monthFirst: false, order: '06/01', year: '06/01' }],
])('%j leaves %j', (cells, doubts) => expect(dateDoubts(cells)).toEqual(doubts));

test("a deal's date settles the order of the whole sheet", () => {
  const rows = [
    ['Celular', 'Data', 'Data da COF', 'Nascimento'],
    ['11987654321', '6/1/2025', '6/25/2025', '25/6/1980'],
  ];
  expect(sheetDoubts(rows, guessLayout(rows))).toEqual({ monthFirst: true });
});
