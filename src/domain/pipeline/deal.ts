import { parseAmount } from '../formats/amount';
import type { LeadSummary, PersonSummary } from '../people/summary';
import { workText } from './work';

type WithModels = Pick<LeadSummary, 'work' | 'model'> & Pick<PersonSummary, 'later'>;

/** The id of the model that they want: the team's word, or else the first that a lead of theirs names. */
export function modelOf(person: WithModels): string {
  return (
    workText(person, 'model') ||
    person.model ||
    (person.later?.find(({ model }) => model)?.model ?? '')
  );
}

/** In reais, as the team set it. */
export function agreedValue({ work }: Pick<LeadSummary, 'work'>): number | undefined {
  return typeof work.dealValue === 'number' ? work.dealValue : undefined;
}

/** Until the team sets a value, the model's price stands in for it. */
export function expectedValue(
  person: WithModels,
  models: readonly { id: string; investment: number }[],
): number | undefined {
  const wanted = modelOf(person);
  return agreedValue(person) ?? models.find(({ id }) => id === wanted)?.investment;
}

/** A billion reais. More than that is a slip of the finger, and would drown every total. */
const MOST_REAIS = 1e9;

/** A deal's value or a person's capital as it was typed, or undefined if that is no such amount. */
export function readDealAmount(typed: string): number | undefined {
  const amount = parseAmount(typed);
  return amount !== undefined && amount <= MOST_REAIS ? amount : undefined;
}
