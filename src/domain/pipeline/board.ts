import { stageSince } from '../people/history';
import type { PersonSummary } from '../people/summary';
import { agreedValue, expectedValue } from './deal';
import { idleDays } from './idle';
import { stageOf, STAGES } from './work';

/** A model, with its price. */
export interface Priced {
  id: string;
  investment: number;
}

export interface Column {
  stage: string;
  /** Whoever came to the stage last is first, so a card that is moved stays in sight. */
  people: PersonSummary[];
  value: number;
  /** Some of the value is a model's price, standing in for an agreed one. */
  isEstimate: boolean;
  idle: number;
}

const emptyColumn = (stage: string): Column => ({
  stage,
  people: [],
  value: 0,
  isEstimate: false,
  idle: 0,
});

/** A signed contract is worth only what was agreed, as in the results. */
export function valueOf(person: PersonSummary, models: readonly Priced[]): number | undefined {
  return stageOf(person) === 'contract' ? agreedValue(person) : expectedValue(person, models);
}

/** A column for each stage, and one more for any stage that this build does not know. */
export function boardOf(
  people: readonly PersonSummary[],
  models: readonly Priced[],
  today: string,
): Column[] {
  const columns = new Map<string, Column>(STAGES.map((stage) => [stage, emptyColumn(stage)]));
  for (const person of people) {
    const stage = stageOf(person);
    const column = columns.get(stage) ?? emptyColumn(stage);
    if (column.people.length === 0) columns.set(stage, column);
    const value = valueOf(person, models) ?? 0;
    column.people.push(person);
    column.value += value;
    column.isEstimate ||= value > 0 && agreedValue(person) === undefined;
    if (idleDays(person, today) > 0) column.idle += 1;
  }
  for (const column of columns.values())
    column.people.sort((a, b) => stageSince(b) - stageSince(a));
  return [...columns.values()];
}
