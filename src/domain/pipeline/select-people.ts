import { leadsOf } from '../people/person';
import { searchTests, type Test } from '../people/search-people';
import type { LeadSummary, PersonSummary } from '../people/summary';
import { countedLeads } from '../results/totals';
import { type ChoiceFilter, type Filters, NONE, type Sort, type View } from './inbox-search';
import { dueAt, dueDay, isInQueueOf } from './queue';
import { hasReached } from './stage-rules';
import {
  isFlagged,
  isSpam,
  isTrashed,
  ownerOf,
  type Stage,
  stageOf,
  STAGES,
  temperatureOf,
} from './work';

/** Who is looking, and at what minute. */
export interface Viewer {
  id: string;
  now: string;
}

/** Overdue actions are due too. As text, a day sorts before its own minutes. */
export function isDue(person: PersonSummary, now: string): boolean {
  const day = dueDay(person);
  return day !== '' && day < now;
}

const isBooking = ({ booking }: LeadSummary): boolean => booking !== undefined;

/** Suspected spam stays in the full list, since it may be a person, but out of the work queues. */
export function isInView(
  person: PersonSummary,
  view: View | undefined,
  { id, now }: Viewer,
): boolean {
  if (isTrashed(person)) return view === 'trash';
  switch (view) {
    case undefined:
      return true;
    case 'queue':
      return isInQueueOf(person, id, now);
    case 'uncontacted':
      return !isSpam(person) && stageOf(person) === 'new';
    case 'due':
      return !isSpam(person) && isDue(person, now);
    case 'agenda':
      return (
        !isSpam(person) &&
        (isBooking(person) || Boolean(person.later?.some(isBooking)) || dueDay(person) !== '')
      );
    case 'spam':
      return isFlagged(person) || Boolean(person.later?.some(isFlagged));
    case 'trash':
      return false;
  }
}

const OF_PERSON = {
  stage: stageOf,
  owner: ownerOf,
  temperature: temperatureOf,
  state: ({ state }) => state,
  investment: ({ investment }) => investment,
} satisfies Record<string, (person: PersonSummary) => string>;

/** A person passes these if one of their leads passes them all. */
const OF_LEAD = ['event', 'source', 'campaign', 'model'] as const;

/** The values under which a filter finds this person. */
export function filteredValues(
  person: PersonSummary,
  name: Exclude<ChoiceFilter, 'reached'>,
): string[] {
  const values =
    name === 'event' || name === 'source' || name === 'campaign' || name === 'model'
      ? leadsOf<LeadSummary>(person).map((lead) => lead[name])
      : [OF_PERSON[name](person)];
  return values.map((value) => value || NONE);
}

/** `reached` finds the people behind a figure of the results table. That leaves spam out, and credits a stage to the first lead. */
function leadTest(filters: Filters): Test[] {
  const { from = '', to = '9999', reached } = filters;
  const names = OF_LEAD.filter((name) => filters[name]);
  if (names.length === 0 && !filters.from && !filters.to && !reached) return [];
  const passes = (lead: LeadSummary): boolean =>
    lead.day >= from &&
    lead.day <= to &&
    names.every((name) => (lead[name] || NONE) === filters[name]);
  if (!reached) return [(person) => leadsOf<LeadSummary>(person).some(passes)];
  if (reached === 'new') return [(person) => !isSpam(person) && countedLeads(person).some(passes)];
  return [(person) => !isSpam(person) && hasReached(person, reached as Stage) && passes(person)];
}

/** The people who pass every filter and hold every word and number of the query. A saved link may give an owner by name. */
export function selectPeople(
  people: readonly PersonSummary[],
  filters: Filters,
  query: string,
): PersonSummary[] {
  const tests = [
    ...Object.entries(OF_PERSON).flatMap(([name, valueOf]): Test[] => {
      const wanted = filters[name as keyof Filters];
      const isNamed = ({ work }: PersonSummary): boolean =>
        name === 'owner' && work.owner === wanted;
      return wanted ? [(person) => (valueOf(person) || NONE) === wanted || isNamed(person)] : [];
    }),
    ...leadTest(filters),
    ...searchTests(query),
  ];
  return people.filter((person) => tests.every((test) => test(person)));
}

/** A person's `words` start with their name. A tilde sorts after every letter and digit. */
const SORT_KEYS: Record<Sort, (person: PersonSummary) => string | number> = {
  oldest: ({ at }) => at,
  name: ({ name, words }) => (name ? words : '~'),
  next: (person) => dueAt(person) ?? '~',
  stage: (person) => STAGES.indexOf(stageOf(person) as Stage),
};

/** Ties stay in the order given. */
export function sortPeople(people: readonly PersonSummary[], sort: Sort): PersonSummary[] {
  return people
    .map((person) => ({ person, key: SORT_KEYS[sort](person) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ person }) => person);
}
