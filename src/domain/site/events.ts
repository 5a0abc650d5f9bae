import { foldText } from '../formats/words';
import type { FairEvent } from './content/events';

interface EventSlot {
  /** `preferred_time`, such as `13h-15h`. */
  value: string;
  label: string;
  /** São Paulo time, as `HH:MM`. */
  start: string;
  end: string;
}

export interface EventDay {
  /** `preferred_day`, such as `quinta-25`. A later day that would repeat one adds its month and year. */
  value: string;
  label: string;
  date: string;
  /** The weekday as it was announced. For the first fair it differs from `weekdayOf(date)`. */
  weekday: string;
  hours: string;
  slots: EventSlot[];
}

const WEEKDAYS = ['Domingo', 'Segunda', 'Terça', 'Quarta', 'Quinta', 'Sexta', 'Sábado'];
const MONTHS =
  'janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro'.split(
    ' ',
  );
const SLOT_MINUTES = 120;

/**
 * The first fair was announced as Thursday to Sunday, a day off the calendar, and integrations rely
 * on the option values that came of it. Any other set of dates gets its true weekdays.
 */
const ANNOUNCED = {
  dates: '2025-06-25,2025-06-26,2025-06-27,2025-06-28',
  weekdays: ['Quinta', 'Sexta', 'Sábado', 'Domingo'],
};

export function weekdayOf(date: string): string {
  return WEEKDAYS[new Date(`${date}T12:00:00Z`).getUTCDay()] ?? '';
}

function partsOf(date: string): { day: number; month: string; year: number } {
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  return { day, month: MONTHS[month - 1] ?? '', year };
}

const toMinutes = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const twoDigits = (value: number): string => String(value).padStart(2, '0');
const toTime = (minutes: number): string =>
  `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
const spoken = (time: string): string => time.replace(/^0?(\d+):(?:00)?/, '$1h');

function slotsBetween(opens: string, closes: string): EventSlot[] {
  const slots: EventSlot[] = [];
  // A day that closes at or after midnight takes bookings until its own end.
  const last = toMinutes(closes > opens ? closes : '23:59');
  for (let minute = toMinutes(opens); minute < last; minute += SLOT_MINUTES) {
    const [start, end] = [toTime(minute), toTime(Math.min(minute + SLOT_MINUTES, last))];
    const [from, to] = [spoken(start), spoken(end)];
    slots.push({ value: `${from}-${to}`, label: `${from} às ${to}`, start, end });
  }
  return slots;
}

/** An event's days in order, each with its open slots. A date listed twice has both periods. */
export function eventDays(event: Pick<FairEvent, 'days'>): EventDay[] {
  const periods = event.days
    .filter(({ date, opens, closes }) => date && opens && closes)
    .sort((a, b) => (a.date + a.opens).localeCompare(b.date + b.opens));
  const dates = [...new Set(periods.map(({ date }) => date))];
  const announced = dates.join() === ANNOUNCED.dates ? ANNOUNCED.weekdays : [];
  const values: string[] = [];
  return dates.map((date, index) => {
    const weekday = announced[index] ?? weekdayOf(date);
    const { day, month, year } = partsOf(date);
    const short = `${foldText(weekday)}-${day}`;
    values.push(short);
    const own = periods.filter((period) => period.date === date);
    const slots = own.flatMap(({ opens, closes }) => slotsBetween(opens, closes));
    return {
      value: values.indexOf(short) === index ? short : `${short}-${foldText(month)}-${year}`,
      label: `${weekday}, ${day} de ${month}`,
      date,
      weekday,
      hours: own.map(({ opens, closes }) => `${spoken(opens)} às ${spoken(closes)}`).join(' e '),
      slots: [...new Map(slots.map((slot) => [slot.value, slot])).values()],
    };
  });
}

/** `25 a 28 de junho de 2025`, repeating the month and year only when they change. */
export function eventDates(event: Pick<FairEvent, 'days'>): string {
  const days = eventDays(event).map(({ date }) => partsOf(date));
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return '';
  const end = `${last.day} de ${last.month} de ${last.year}`;
  if (first === last) return end;
  if (first.year !== last.year) return `${first.day} de ${first.month} de ${first.year} a ${end}`;
  return `${first.day}${first.month === last.month ? '' : ` de ${first.month}`} a ${end}`;
}

/** The fair with a day closest to `today`. */
export function nearestFair(fairs: readonly FairEvent[], today: string): FairEvent | undefined {
  const distance = ({ days }: FairEvent): number =>
    Math.min(...days.map(({ date }) => Math.abs(Date.parse(date) - Date.parse(today))));
  return fairs.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** `Pavilhão Branco · Estande A137`, or as much of it as is known. */
export function standOf({ pavilion, stand }: FairEvent): string {
  return [pavilion, stand && `Estande ${stand}`].filter(Boolean).join(' · ');
}
