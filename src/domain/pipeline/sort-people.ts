import { foldText } from '../formats/words';
import type { Labels } from '../people/labels';
import { lastAt, type PersonSummary } from '../people/summary';
import { type Priced, valueOf } from './board';
import type { Sort } from './inbox-search';
import { dueAt, nextStepOf } from './next-step';
import { type Stage, stageOf, STAGES, workText } from './work';

/** What the columns show besides the people themselves. */
export interface Reading {
  now: string;
  models: readonly Priced[];
  labels: Pick<Labels, 'value'>;
}

type Key = string | number | undefined;

/** A person's `words` start with their name, folded. The largest value comes first. */
const KEYS: Record<Sort, (person: PersonSummary, reading: Reading) => Key> = {
  oldest: lastAt,
  name: ({ name, words }) => name && words,
  stage: (person) => STAGES.indexOf(stageOf(person) as Stage),
  next: (person, { now }) => {
    const step = nextStepOf(person, now);
    return step && dueAt(step);
  },
  owner: (person) => foldText(workText(person, 'owner')),
  city: ({ city, state }) => foldText(city || state),
  value: (person, { models }) => {
    const value = valueOf(person, models);
    return value && -value;
  },
  source: ({ source }, { labels }) => foldText(labels.value('source', source)),
};

/** Whoever has nothing in that column comes last, either way. Ties stay in the order given. */
export function sortPeople(
  people: readonly PersonSummary[],
  { sort, reverse }: { sort: Sort; reverse?: boolean },
  reading: Reading,
): PersonSummary[] {
  const filled: { person: PersonSummary; key: string | number }[] = [];
  const blank: PersonSummary[] = [];
  for (const person of people) {
    const key = KEYS[sort](person, reading) ?? '';
    if (key === '') blank.push(person);
    else filled.push({ person, key });
  }
  const direction = reverse ? -1 : 1;
  return filled
    .sort((a, b) => direction * (Number(a.key > b.key) - Number(a.key < b.key)))
    .map(({ person }) => person)
    .concat(blank);
}
