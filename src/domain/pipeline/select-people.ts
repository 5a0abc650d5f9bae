import { leadsOf } from '../people/person';
import { searchTests, type Test } from '../people/search-people';
import { oneSpelling, plainName, SOURCES_BY_NAME } from '../people/source-names';
import type { LeadSummary, PersonSummary } from '../people/summary';
import { countedLeads } from '../results/counted';
import { behindFigure } from '../results/figures';
import { rowOf } from '../results/results';
import { isOnAgenda } from './agenda';
import { type Filters, NONE, type View } from './inbox-search';
import { isInQueueOf } from './queue';
import { hasReached } from './stage-rules';
import { STANDINGS } from './standing';
import { isFlagged, isSpam, isTrashed, ownerOf, type Stage, stageOf, temperatureOf } from './work';

/** Who is looking, and at what minute. */
export interface Viewer {
  id: string;
  now: string;
}

/** Suspected spam stays in the full list, since it may be a person, but out of the views for working. */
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
    case 'board':
      return !isSpam(person);
    case 'agenda':
      return !isSpam(person) && isOnAgenda(person);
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

type OfLead = (typeof OF_LEAD)[number];

/** The filters whose values are found among the people. */
export type ValueFilter = keyof typeof OF_PERSON | OfLead;

/** The same value that gives the lead its row in the results. */
function leadValue(person: PersonSummary, lead: LeadSummary, name: OfLead): string {
  return rowOf(person, lead, name) || NONE;
}

/** The values under which a filter finds this person. */
export function filteredValues(person: PersonSummary, name: ValueFilter): string[] {
  return name === 'event' || name === 'source' || name === 'campaign' || name === 'model'
    ? leadsOf<LeadSummary>(person).map((lead) => leadValue(person, lead, name))
    : [OF_PERSON[name](person) || NONE];
}

/** `reached` leaves spam out, and credits a stage to the first lead. */
function leadTest(filters: Filters): Test[] {
  const { from = '', to = '9999', reached } = filters;
  const names = OF_LEAD.filter((name) => filters[name]);
  if (names.length === 0 && !filters.from && !filters.to && !reached) return [];
  // A saved link may give a source by another of its names.
  const source = SOURCES_BY_NAME.get(plainName(filters.source ?? ''))?.key || filters.source;
  const wanted = { ...filters, source };
  const spell = oneSpelling([source ?? '']);
  const passes = (person: PersonSummary, lead: LeadSummary): boolean =>
    lead.day >= from &&
    lead.day <= to &&
    names.every((name) => {
      const value = leadValue(person, lead, name);
      return (name === 'source' ? spell(value) : value) === wanted[name];
    });
  if (!reached)
    return [(person) => leadsOf<LeadSummary>(person).some((lead) => passes(person, lead))];
  if (reached === 'new')
    return [
      (person) => !isSpam(person) && countedLeads(person).some((lead) => passes(person, lead)),
    ];
  return [
    (person) => !isSpam(person) && hasReached(person, reached as Stage) && passes(person, person),
  ];
}

/** The people who pass every filter and hold every word and number of the query. A saved link may give an owner by name. */
export function selectPeople(
  people: readonly PersonSummary[],
  filters: Filters,
  query: string,
  now: string,
): readonly PersonSummary[] {
  const { standing, figure } = filters;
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
  if (standing) tests.push((person) => !isSpam(person) && STANDINGS[standing](person, now));
  if (figure) tests.push(behindFigure(figure, now.slice(0, 10)));
  return tests.length > 0 ? people.filter((person) => tests.every((test) => test(person))) : people;
}
