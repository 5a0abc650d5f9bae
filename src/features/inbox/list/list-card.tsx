import {
  AlarmClock,
  CalendarDays,
  Hourglass,
  Inbox,
  PhoneCall,
  PhoneOff,
  SearchX,
  ShieldAlert,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import {
  type ChangeSearch,
  FILTERS,
  type InboxSearch,
  type View,
} from '@/domain/pipeline/inbox-search';
import { useDownloaded } from '@/store/sync-status';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import { usePlaceOffers } from '../use-place-offers';
import type { Shown } from '../use-shown';
import { DayPills } from './day-pills';
import { FilterBar } from './filter-bar';
import { FoundElsewhere } from './found-elsewhere';
import { PeopleList } from './people-list';
import { SelectBox } from './select-box';
import { SortMenu } from './sort-menu';
import type { Selection } from './use-selection';

const VIEW_ICONS = {
  queue: PhoneCall,
  all: Inbox,
  uncontacted: PhoneOff,
  due: AlarmClock,
  agenda: CalendarDays,
  spam: ShieldAlert,
  trash: Trash2,
};

interface ListCardProps {
  all: readonly PersonSummary[];
  shown: Shown;
  search: InboxSearch;
  query: string;
  selection: Selection;
  onSearch: ChangeSearch;
  onQuery: (query: string) => void;
  onView: (view: View | undefined) => void;
  onOpen: (id: string) => void;
}

const NO_FILTERS = Object.fromEntries([...FILTERS, 'q', 'day'].map((name) => [name, undefined]));

/** The list, with its search, filters and count. */
export function ListCard(props: ListCardProps): ReactNode {
  const { all, shown, search, query, selection, onSearch, onQuery, onView, onOpen } = props;
  const { people, slots } = shown;
  const t = useMessages(listMessages);
  const { total } = useMessages(leadMessages);
  const incomplete = (useDownloaded() ?? 'all') !== 'all';
  const view = search.view ?? 'all';
  const offers = usePlaceOffers(all, view === 'agenda');
  const narrowed = query || search.day || FILTERS.some((name) => search[name]);
  const allSelected = people.length > 0 && selection.people.length === people.length;
  const clear = (): void => {
    onQuery('');
    onSearch(NO_FILTERS);
  };

  return (
    <div className="overflow-clip rounded-2xl border bg-page shadow-card">
      <div className="grid grid-cols-1 gap-3 p-3 pb-0">
        <FilterBar
          people={all}
          filters={search}
          onChange={onSearch}
          query={query}
          onQuery={onQuery}
        />
        {slots && <DayPills slots={slots} day={search.day} onChange={(day) => onSearch({ day })} />}
      </div>
      <div className="flex flex-wrap items-center py-0.5 pr-1 text-sm text-muted">
        <SelectBox
          label={t.selectAll}
          checked={allSelected}
          onToggle={() => selection.replace(allSelected ? [] : people)}
        />
        <p className="flex-1 basis-20 pr-3">
          <span role="status">{total(people.length)}</span>
          {incomplete && ` · ${t.incomplete}`}
        </p>
        {narrowed && (
          <Button variant="ghost" onClick={clear} className="px-3!">
            {t.clear}
          </Button>
        )}
        {view !== 'queue' && view !== 'agenda' && (
          <SortMenu sort={search.sort} onChange={(sort) => onSearch({ sort })} />
        )}
      </div>
      {query && (
        <FoundElsewhere
          all={all}
          search={search}
          query={query}
          found={people.length}
          onView={onView}
        />
      )}
      {people.length > 0 ? (
        <PeopleList
          key={view}
          all={all}
          rows={shown.rows}
          offers={offers}
          view={search.view}
          openId={search.lead}
          selection={selection}
          onOpen={onOpen}
        />
      ) : incomplete && all.length === 0 ? (
        <EmptyState icon={Hourglass} title={t.loading} description={t.loadingWhy} />
      ) : narrowed ? (
        <EmptyState icon={SearchX} title={t.noMatch} description={t.noMatchWhy} />
      ) : (
        <EmptyState
          icon={VIEW_ICONS[view]}
          title={t.empty[view].title}
          description={t.empty[view].why}
        />
      )}
    </div>
  );
}
