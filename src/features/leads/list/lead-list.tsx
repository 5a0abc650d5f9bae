import { useWindowVirtualizer } from '@tanstack/react-virtual';
import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { LeadSummary } from '@/domain/leads/summary';
import { useMessages } from '@/ui/language';
import type { Slot } from '../agenda';
import { useLabels } from '../use-labels';
import { useToday } from '../use-today';
import { LeadRow } from './lead-row';
import { listMessages } from './messages';
import type { Selection } from './use-selection';

interface LeadListProps {
  /** In the agenda, each slot heads its bookings. */
  rows: readonly (LeadSummary | Slot)[];
  inAgenda: boolean;
  openId: string | undefined;
  selection: Selection;
  onOpen: (id: string) => void;
}

/** Every row is as tall as the next, so 50,000 of them need no measuring. In rem. */
const ROW_HEIGHT = { list: 6, agenda: 4.5 };

function SlotHeading({ slot }: { slot: Slot }): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const when = [labels.value('preferred_day', slot.day), slot.time].filter(Boolean).join(' · ');
  return (
    <div className="grid content-center border-t bg-surface px-4">
      <h2 className="truncate font-semibold text-heading">{when || t.none}</h2>
      <p className="truncate text-sm text-muted">
        {[t.bookings(slot.leads.length), labels.value('event', slot.event)]
          .filter(Boolean)
          .join(' · ')}
      </p>
    </div>
  );
}

export function LeadList({ rows, openId, ...row }: LeadListProps): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const today = useToday();
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  const [rem] = useState(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const height = ROW_HEIGHT[row.inAgenda ? 'agenda' : 'list'] * rem;
  // oxlint-disable-next-line react/incompatible-library -- The virtualiser never leaves this component.
  const virtualizer = useWindowVirtualizer({
    count: rows.length,
    estimateSize: () => height,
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
      style={{ height: rows.length * height }}
    >
      {virtualizer.getVirtualItems().map(({ index }) => {
        const item = rows[index];
        if (!item) return null;
        return (
          <li
            key={'id' in item ? item.id : index}
            aria-posinset={index + 1}
            aria-setsize={rows.length}
            className="absolute inset-x-0 grid grid-cols-1"
            style={{ top: index * height, height }}
          >
            {'id' in item ? (
              <LeadRow
                lead={item}
                labels={labels}
                today={today}
                open={item.id === openId}
                {...row}
              />
            ) : (
              <SlotHeading slot={item} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
