import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import {
  type ReactNode,
  useCallback,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { holdsPlace, waitsForPlace, whyRebook } from '@/domain/capture/places';
import { sharingIds } from '@/domain/people/shared-contacts';
import type { PersonSummary } from '@/domain/people/summary';
import type { View } from '@/domain/pipeline/inbox-search';
import { events } from '@/domain/site/content/events';
import { useDocument } from '@/store/documents/use-document';
import { useLabels } from '@/store/leads/use-labels';
import { useServerTime } from '@/store/use-server-time';
import { useMinute } from '@/store/use-today';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import type { Heading, Shown } from '../use-shown';
import { dayName } from './day-name';
import { PersonRow } from './person-row';
import { usePainted } from './use-painted';
import type { Selection } from './use-selection';

interface PeopleListProps {
  all: readonly PersonSummary[];
  rows: Shown['rows'];
  /** The waiting bookings that are next for a free place. */
  offers: ReadonlySet<string>;
  view: View | undefined;
  openId: string | undefined;
  selection: Selection;
  onOpen: (id: string) => void;
}

/** Rows have fixed heights, so 50,000 of them need no measuring. In rem. */
const ROW_HEIGHT = { person: 6, agenda: 4.5, urgency: 2.5 };

function HeadingRow({
  heading,
  offers,
}: Pick<PeopleListProps, 'offers'> & { heading: Heading }): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const [fairs, now] = [useDocument(events).items, useServerTime()];
  const { length } = heading.people;
  if ('urgency' in heading) {
    const { urgency } = heading;
    return (
      <h2
        className={clsx(
          'flex items-center gap-2 border-t bg-surface px-4 text-sm font-semibold',
          urgency === 'overdue' ? 'text-danger-strong' : 'text-heading',
        )}
      >
        {t.urgencies[urgency]}{' '}
        <span className="font-medium text-muted">{labels.count(length)}</span>
      </h2>
    );
  }
  const { actions, date, time, event } = heading;
  const name = actions ? labels.value('nextAction', date) : dayName(heading, labels);
  const bookings = heading.people.flatMap(({ booked }) => booked ?? []);
  const waiting = bookings.filter(waitsForPlace).length;
  const free = bookings.filter(({ id }) => offers.has(id)).length;
  const owed = bookings.filter((booking) => whyRebook(booking, fairs, now)).length;
  const todo = owed > 0 ? t.toRebook(owed) : free > 0 && t.freePlaces(free);
  const about = actions
    ? [t.actions(length)]
    : [
        t.bookings(bookings.filter(holdsPlace).length),
        waiting > 0 && t.waitlisted(waiting),
        labels.value('event', event),
      ];
  return (
    <div className="grid grid-cols-1 content-center border-t bg-surface px-4">
      <div className="flex items-center justify-between gap-1.5">
        <h2 className="truncate font-semibold text-heading max-sm:text-sm">
          {[name, time].filter(Boolean).join(' · ') || t.none}
        </h2>
        {todo && <Badge tone={owed > 0 ? 'warning' : 'success'}>{todo}</Badge>}
      </div>
      <p className="truncate text-sm text-muted">{about.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

export function PeopleList({ all, rows, offers, openId, ...row }: PeopleListProps): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const now = useMinute();
  const painted = usePainted();
  const sharing = useMemo(() => sharingIds(painted ? all : []), [painted, all]);
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  const [rem] = useState(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const height = ROW_HEIGHT[row.view === 'agenda' ? 'agenda' : 'person'] * rem;
  const isShort = (index: number): boolean => 'urgency' in (rows[index] ?? {});
  // The virtualiser works the offsets out again when its key function changes, as it must if headings move.
  const shortRows = row.view === 'queue' ? [...rows.keys()].filter(isShort).join() : '';
  const getItemKey = useCallback(
    (index: number) => (shortRows ? `${shortRows} ${index}` : index),
    [shortRows],
  );
  // oxlint-disable-next-line react/incompatible-library -- The virtualiser never leaves this component.
  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    getItemKey,
    estimateSize: (index) => (isShort(index) ? ROW_HEIGHT.urgency * rem : height),
    scrollMargin: top,
    scrollPaddingStart: height,
    overscan: 6,
  });

  // Whatever opens above the list, such as the filters, moves it and resizes the page.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() =>
      setTop(Math.round((list.current?.getBoundingClientRect().top ?? 0) + scrollY)),
    );
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  const reveal = useEffectEvent((id: string) => {
    const index = rows.findIndex((item) => 'id' in item && item.id === id);
    if (index >= 0) virtualizer.scrollToIndex(index);
  });
  useEffect(() => {
    if (openId) reveal(openId);
  }, [openId]);

  return (
    <ul
      ref={list}
      aria-label={t.title}
      className="relative"
      style={{ height: virtualizer.getTotalSize() }}
    >
      {virtualizer.getVirtualItems().map(({ index, start, size }) => {
        const item = rows[index];
        if (!item) return null;
        return (
          <li
            key={'id' in item ? `${item.id} ${item.booked?.id}` : index}
            aria-posinset={index + 1}
            aria-setsize={rows.length}
            className="absolute inset-x-0 grid grid-cols-1"
            style={{ top: start - top, height: size }}
          >
            {'id' in item ? (
              <PersonRow
                person={item}
                labels={labels}
                now={now}
                sharesContact={sharing.has(item.id)}
                open={item.id === openId}
                offered={offers.has(item.booked?.id ?? '')}
                {...row}
              />
            ) : (
              <HeadingRow heading={item} offers={offers} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
