import { Link } from '@tanstack/react-router';
import { Hourglass, Plus, Store, TriangleAlert, Upload } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import { type ChangeSearch, type InboxSearch, type View } from '@/domain/pipeline/inbox-search';
import { findBySlug } from '@/domain/site/addresses';
import { events } from '@/domain/site/content/events';
import { nearestFair } from '@/domain/site/events';
import { useMe } from '@/store/account/signed-in';
import { useDocument } from '@/store/documents/use-document';
import { FairsContext, useKnownFairs } from '@/store/documents/use-known-fairs';
import { usePersonSummaries } from '@/store/leads/use-people';
import { useToday } from '@/store/use-today';
import { AskHost } from '@/ui/ask';
import { Button, buttonClass } from '@/ui/button';
import { commonMessages } from '@/ui/common-messages';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { PageHeader } from '@/ui/page-header';
import { ExportMenu } from './export/export-menu';
import { ListCard } from './list/list-card';
import { useQuery } from './list/use-query';
import { useSelection } from './list/use-selection';
import { ViewPills } from './list/view-pills';
import { listMessages } from './messages';
import { type LoggedCall, useParts } from './parts';
import { useShown } from './use-shown';

interface InboxProps {
  search: InboxSearch;
  onSearch: ChangeSearch;
}

function Inbox({ all, search, onSearch }: InboxProps & { all: PersonSummary[] }): ReactNode {
  const t = useMessages(listMessages);
  const { newLead, consultant } = useMessages(leadMessages);
  const { DetailPane, LoggedCallNotice, NewLeadDialog, ConsultantDialog, BulkBar, MatchOwners } =
    useParts();
  const isAdmin = useMe().role === 'admin';
  const [query, setQuery] = useQuery(search.q ?? '', (q) => onSearch({ q: q || undefined }));
  const shown = useShown(all, search, query);
  const selection = useSelection(shown.people);
  const fairs = useDocument(events).items;
  const [nearest, fair] = [
    nearestFair(fairs, useToday()),
    fairs.find(({ id }) => id === search.fair),
  ];
  const [adding, setAdding] = useState(false);
  const [logged, setLogged] = useState<LoggedCall>();

  const open = (lead: string | undefined): void => {
    setLogged(undefined);
    onSearch({ lead, call: undefined });
  };
  const changeView = (view: View | undefined): void => {
    selection.replace([]);
    setLogged(undefined);
    onSearch({ view, day: undefined, lead: undefined, call: undefined });
  };
  const notice = logged && (
    <LoggedCallNotice key={`call ${logged.id}`} call={logged} onUndone={() => open(logged.id)} />
  );

  return (
    <>
      <PageHeader
        title={search.view === 'queue' ? t.views.queue : t.title}
        actions={
          <>
            {isAdmin && (
              <>
                <Link to="/admin/leads/importar" className={buttonClass({ variant: 'secondary' })}>
                  <Upload aria-hidden className="size-4.5" />
                  {t.import}
                </Link>
                <ExportMenu people={shown.people} />
              </>
            )}
            {nearest && (
              <Button
                variant="secondary"
                icon={Store}
                onClick={() => onSearch({ fair: nearest.id })}
              >
                {consultant}
              </Button>
            )}
            <Button icon={Plus} onClick={() => setAdding(true)}>
              {newLead}
            </Button>
          </>
        }
      />
      {isAdmin && <MatchOwners all={all} />}
      {!search.lead && notice}
      <ViewPills people={all} view={search.view} onChange={changeView} />
      <div className="mt-4 grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,5fr)_minmax(0,6fr)]">
        <div>
          <ListCard
            all={all}
            shown={shown}
            search={search}
            query={query}
            selection={selection}
            onSearch={onSearch}
            onQuery={setQuery}
            onView={changeView}
            onOpen={open}
          />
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
      </div>
      {adding && <NewLeadDialog all={all} onOpen={open} onClose={() => setAdding(false)} />}
      {fair && (
        <ConsultantDialog
          all={all}
          fair={fair}
          onFair={(id) => onSearch({ fair: id })}
          onOpen={(lead) => onSearch({ lead, fair: undefined })}
          onClose={() => onSearch({ fair: undefined })}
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
