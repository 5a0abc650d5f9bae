import { clsx } from 'clsx';
import { AlarmClock, CalendarDays, Link2, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { holdsPlace, isRepeatedBooking } from '@/domain/capture/places';
import { dayOf, formatAgo, formatDay, isDay, minuteOf } from '@/domain/formats/time';
import type { Labels } from '@/domain/people/labels';
import { leadMessages } from '@/domain/people/messages';
import { bookingsOf, lastAt } from '@/domain/people/summary';
import type { Listed } from '@/domain/pipeline/agenda';
import type { View } from '@/domain/pipeline/inbox-search';
import { isDue } from '@/domain/pipeline/select-people';
import { bookingStateOf, isSpam, stageOf, workText } from '@/domain/pipeline/work';
import { useServerNow } from '@/store/use-today';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { BookingBadge, StageBadge, TemperatureMark } from '@/ui/lead-badges';
import { listMessages } from '../messages';
import { useParts } from '../parts';
import { SelectBox } from './select-box';
import type { Selection } from './use-selection';

interface PersonRowProps {
  person: Listed;
  labels: Labels;
  /** The minute, as `YYYY-MM-DD HH:MM`. */
  now: string;
  /** Someone else has their phone or e-mail. */
  sharesContact: boolean;
  open: boolean;
  /** Their booking waits, and is next for a place that has come free. */
  offered: boolean;
  /** In the agenda a row sets its booking's state, and its heading already gives the time. */
  view: View | undefined;
  selection: Selection;
  onOpen: (id: string) => void;
}

/** A day of this year goes without its year. */
function shortDay(day: string, now: string, { language }: Labels): string {
  const text = formatDay(day, language);
  return day.slice(0, 4) === now.slice(0, 4) ? text.slice(0, 5) : text;
}

/** When they last wrote or, for someone new in the queue, how long they have waited. */
function arrival({ person, labels, now, view }: PersonRowProps, instant: number): string {
  if (view === 'queue' && stageOf(person) === 'new')
    return formatAgo(person.at, instant, labels.language);
  const at = lastAt(person);
  return now.startsWith(dayOf(at)) ? minuteOf(at).slice(-5) : shortDay(dayOf(at), now, labels);
}

function Facts({ person, labels, now }: PersonRowProps): ReactNode {
  const t = useMessages(listMessages);
  const bookings = bookingsOf(person);
  const booking = (bookings.findLast(holdsPlace) ?? bookings.at(-1))?.booking;
  const [owner, nextAction] = [workText(person, 'owner'), workText(person, 'nextAction')];
  return (
    <span className="mt-1.5 flex items-center gap-x-2.5 overflow-hidden text-xs whitespace-nowrap text-muted [&_svg]:size-3.5 [&_svg]:shrink-0">
      <StageBadge person={person} labels={labels} />
      {isSpam(person) && <Badge tone="warning">{t.spam}</Badge>}
      {isDay(nextAction) && (
        <span
          className={clsx('flex gap-1', isDue(person, now) && 'font-semibold text-danger-strong')}
        >
          <AlarmClock aria-hidden />
          <span className="sr-only">{labels.work('nextAction')}</span>
          {shortDay(nextAction, now, labels)} {workText(person, 'nextActionTime')}
        </span>
      )}
      {booking && (
        <span className="flex shrink-0 gap-1">
          <CalendarDays aria-hidden />
          <span className="max-w-24 truncate max-sm:sr-only">
            {labels.value('preferred_day', booking.day) || labels.work('booking')}
          </span>
        </span>
      )}
      {owner && (
        <span className="flex min-w-0 gap-1">
          <UserRound aria-hidden />
          <span className="truncate">{owner}</span>
        </span>
      )}
    </span>
  );
}

export function PersonRow(props: PersonRowProps): ReactNode {
  const { person, labels, open, offered, sharesContact, selection, onOpen } = props;
  const { booked } = person;
  const inAgenda = props.view === 'agenda';
  const t = useMessages(listMessages);
  const instant = useServerNow();
  const { BookingSelect, PlaceOffer } = useParts();
  const { noName, submissions } = useMessages(leadMessages);
  const news = workText(person, 'news');
  const name = person.name || person.email || noName;
  const checked = selection.has(person.id);
  const place = [person.city, person.state].filter(Boolean).join(', ');
  // A lost person's request no longer stands. Whether they came is still worth showing.
  const lapsed =
    booked &&
    stageOf(booked) === 'lost' &&
    !booked.work.bookedAfterLoss &&
    !['attended', 'noShow'].includes(bookingStateOf(booked));
  const standing = lapsed ? undefined : booked;
  const about = [place, labels.value('investment', person.investment)].filter(Boolean).join(' · ');
  return (
    <div
      className={clsx(
        'flex border-t',
        open || checked ? 'bg-brand-soft' : 'hover:bg-surface',
        open && 'shadow-[inset_3px_0_0_var(--brand-strong)]',
      )}
    >
      <SelectBox
        label={`${t.select} ${name}`}
        checked={checked}
        onToggle={(range) => selection.toggle(person.id, range)}
      />
      <button
        type="button"
        id={`lead-${person.id}`}
        aria-current={open}
        onClick={() => onOpen(person.id)}
        className="relative min-w-0 flex-1 py-3 pr-4 text-left -outline-offset-2"
      >
        <span className="flex items-center gap-1.5">
          <span
            className={clsx(
              'truncate text-heading',
              stageOf(person) === 'new' || person.work.news ? 'font-bold' : 'font-medium',
            )}
          >
            {name}
          </span>
          <TemperatureMark person={person} labels={labels} />
          {sharesContact && (
            <span
              role="img"
              aria-label={t.sharesContact}
              title={t.sharesContact}
              className="shrink-0 text-muted"
            >
              <Link2 aria-hidden className="size-4" />
            </span>
          )}
          {inAgenda && stageOf(person) === 'lost' && <StageBadge person={person} labels={labels} />}
          {booked && isRepeatedBooking(booked) && <Badge>{t.repeated}</Badge>}
          {!inAgenda && (
            <span className="ml-auto shrink-0 pl-2 text-xs text-muted tabular-nums">
              {arrival(props, instant)}
            </span>
          )}
        </span>
        <span className="flex min-h-5 justify-between gap-2 text-sm text-muted">
          <span className="truncate">{about}</span>
          {!inAgenda && news && (
            <span className="shrink-0 self-center text-xs font-semibold text-brand-strong">
              {labels.value('news', news)}
            </span>
          )}
          {!inAgenda && !news && person.later && (
            <span className="shrink-0 self-center text-xs">
              {submissions(person.later.length + 1)}
            </span>
          )}
          {standing && !offered && !isRepeatedBooking(standing) && (
            <span className="flex sm:hidden">
              <BookingBadge booking={standing} labels={labels} />
            </span>
          )}
        </span>
        {!inAgenda && <Facts {...props} />}
      </button>
      {booked && offered && <PlaceOffer person={person} booking={booked} name={name} />}
      {standing && (
        <BookingSelect
          person={person}
          booking={standing}
          aria-label={`${labels.work('booking')}: ${name}`}
          className="mr-3 w-48 shrink-0 self-center max-sm:hidden"
        />
      )}
    </div>
  );
}
