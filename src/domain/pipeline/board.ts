import { groupBy } from '../group-by';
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
}

interface Sums {
  value: number;
  /** Some of the value is a model's price, standing in for an agreed one. */
  isEstimate: boolean;
  idle: number;
}

/** A signed contract is worth only what was agreed, as in the results. */
export function valueOf(person: PersonSummary, models: readonly Priced[]): number | undefined {
  return stageOf(person) === 'contract' ? agreedValue(person) : expectedValue(person, models);
}

function latestFirst(people: readonly PersonSummary[], stage: string): PersonSummary[] {
  const since = people.map((person) => stageSince(person, stage));
  return people
    .map((_person, at) => at)
    .sort((a, b) => since[b]! - since[a]!)
    .map((at) => people[at]!);
}

/** A column for each stage, and one more for any stage that this build does not know. */
export function boardOf(people: readonly PersonSummary[]): Column[] {
  const byStage = groupBy(people, stageOf);
  return [...new Set([...STAGES, ...byStage.keys()])].map((stage) => ({
    stage,
    people: latestFirst(byStage.get(stage) ?? [], stage),
  }));
}

export function sumsOf(
  people: readonly PersonSummary[],
  models: readonly Priced[],
  today: string,
): Sums {
  const sums = { value: 0, isEstimate: false, idle: 0 };
  for (const person of people) {
    const value = valueOf(person, models) ?? 0;
    sums.value += value;
    sums.isEstimate ||= value > 0 && agreedValue(person) === undefined;
    if (idleDays(person, today) > 0) sums.idle += 1;
  }
  return sums;
}
