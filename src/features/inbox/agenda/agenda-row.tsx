import { CalendarDays, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { isRepeatedBooking } from '@/domain/capture/places';
import type { Listed } from '@/domain/pipeline/agenda';
import { bookingStateOf, stageOf, workText } from '@/domain/pipeline/work';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { StageBadge } from '@/ui/lead-badges';
import { placeOf, PersonName, useName } from '../facts/person-name';
import { RowFrame, type RowProps } from '../list/row-frame';
import { listMessages } from '../messages';
import { useParts } from '../parts';
import { agendaMessages } from './messages';

/** A lost person's request no longer stands. Whether they came is still worth showing. */
function hasLapsed({ booked }: Listed): boolean {
  return (
    booked !== undefined &&
    stageOf(booked) === 'lost' &&
    !booked.work.bookedAfterLoss &&
    !['attended', 'noShow'].includes(bookingStateOf(booked))
  );
}

/** `offered` is a booking that waits, and is next for a place that has come free. */
export function AgendaRow({ offered, ...row }: RowProps & { offered: boolean }): ReactNode {
  const { person, labels } = row;
  const { booked, time } = person;
  const t = useMessages(agendaMessages);
  const list = useMessages(listMessages);
  const { MeetingSelect, PlaceOffer } = useParts();
  const name = useName(person);
  const meeting = hasLapsed(person) ? undefined : person.meeting;
  const field = booked ? 'booking' : 'meeting';
  const Icon = person.meeting ? CalendarDays : Phone;
  const what = person.meeting ? person.meeting.place || list.meeting : t.followUp;
  const repeated = booked && isRepeatedBooking(booked);
  return (
    <RowFrame
      {...row}
      controls={
        <>
          {booked && offered && <PlaceOffer person={person} booking={booked} name={name} />}
          <div className="mr-3 w-44 shrink-0 self-center max-sm:hidden [&_select]:rounded-lg [&_select]:border-line [&_select]:py-1 pointer-fine:[&_select]:min-h-9 pointer-fine:[&_select]:text-sm">
            {meeting && (
              <MeetingSelect
                person={person}
                meeting={meeting}
                aria-label={`${labels.work(field)}: ${name}`}
              />
            )}
          </div>
        </>
      }
    >
      <span className="flex items-center gap-3">
        <span className="grid min-w-0 flex-1 grid-cols-1 gap-x-3 @4xl:grid-cols-2">
          <span className="flex items-center gap-1.5 md:text-sm">
            <PersonName {...row} />
            {repeated && <Badge>{t.repeated}</Badge>}
          </span>
          <span className="flex items-center gap-1.5 text-sm text-muted">
            {!booked && <Icon aria-hidden className="size-3.5 shrink-0" />}
            {time && <b className="font-semibold text-heading tabular-nums">{time}</b>}
            <span className="truncate">{booked ? placeOf(person) : what}</span>
            {meeting && !offered && !repeated && (
              <span className="ml-auto shrink-0 text-xs font-semibold sm:hidden">
                {labels.value(field, meeting.state)}
              </span>
            )}
          </span>
        </span>
        <span className={stageOf(person) === 'lost' ? 'flex md:w-28' : 'flex w-28 max-md:hidden'}>
          <StageBadge person={person} labels={labels} />
        </span>
        <span className="w-36 truncate text-sm text-muted @max-4xl:hidden">
          {workText(person, 'owner')}
        </span>
      </span>
    </RowFrame>
  );
}
