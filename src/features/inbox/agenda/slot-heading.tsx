import type { ReactNode } from 'react';
import { holdsPlace, waitsForPlace, whyRebook } from '@/domain/capture/places';
import { nearDay } from '@/domain/formats/near-day';
import type { Slot } from '@/domain/pipeline/agenda';
import { events } from '@/domain/site/content/events';
import { useDocument } from '@/store/documents/use-document';
import { useLabels } from '@/store/leads/use-labels';
import { useServerTime } from '@/store/use-server-time';
import { useToday } from '@/store/use-today';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import { dayName } from './day-name';
import { agendaMessages } from './messages';

interface SlotHeadingProps {
  slot: Slot;
  /** The waiting bookings that are next for a free place. */
  offers: ReadonlySet<string>;
}

export function SlotHeading({ slot, offers }: SlotHeadingProps): ReactNode {
  const t = useMessages(agendaMessages);
  const { none } = useMessages(listMessages);
  const labels = useLabels();
  const [fairs, now, today] = [useDocument(events).items, useServerTime(), useToday()];
  const { planned, date, time, event, people } = slot;
  const bookings = people.flatMap(({ booked }) => booked ?? []);
  const owed = bookings.filter((booking) => whyRebook(booking, fairs, now)).length;
  const free = bookings.filter(({ id }) => offers.has(id)).length;
  const todo = owed > 0 ? t.toRebook(owed) : free > 0 && t.freePlaces(free);
  const meetings = people.filter(({ meeting }) => meeting).length;
  const unlessZero = (count: number, say: (count: number) => string): string =>
    count > 0 ? say(count) : '';
  const about = planned
    ? [unlessZero(meetings, t.meetings), unlessZero(people.length - meetings, t.followUps)]
    : [
        unlessZero(bookings.filter(holdsPlace).length, t.bookings),
        unlessZero(bookings.filter(waitsForPlace).length, t.waitlisted),
        labels.value('event', event),
      ];
  const near = nearDay(date, today, labels.language);
  const year = date && date.slice(0, 4) !== today.slice(0, 4) ? `/${date.slice(0, 4)}` : '';
  return (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] content-center items-center gap-x-3 border-t bg-surface px-4 md:grid-cols-[auto_minmax(0,1fr)_auto]">
      <h2 className="truncate text-sm font-semibold text-heading max-md:col-span-2">
        {near && <span className="text-brand-strong">{near} · </span>}
        {[dayName(slot, labels) + year, time].filter(Boolean).join(' · ') || none}
      </h2>
      <span className="order-last flex">
        {todo ? (
          <Badge tone={owed > 0 ? 'warning' : 'success'}>{todo}</Badge>
        ) : (
          date && date < today && <span className="text-xs text-muted">{t.past}</span>
        )}
      </span>
      <p className="truncate text-sm text-muted">{about.filter(Boolean).join(' · ')}</p>
    </div>
  );
}
