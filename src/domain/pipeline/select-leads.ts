import { searchTests, type Test } from '../people/search-leads';
import type { LeadSummary } from '../people/summary';
import {
  CHOICE_FILTERS,
  type ChoiceFilter,
  type Filters,
  NONE,
  type Sort,
  type View,
} from './inbox-search';
import { dueAt, dueDay, isInQueueOf } from './queue';
import { hasReached } from './stage-rules';
import { isSpam, isTrashed, type Stage, stageOf, STAGES, temperatureOf, workText } from './work';

/** Who is looking, and at what minute. */
export interface Viewer {
  id: string;
  now: string;
}

/** Overdue actions are due too. As text, a day sorts before its own minutes. */
export function isDue(lead: LeadSummary, now: string): boolean {
  const day = dueDay(lead);
  return day !== '' && day < now;
}

/** Suspected spam stays in the full list, since it may be a person, but out of the work queues. */
export function isInView(lead: LeadSummary, view: View | undefined, { id, now }: Viewer): boolean {
  if (isTrashed(lead)) return view === 'trash';
  switch (view) {
    case undefined:
      return true;
    case 'queue':
      return isInQueueOf(lead, id, now);
    case 'uncontacted':
      return !isSpam(lead) && stageOf(lead) === 'new';
    case 'due':
      return !isSpam(lead) && isDue(lead, now);
    case 'agenda':
      return !isSpam(lead) && (lead.booking !== undefined || dueDay(lead) !== '');
    case 'spam':
      return isSpam(lead);
    case 'trash':
      return false;
  }
}

export const FILTERED_VALUE: Record<
  Exclude<ChoiceFilter, 'reached'>,
  (lead: LeadSummary) => string
> = {
  stage: stageOf,
  owner: (lead) => workText(lead, 'owner') || NONE,
  temperature: (lead) => temperatureOf(lead) ?? NONE,
  event: (lead) => lead.event || NONE,
  state: (lead) => lead.state || NONE,
  investment: (lead) => lead.investment || NONE,
  source: (lead) => lead.source || NONE,
  campaign: (lead) => lead.campaign || NONE,
  model: (lead) => lead.model || NONE,
};

/** `reached` finds the leads behind a figure of the results table, which leaves spam out. */
function choiceTest(name: ChoiceFilter, value: string | undefined): Test {
  if (name === 'reached') return (lead) => !isSpam(lead) && hasReached(lead, value as Stage);
  return (lead) => FILTERED_VALUE[name](lead) === value;
}

/** The leads that pass every filter and hold every word and number of the query. */
export function selectLeads(
  leads: readonly LeadSummary[],
  filters: Filters,
  query: string,
): LeadSummary[] {
  const { from, to } = filters;
  const tests = [
    ...CHOICE_FILTERS.filter((name) => filters[name]).map((name) =>
      choiceTest(name, filters[name]),
    ),
    ...searchTests(query),
  ];
  if (from) tests.push(({ day }) => day >= from);
  if (to) tests.push(({ day }) => day <= to);
  return leads.filter((lead) => tests.every((test) => test(lead)));
}

/** A lead's `words` start with its name. A tilde sorts after every letter and digit. */
const SORT_KEYS: Record<Sort, (lead: LeadSummary) => string | number> = {
  oldest: ({ at }) => at,
  name: ({ name, words }) => (name ? words : '~'),
  next: (lead) => dueAt(lead) ?? '~',
  stage: (lead) => STAGES.indexOf(stageOf(lead)),
};

/** Ties stay in the order given. */
export function sortLeads(leads: readonly LeadSummary[], sort: Sort): LeadSummary[] {
  return leads
    .map((lead) => ({ lead, key: SORT_KEYS[sort](lead) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ lead }) => lead);
}
