import type { EventDay } from '../site/events';
import { type Option, plainOption, type Question } from './questions';

/** How many places are taken, by `slotKey`. Only fairs with a limit are counted. */
export type TakenSlots = Record<string, number>;

/** Takes the options' values, such as `sexta-26` and `13h-15h`. */
export type IsFull = (day: string, time: string) => boolean;

/** What a booking asked for. Its device keeps this after the visitor's answers have left it. */
export interface AskedSlot {
  eventId: string;
  date: string;
  /** `preferred_time`. */
  time: string;
  /** As the form worded it: `Sexta, 26 de junho, das 15h às 17h`. */
  label: string;
  /** The form marked it as full. */
  seemedFull?: boolean;
  /** The device held another booking at this fair that may be the same person's. */
  seemedRepeated?: boolean;
}

/** A São Paulo day and `HH:MM`, in milliseconds. It has had no daylight saving time since 2019. */
export function instantOf(date: string, time: string): number {
  return Date.parse(`${date}T${time}-03:00`);
}

/** The days and slots that have not passed. A visitor can still come to a slot that has begun. */
export function upcomingDays(days: readonly EventDay[], now: number): EventDay[] {
  return days
    .map((day) => ({
      ...day,
      slots: day.slots.filter(({ end }) => instantOf(day.date, end) > now),
    }))
    .filter(({ slots }) => slots.length > 0);
}

/** A fair with no days was removed, which is not the same as being over. */
export function hasEnded(days: readonly EventDay[], now: number): boolean {
  return days.length > 0 && upcomingDays(days, now).length === 0;
}

/** Once all have passed, a fair's days are offered again, so that a visitor can say which would have suited. */
export function offeredDays(days: readonly EventDay[], now: number): readonly EventDay[] {
  const upcoming = upcomingDays(days, now);
  return upcoming.length > 0 ? upcoming : days;
}

/** As `private.slot_is_gone`, which decides what a receipt says. */
export function slotStatus(
  days: readonly EventDay[],
  { date, time }: { date: string; time: string },
  now: number,
): 'upcoming' | 'passed' | 'removed' {
  const slot = days.find((day) => day.date === date)?.slots.find(({ value }) => value === time);
  if (!slot) return 'removed';
  return instantOf(date, slot.end) > now ? 'upcoming' : 'passed';
}

/** Every slot of the fair. One that some days lack says so, and is switched off on those days. */
function slotOptions(
  days: readonly EventDay[],
  chosen: EventDay | undefined,
  isFull: IsFull,
): Option[] {
  const slots = new Map(days.flatMap((day) => day.slots).map((slot) => [slot.value, slot]));
  return [...slots.values()]
    .sort((a, b) => a.start.localeCompare(b.start))
    .map(({ value, label }) => {
      const open = days.filter((day) => day.slots.some((slot) => slot.value === value));
      if ((chosen ? [chosen] : open).every((day) => isFull(day.value, value)))
        return plainOption(value, `${label} (lotado: lista de espera)`);
      if (chosen ? open.includes(chosen) : open.length === days.length)
        return plainOption(value, label);
      if (chosen)
        return { ...plainOption(value, `${label} (indisponível neste dia)`), disabled: true };
      const weekdays = new Set(open.map(({ weekday }) => weekday.toLowerCase()));
      return plainOption(value, `${label} (só ${new Intl.ListFormat('pt-BR').format(weekdays)})`);
    });
}

function withOptions(
  questions: readonly Question[],
  days: readonly EventDay[],
  times: Option[],
): Question[] {
  const options: Partial<Record<string, Option[]>> = {
    preferred_day: days.map(({ date, value, label }) => ({ id: date, value, label })),
    preferred_time: times,
  };
  return questions.map((question) => ({
    ...question,
    options: options[question.name] ?? question.options,
  }));
}

/** Gives the booking form its days, and the times that go with the chosen one. */
export function withSlots(
  questions: readonly Question[],
  days: readonly EventDay[],
  chosenDate?: string,
  isFull: IsFull = () => false,
): Question[] {
  const chosen = days.find(({ date }) => date === chosenDate);
  return withOptions(questions, days, slotOptions(days, chosen, isFull));
}

/** As `withSlots`, for checking answers that are already given: only the times that can be chosen, unworded. */
export function withOpenSlots(
  questions: readonly Question[],
  days: readonly EventDay[],
  chosenDate?: string,
): Question[] {
  const chosen = days.filter(({ date }) => !chosenDate || date === chosenDate);
  const times = chosen.flatMap(({ slots }) => slots.map(({ value }) => plainOption(value)));
  return withOptions(questions, days, times);
}
