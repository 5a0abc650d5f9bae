import { Link } from '@tanstack/react-router';
import { type ReactNode, useMemo } from 'react';
import { holdsPlace, waitsForPlace } from '@/domain/capture/places';
import { groupBy } from '@/domain/group-by';
import type { PersonSummary } from '@/domain/people/summary';
import { agendaOf, dayKey, type Slot } from '@/domain/pipeline/agenda';
import { isInView } from '@/domain/pipeline/select-people';
import type { FairEvent } from '@/domain/site/content/events';
import { useLabels } from '@/store/leads/use-labels';
import { useDownloaded } from '@/store/sync-status';
import { buttonClass } from '@/ui/button';
import { Card } from '@/ui/card';
import { useMessages } from '@/ui/language';
import { dayName } from './agenda/day-name';
import { agendaMessages } from './agenda/messages';
import { listMessages } from './messages';
import { useViewer } from './use-shown';

interface FairAgendaProps {
  fair: FairEvent;
  /** Undefined while loading. */
  people: readonly PersonSummary[] | undefined;
}

/** How full each of a fair's slots is. Each day opens its people in the agenda. */
export function FairAgenda({ fair, people }: FairAgendaProps): ReactNode {
  const t = useMessages(agendaMessages);
  const list = useMessages(listMessages);
  const labels = useLabels();
  const viewer = useViewer();
  const complete = useDownloaded() === 'all';
  const days = useMemo(() => {
    const listed = people?.filter((person) => isInView(person, 'agenda', viewer)) ?? [];
    // With no "today", the days are in the calendar's order.
    const slots = agendaOf(listed, [fair], '').filter(({ event }) => event === fair.id);
    return [...groupBy(slots, dayKey)];
  }, [people, fair, viewer]);

  function fullness({ time, people: booked }: Slot): ReactNode {
    const bookings = booked.flatMap((person) => person.booked ?? []);
    const waiting = bookings.filter(waitsForPlace).length;
    return (
      <span key={time} className="flex justify-between gap-3 text-muted">
        {time || list.none}{' '}
        <span className="text-right text-body tabular-nums">
          {labels.count(bookings.filter(holdsPlace).length)}
          {fair.slotCapacity ? `/${fair.slotCapacity}` : ''}
          {waiting > 0 && ` · ${t.waitlisted(waiting)}`}
        </span>
      </span>
    );
  }

  const search = { view: 'agenda', event: fair.id } as const;
  const nothing = people && complete ? t.noBookings : list.loading;
  return (
    <Card
      title={list.views.agenda}
      description={days.length === 0 ? nothing : !complete && list.loading}
      actions={
        days.length > 0 && (
          <Link to="/admin/leads" search={search} className={buttonClass({ variant: 'secondary' })}>
            {t.open}
          </Link>
        )
      }
    >
      {days.length > 0 && (
        <ul className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3 text-sm">
          {days.map(([day, slots]) => (
            <li key={day} className="grid">
              <Link
                to="/admin/leads"
                search={{ ...search, day: day || undefined }}
                className="grid content-start gap-1 rounded-xl border p-3 hover:border-outline"
              >
                <span className="font-semibold text-heading">
                  {(slots[0] && dayName(slots[0], labels)) || list.none}
                </span>{' '}
                {slots.map(fullness)}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
