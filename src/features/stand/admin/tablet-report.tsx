import { CircleAlert, LoaderCircle, Tablet } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { eventOf } from '@/domain/site/addresses';
import { events } from '@/domain/site/content/events';
import { arrivalsByTablet, type TabletArrivals } from '@/domain/stand/arrivals';
import { useDocument } from '@/store/documents/use-document';
import type { Arrivals } from '@/store/leads/use-people';
import { useDownloaded } from '@/store/sync-status';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages } from './messages';

function TabletRow({ tablet }: { tablet: TabletArrivals }): ReactNode {
  const [t, language] = [useMessages(messages), useLanguage()];
  const event = eventOf(useDocument(events).items, tablet.eventId, tablet.event);
  const last = tablet.lastArrival && t.last(formatDateTime(tablet.lastArrival, language));
  const gaps = tablet.gaps.map(([from, to]) => (from === to ? from : `${from}–${to}`)).join(', ');
  return (
    <li className="flex items-center gap-4 py-4 last:pb-0">
      <span className="grid size-12 shrink-0 place-items-center rounded-2xl bg-brand-soft text-brand-strong max-sm:hidden">
        <Tablet aria-hidden className="size-5" />
      </span>
      <div className="min-w-0 flex-1 text-sm">
        <h3 className="text-base font-semibold text-heading">
          {tablet.name ?? t.unnamed}
          {tablet.setUp && ` · ${t.nthSetUp(tablet.setUp)}`}
        </h3>
        <p className="mb-1.5 text-muted">
          {[event?.name ?? tablet.event, last].filter(Boolean).join(' · ')}
        </p>
        {gaps ? (
          <p className="font-semibold text-warning-strong">{t.gaps(gaps)}</p>
        ) : (
          <Badge tone="success">{t.noGaps}</Badge>
        )}
      </div>
      <p className="text-right text-sm text-muted">
        <b className="block text-3xl tracking-tight text-heading tabular-nums">{tablet.arrived}</b>{' '}
        {t.arrived(tablet.arrived)}
        {tablet.arrivedInAll > tablet.arrived && (
          <span className="block text-xs"> {t.inAll(tablet.arrivedInAll)}</span>
        )}
      </p>
    </li>
  );
}

export function TabletReport({ arrivals }: { arrivals: Arrivals | null | undefined }): ReactNode {
  const t = useMessages(messages);
  const downloaded = useDownloaded();
  const complete = downloaded === 'all';
  const tablets = arrivalsByTablet(arrivals?.rows ?? []);
  return (
    <Card title={t.tablets} description={t.tabletsHint}>
      {arrivals === undefined && <EmptyState icon={LoaderCircle} title={t.loading} />}
      {arrivals === null && <EmptyState icon={CircleAlert} title={t.failed} />}
      {arrivals && downloaded && !complete && <Notice className="mb-4">{t.partial}</Notice>}
      {arrivals && complete && tablets.length === 0 && (
        <EmptyState icon={Tablet} title={t.empty} description={t.emptyHint} />
      )}
      {tablets.length > 0 && (
        <ul className="divide-y border-t">
          {tablets.map((tablet) => (
            <TabletRow key={`${tablet.id} ${tablet.eventId ?? tablet.event}`} tablet={tablet} />
          ))}
        </ul>
      )}
    </Card>
  );
}
