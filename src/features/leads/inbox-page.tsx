import { Hourglass, SearchX, TriangleAlert } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { findEvent } from '@/domain/event-addresses';
import type { LeadSummary } from '@/domain/leads/summary';
import { useLeadSummaries } from '@/store/leads/use-leads';
import { useDownloaded } from '@/store/sync-status';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { AskHost } from './ask';
import { DetailPane } from './detail/detail-pane';
import { ExportMenu } from './export/export-menu';
import { FairsContext, useKnownFairs } from './fairs';
import { type ChangeSearch, FILTERS, type InboxSearch } from './inbox-search';
import { BulkBar } from './list/bulk-bar';
import { DayPills } from './list/day-pills';
import { FilterBar } from './list/filter-bar';
import { LeadList } from './list/lead-list';
import { listMessages } from './list/messages';
import { SelectBox } from './list/select-box';
import { useQuery } from './list/use-query';
import { useSelection } from './list/use-selection';
import { VIEW_ICONS, ViewPills } from './list/view-pills';
import { useOwners } from './use-owners';
import { useShownLeads } from './use-shown-leads';

interface InboxProps {
  search: InboxSearch;
  onSearch: ChangeSearch;
}

const NO_FILTERS = Object.fromEntries([...FILTERS, 'q', 'day'].map((name) => [name, undefined]));

function Inbox({ all, search, onSearch }: InboxProps & { all: LeadSummary[] }): ReactNode {
  const t = useMessages(listMessages);
  const [query, setQuery] = useQuery(search.q ?? '', (q) => onSearch({ q: q || undefined }));
  const { leads, rows, slots } = useShownLeads(all, search, query);
  const selection = useSelection(leads);
  const owners = useOwners(all);
  const incomplete = (useDownloaded() ?? 'all') !== 'all';

  const view = search.view ?? 'all';
  const inAgenda = view === 'agenda';
  const narrowed = query || search.day || FILTERS.some((name) => search[name]);
  const allSelected = leads.length > 0 && selection.leads.length === leads.length;
  const [emptyTitle = '', emptyWhy] = t.empty[view];
  const open = (lead: string | undefined): void => onSearch({ lead });
  const clear = (): void => {
    setQuery('');
    onSearch(NO_FILTERS);
  };

  return (
    <>
      <PageHeader title={t.title} actions={<ExportMenu leads={leads} />} />
      <ViewPills
        leads={all}
        view={search.view}
        onChange={(next) => {
          selection.replace([]);
          onSearch({ view: next, day: undefined, lead: undefined });
        }}
      />
      <div className="mt-4 grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,5fr)_minmax(0,6fr)]">
        <div>
          <div className="overflow-clip rounded-2xl border bg-page shadow-card">
            <div className="grid grid-cols-1 gap-3 p-3 pb-0">
              <FilterBar
                leads={all}
                filters={search}
                onChange={onSearch}
                query={query}
                onQuery={setQuery}
              />
              {slots && (
                <DayPills slots={slots} day={search.day} onChange={(day) => onSearch({ day })} />
              )}
            </div>
            <div className="flex items-center py-0.5 text-sm text-muted">
              <SelectBox
                label={t.selectAll}
                checked={allSelected}
                onToggle={() => selection.replace(allSelected ? [] : leads)}
              />
              <p className="pr-3">
                <span role="status">
                  {inAgenda ? t.bookings(leads.length) : t.total(leads.length)}
                </span>
                {incomplete && ` · ${t.incomplete}`}
              </p>
              {narrowed && (
                <Button variant="ghost" onClick={clear} className="mr-1 ml-auto shrink-0">
                  {t.clear}
                </Button>
              )}
            </div>
            {leads.length > 0 ? (
              <LeadList
                key={view}
                rows={rows}
                inAgenda={inAgenda}
                openId={search.lead}
                selection={selection}
                onOpen={open}
              />
            ) : incomplete && all.length === 0 ? (
              <EmptyState icon={Hourglass} title={t.loading} description={t.loadingWhy} />
            ) : narrowed ? (
              <EmptyState icon={SearchX} title={t.noMatch} description={t.noMatchWhy} />
            ) : (
              <EmptyState icon={VIEW_ICONS[view]} title={emptyTitle} description={emptyWhy} />
            )}
          </div>
          {selection.leads.length > 0 && (
            <BulkBar selection={selection} owners={owners} inAgenda={inAgenda} />
          )}
        </div>
        <DetailPane id={search.lead} all={all} shown={leads} owners={owners} onOpen={open} />
      </div>
      <AskHost />
    </>
  );
}

export function InboxPage({ search, onSearch }: InboxProps): ReactNode {
  const t = useMessages(listMessages);
  const all = useLeadSummaries();
  const fairs = useKnownFairs();
  // The inbox's URL may name a fair by its slug, as release 1's links do.
  const byId = useMemo(() => {
    const fair = fairs.find(({ id }) => id === search.event) ?? findEvent(fairs, search.event);
    return fair ? { ...search, event: fair.id } : search;
  }, [search, fairs]);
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
  return (
    <>
      <PageHeader title={t.title} />
      <EmptyState icon={TriangleAlert} title={t.failed} description={t.failedWhy}>
        <Button onClick={reset}>{t.retry}</Button>
      </EmptyState>
    </>
  );
}
