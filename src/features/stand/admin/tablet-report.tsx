import { Link } from '@tanstack/react-router';
import { CircleAlert, LoaderCircle, Tablet } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { formatDateTime } from '@/domain/formats/time';
import { eventOf } from '@/domain/site/addresses';
import { events, type FairEvent } from '@/domain/site/content/events';
import { arrivalsByTablet, type TabletArrivals } from '@/domain/stand/arrivals';
import { useDocument } from '@/store/documents/use-document';
import type { Arrivals } from '@/store/leads/use-people';
import { useDownloaded } from '@/store/sync-status';
import { Badge } from '@/ui/badge';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState } from '@/ui/empty-state';
import { Fold } from '@/ui/fold';
import { useLanguage, useMessages } from '@/ui/language';
import { Notice } from '@/ui/notice';
import { messages } from './messages';

function TabletRow({ tablet, fair }: { tablet: TabletArrivals; fair?: string }): ReactNode {
  const [t, language] = [useMessages(messages), useLanguage()];
  const last = tablet.lastArrival && t.last(formatDateTime(tablet.lastArrival, language));
  const gaps = tablet.gaps.map(([from, to]) => (from === to ? from : `${from}–${to}`)).join(', ');
  return (
    <li className="flex items-center gap-4 py-3">
      <div className="min-w-0 flex-1 text-sm">
        <h3 className="font-semibold text-heading">
          {tablet.name ?? t.unnamed}
          {tablet.setUp && ` · ${t.nthSetUp(tablet.setUp)}`}
        </h3>
        <p className="mb-1.5 text-muted">{[fair, last].filter(Boolean).join(' · ')}</p>
        {gaps ? (
          <p className="font-semibold text-warning-strong">{t.gaps(gaps)}</p>
        ) : (
          <Badge tone="success">{t.noGaps}</Badge>
        )}
      </div>
      <p className="text-right text-sm text-muted">
        <b className="block text-2xl tracking-tight text-heading tabular-nums">{tablet.arrived}</b>{' '}
        {t.arrived(tablet.arrived)}
        {tablet.arrivedInAll > tablet.arrived && (
          <span className="block text-xs"> {t.inAll(tablet.arrivedInAll)}</span>
        )}
      </p>
    </li>
  );
}

interface TabletReportProps {
  fair: FairEvent | undefined;
  arrivals: Arrivals | null | undefined;
  /** Folded at the foot. It is told whether one of the fair's tablets has leads missing. */
  children: (hasGaps: boolean) => ReactNode;
}

export function TabletReport({ fair, arrivals, children }: TabletReportProps): ReactNode {
  const t = useMessages(messages);
  const downloaded = useDownloaded();
  const complete = downloaded === 'all';
  const fairs = useDocument(events).items;
  const rows = arrivals?.rows;
  const tablets = useMemo(() => arrivalsByTablet(rows ?? []), [rows]);
  const fairOf = ({ eventId, event }: TabletArrivals): FairEvent | undefined =>
    eventOf(fairs, eventId, event);
  const own = tablets.filter((tablet) => fairOf(tablet)?.id === fair?.id);
  // A tablet whose fair was removed, or that names none, is on no other page.
  const others = tablets.filter((tablet) => !own.includes(tablet));
  const keyOf = ({ id, eventId, event }: TabletArrivals): string => `${id} ${eventId ?? event}`;
  return (
    <Card title={t.tablets}>
      {arrivals === undefined && <EmptyState icon={LoaderCircle} title={t.loading} />}
      {arrivals === null && <EmptyState icon={CircleAlert} title={t.failed} />}
      {arrivals && downloaded && !complete && <Notice className="mb-4">{t.partial}</Notice>}
      {arrivals && complete && own.length === 0 && (
        <EmptyState icon={Tablet} title={t.empty} description={t.emptyHint} />
      )}
      {own.length > 0 && (
        <>
          <ul className="divide-y border-t">
            {own.map((tablet) => (
              <TabletRow key={keyOf(tablet)} tablet={tablet} />
            ))}
          </ul>
          <p className="mb-4 text-xs text-muted">{t.tabletsHint}</p>
        </>
      )}
      <Link to="/estande" className={`${buttonClass({ variant: 'secondary' })} mb-4 w-full`}>
        {t.setUp}
      </Link>
      <div className="-mb-3 divide-y border-t">
        {others.length > 0 && (
          <Fold title={t.others(others.length)}>
            <ul className="divide-y">
              {others.map((tablet) => (
                <TabletRow
                  key={keyOf(tablet)}
                  tablet={tablet}
                  fair={fairOf(tablet)?.name ?? tablet.event}
                />
              ))}
            </ul>
          </Fold>
        )}
        {children(complete && own.some(({ gaps }) => gaps.length > 0))}
      </div>
    </Card>
  );
}
