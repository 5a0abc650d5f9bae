import { isDay } from '../formats/time';
import { type Channel, CHANNELS } from './activities';
import type { Standing } from './standing';

/** Besides the list of everyone. */
const VIEWS = ['queue', 'board', 'agenda', 'spam', 'trash'] as const;
/** Besides the newest first. */
const SORTS = ['oldest', 'name', 'stage', 'next', 'owner', 'city', 'value', 'source'] as const;
const STANDINGS: Standing[] = ['untried', 'due', 'overdue', 'today', 'unplanned', 'idle'];
const TEXT_FILTERS = [
  'stage',
  'reached',
  'owner',
  'temperature',
  'source',
  'campaign',
  'event',
  'model',
  'investment',
  'state',
  'figure',
] as const;
export const FILTERS = ['standing', ...TEXT_FILTERS, 'from', 'to'] as const;

/** As a filter's value: the leads that have none, such as those with no owner. */
export const NONE = '-';

export type View = (typeof VIEWS)[number];
export type Sort = (typeof SORTS)[number];
export type FilterName = (typeof FILTERS)[number];
export type Filters = { [Name in Exclude<FilterName, 'standing'>]?: string } & {
  standing?: Standing;
};

/** The whole state of the inbox, which lives in its address. */
export type InboxSearch = Filters & {
  view?: View;
  sort?: Sort;
  /** The sort runs from the end. */
  reverse?: true;
  q?: string;
  /** One day of the agenda. */
  day?: string;
  lead?: string;
  /** The fair for which a new lead is being taken. */
  fair?: string;
  /** A call to the open lead awaits its outcome. A phone may reload the page while it lasts. */
  call?: Channel;
};

export type ChangeSearch = (change: InboxSearch) => void;

/** Saved links may name these two lists as a `view`. */
const VIEWS_AS_FILTERS = new Map<unknown, Filters>([
  ['uncontacted', { stage: 'new', reached: 'new' }],
  ['due', { standing: 'due' }],
]);

/** The router reads `?q=4321` as a number. Whatever makes no sense is dropped. */
export function readInboxSearch(raw: Record<string, unknown>): InboxSearch {
  const text = (name: string): string | undefined =>
    raw[name] === undefined || typeof raw[name] === 'object'
      ? undefined
      : String(raw[name]) || undefined;
  const day = (name: string): string | undefined =>
    isDay(text(name) ?? '') ? text(name) : undefined;
  return {
    ...Object.fromEntries(
      [...TEXT_FILTERS, 'q', 'day', 'lead', 'fair'].map((name) => [name, text(name)]),
    ),
    standing: STANDINGS.find((standing) => standing === raw.standing),
    view: VIEWS.find((view) => view === raw.view),
    sort: SORTS.find((sort) => sort === raw.sort),
    reverse: raw.reverse === true || undefined,
    call: CHANNELS.find((channel) => channel === raw.call),
    from: day('from'),
    to: day('to'),
    ...VIEWS_AS_FILTERS.get(raw.view),
  };
}
