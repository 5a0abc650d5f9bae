import { Hourglass, Plus, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import {
  type ChangeSearch,
  FILTERS,
  type InboxSearch,
  type View,
} from '@/domain/pipeline/inbox-search';
import { findBySlug } from '@/domain/site/addresses';
import { events } from '@/domain/site/content/events';
import { useMe } from '@/store/account/signed-in';
import { useDocument } from '@/store/documents/use-document';
import { FairsContext, useKnownFairs } from '@/store/documents/use-known-fairs';
import { usePersonSummaries } from '@/store/leads/use-people';
import { useDownloaded } from '@/store/sync-status';
import { AskHost } from '@/ui/ask';
import { Button } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { DayPills } from './agenda/day-pills';
import { FilterBar } from './filters/filter-bar';
import { FoundElsewhere } from './filters/found-elsewhere';
import { useQuery } from './filters/use-query';
import { InboxMenu } from './header/inbox-menu';
import { ViewTabs } from './header/view-tabs';
import { useSelection } from './list/use-selection';
import { listMessages } from './messages';
import { type LoggedCall, useParts } from './parts';
import { useShown } from './use-shown';
import { ViewBody } from './view-body';

interface InboxProps {
  search: InboxSearch;
  onSearch: ChangeSearch;
}

const NO_FILTERS = Object.fromEntries([...FILTERS, 'q', 'day'].map((name) => [name, undefined]));

function Inbox({ all, search, onSearch }: InboxProps & { all: PersonSummary[] }): ReactNode {
  const { view } = search;
  const t = useMessages(listMessages);
  const { newLead, total } = useMessages(leadMessages);
  const { DetailPane, LoggedCallNotice, NewLeadDialog, BulkBar, MatchOwners } = useParts();
  const isAdmin = useMe().role === 'admin';
  const incomplete = (useDownloaded() ?? 'all') !== 'all';
  const [query, setQuery] = useQuery(search.q ?? '', (q) => onSearch({ q: q || undefined }));
  const narrowed = Boolean(query || search.day || FILTERS.some((name) => search[name]));
  const shown = useShown(all, search, query);
  const selection = useSelection(shown.people);
  const fair = useDocument(events).items.find(({ id }) => id === search.fair);
  const [adding, setAdding] = useState(false);
  // Once the form is at a fair the address holds it open, so that Back closes it.
  const [lastFair, setLastFair] = useState(fair?.id);
  if (fair?.id !== lastFair) {
    setLastFair(fair?.id);
    if (fair) setAdding(false);
  }
  const [logged, setLogged] = useState<LoggedCall>();

  const open = (lead: string | undefined): void => {
    setLogged(undefined);
    onSearch({ lead, call: undefined });
  };
  const changeView = (next: View | undefined): void => {
    selection.replace([]);
    setLogged(undefined);
    onSearch({ view: next, day: undefined, lead: undefined, call: undefined });
  };
  const clear = (): void => {
    setQuery('');
    onSearch(NO_FILTERS);
  };
  const notice = logged && (
    <LoggedCallNotice key={`call ${logged.id}`} call={logged} onUndone={() => open(logged.id)} />
  );

  return (
    <>
      {/* Where there is room for both, the list gives way to the open lead. */}
      <div className={search.lead && 'min-[87.5rem]:mr-132'}>
        <div className="@container mb-3 flex flex-wrap items-center gap-x-2 gap-y-3 lg:-mt-2">
          <h1 className="truncate text-2xl font-bold tracking-tight text-heading max-md:flex-1 md:mr-3">
            {view === 'spam' || view === 'trash' ? t.views[view] : t.title}
          </h1>
          <ViewTabs people={all} view={view} onChange={changeView} />
          <div className="ml-auto flex gap-2 pointer-fine:*:min-h-10">
            <InboxMenu all={all} shown={shown.people} onView={changeView} />
            <Button
              icon={Plus}
              onClick={() => setAdding(true)}
              className="relative md:@max-2xl:px-3!"
            >
              <span className="md:@max-2xl:sr-only">{newLead}</span>
            </Button>
          </div>
        </div>
        {isAdmin && <MatchOwners all={all} />}
        {!search.lead && notice}
        <div className="grid grid-cols-1 gap-3">
          <FilterBar
            people={all}
            filters={search}
            query={query}
            count={
              <>
                <span role="status">{total(shown.people.length)}</span>
                {incomplete && ` · ${t.incomplete}`}
              </>
            }
            onChange={onSearch}
            onQuery={setQuery}
            onClear={narrowed ? clear : undefined}
          />
          {shown.slots && (
            <DayPills slots={shown.slots} search={search} onChange={(day) => onSearch({ day })} />
          )}
          {query && (
            <FoundElsewhere
              {...{ all, search, query }}
              found={shown.people.length}
              onView={changeView}
            />
          )}
          <ViewBody
            {...{ all, shown, search, selection, narrowed, incomplete, onSearch }}
            onOpen={open}
          />
        </div>
        {selection.people.length > 0 && (
          <BulkBar people={selection.people} onUnselect={() => selection.replace([])} />
        )}
      </div>
      <DetailPane
        search={search}
        all={all}
        shown={shown.people}
        notice={notice}
        onSearch={onSearch}
        onOpen={open}
        onLogged={(call, next) => {
          open(next);
          setLogged(call);
        }}
      />
      {(adding || fair) && (
        <NewLeadDialog
          all={all}
          fair={fair}
          onFair={(id) => {
            if (!id) setAdding(true);
            onSearch({ fair: id });
          }}
          onOpen={(lead) => {
            setAdding(false);
            setLogged(undefined);
            onSearch({ lead, call: undefined, fair: undefined });
          }}
          onClose={() => {
            setAdding(false);
            onSearch({ fair: undefined });
          }}
        />
      )}
      <AskHost />
    </>
  );
}

export function InboxPage({ search, onSearch }: InboxProps): ReactNode {
  const t = useMessages(listMessages);
  const all = usePersonSummaries();
  const fairs = useKnownFairs();
  // A link may name a fair by its slug, and a person by any of their leads.
  const byId = useMemo(() => {
    const fair = fairs.find(({ id }) => id === search.event) ?? findBySlug(fairs, search.event);
    const person =
      search.lead && all?.find(({ later }) => later?.some(({ id }) => id === search.lead));
    return fair || person
      ? { ...search, ...(fair && { event: fair.id }), ...(person && { lead: person.id }) }
      : search;
  }, [search, fairs, all]);
  if (all) {
    return (
      <FairsContext value={fairs}>
        <Inbox all={all} search={byId} onSearch={onSearch} />
      </FairsContext>
    );
  }
  return (
    <>
      <PageHeader title={t.title} />
      <EmptyState icon={Hourglass} title={t.loading} />
    </>
  );
}

/** What the route shows when this device's store cannot be read. */
export function InboxFailure({ reset }: { reset: () => void }): ReactNode {
  const t = useMessages(listMessages);
  const { retry } = useMessages(commonMessages);
  return (
    <>
      <PageHeader title={t.title} />
      <EmptyState icon={TriangleAlert} title={t.failed} description={t.failedWhy}>
        <Button onClick={reset}>{retry}</Button>
      </EmptyState>
    </>
  );
}
