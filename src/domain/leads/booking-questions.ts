import { bookingForm } from '../content/booking-form';
import { optionWording } from '../content/wording';
import type { EventDay } from '../events';
import { type Option, plainOption, type Question } from './questions';
import type { IsFull } from './slots';

const INVESTMENT_RANGES = ['ate-25k', '25k-50k', '50k-100k', 'acima-100k'] as const;
const OPTIONAL = new Set(['occupation', 'investment', 'message']);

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
      if (chosen) return { ...plainOption(value, `${label} (fechado neste dia)`), disabled: true };
      const weekdays = new Set(open.map(({ weekday }) => weekday.toLowerCase()));
      return plainOption(value, `${label} (só ${new Intl.ListFormat('pt-BR').format(weekdays)})`);
    });
}

export function bookingQuestions(
  days: readonly EventDay[],
  chosenDate: string | undefined,
  isFull: IsFull = () => false,
  fields = bookingForm.defaults.fields,
  labels = optionWording.defaults,
): Question[] {
  const chosen = days.find(({ date }) => date === chosenDate);
  const options: Partial<Record<string, Option[]>> = {
    investment: INVESTMENT_RANGES.map((range) => plainOption(range, labels[range])),
    preferred_day: days.map(({ date, value, label }) => ({ id: date, value, label })),
    preferred_time: slotOptions(days, chosen, isFull),
  };
  return fields.map(({ id, type, label, placeholder }) => ({
    name: id,
    type,
    label,
    placeholder,
    required: !OPTIONAL.has(id),
    options: options[id],
  }));
}
