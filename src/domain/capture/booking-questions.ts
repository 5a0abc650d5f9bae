import { bookingForm } from '../site/content/booking-form';
import { optionWording } from '../site/content/wording';
import { plainOption, type Question } from './questions';

const INVESTMENT_RANGES = ['ate-25k', '25k-50k', '50k-100k', 'acima-100k'] as const;
const OPTIONAL = new Set(['occupation', 'investment', 'message']);

/** The booking form as admins have set it up. `withSlots` adds a fair's days and times. */
export function bookingQuestions(
  fields = bookingForm.defaults.fields,
  labels = optionWording.defaults,
): Question[] {
  const ranges = INVESTMENT_RANGES.map((range) => plainOption(range, labels[range]));
  return fields.map(({ id, type, label, placeholder }) => ({
    name: id,
    type,
    label,
    placeholder,
    required: !OPTIONAL.has(id),
    options: id === 'investment' ? ranges : undefined,
  }));
}
