import { isDay } from '../formats/time';
import { type Channel, CHANNELS } from './activities';

const VIEWS = ['queue', 'uncontacted', 'due', 'agenda', 'spam', 'trash'] as const;
/** Besides the newest first. */
export const SORTS = ['oldest', 'name', 'next', 'stage'] as const;
export const CHOICE_FILTERS = [
  'stage',
  'owner',
  'temperature',
  'event',
  'state',
  'investment',
  'source',
  'campaign',
  'model',
  'reached',
] as const;
export const FILTERS = [...CHOICE_FILTERS, 'from', 'to'] as const;

/** As a filter's value: the leads that have none, such as those with no owner. */
export const NONE = '-';

export type View = (typeof VIEWS)[number];
export type Sort = (typeof SORTS)[number];
export type ChoiceFilter = (typeof CHOICE_FILTERS)[number];
export type Filters = { [Name in (typeof FILTERS)[number]]?: string };

/** The whole state of the inbox, which lives in its address. */
export type InboxSearch = Filters & {
  view?: View;
  sort?: Sort;
  q?: string;
  /** One day of the agenda. */
  day?: string;
  lead?: string;
  /** The fair for which the consultant mode is open. */
  fair?: string;
  /** A call to the open lead awaits its outcome. A phone may reload the page while it lasts. */
  call?: Channel;
};

export type ChangeSearch = (change: InboxSearch) => void;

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
      [...CHOICE_FILTERS, 'q', 'day', 'lead', 'fair'].map((name) => [name, text(name)]),
    ),
    view: VIEWS.find((view) => view === raw.view),
    sort: SORTS.find((sort) => sort === raw.sort),
    call: CHANNELS.find((channel) => channel === raw.call),
    from: day('from'),
    to: day('to'),
  };
}
