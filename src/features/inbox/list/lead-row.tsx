import { clsx } from 'clsx';
import { AlarmClock, CalendarDays, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { isRepeatedBooking } from '@/domain/capture/places';
import { formatAgo, formatDay, isDay, minuteOf } from '@/domain/formats/time';
import type { Labels } from '@/domain/people/labels';
import { leadMessages } from '@/domain/people/messages';
import type { LeadSummary } from '@/domain/people/summary';
import type { View } from '@/domain/pipeline/inbox-search';
import { isDue } from '@/domain/pipeline/select-leads';
import { bookingStateOf, isSpam, stageOf, workText } from '@/domain/pipeline/work';
import { useServerNow } from '@/store/use-today';
import { Badge } from '@/ui/badge';
import { useMessages } from '@/ui/language';
import { BookingBadge, StageBadge, TemperatureMark } from '@/ui/lead-badges';
import { listMessages } from '../messages';
import { useParts } from '../parts';
import { SelectBox } from './select-box';
import type { Selection } from './use-selection';

interface LeadRowProps {
  lead: LeadSummary;
  labels: Labels;
  /** The minute, as `YYYY-MM-DD HH:MM`. */
  now: string;
  /** How many times the person has written. */
  contacts: number;
  open: boolean;
  /** It waits, and is next for a place that has come free. */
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

/** When it came in or, for a new lead in the queue, how long it has waited. */
function arrival({ lead, labels, now, view }: LeadRowProps, instant: number): string {
  if (view === 'queue' && stageOf(lead) === 'new')
    return formatAgo(lead.at, instant, labels.language);
  return now.startsWith(lead.day) ? minuteOf(lead.at).slice(-5) : shortDay(lead.day, now, labels);
}

function Facts({ lead, labels, now, contacts }: LeadRowProps): ReactNode {
  const t = useMessages(listMessages);
  const [owner, nextAction] = [workText(lead, 'owner'), workText(lead, 'nextAction')];
  return (
    <span className="mt-1.5 flex items-center gap-x-2.5 overflow-hidden text-xs whitespace-nowrap text-muted [&_svg]:size-3.5 [&_svg]:shrink-0">
      <StageBadge lead={lead} labels={labels} />
      {isSpam(lead) && <Badge tone="warning">{t.spam}</Badge>}
      {contacts > 1 && <Badge>{t.contacts(contacts)}</Badge>}
      {isDay(nextAction) && (
        <span
          className={clsx('flex gap-1', isDue(lead, now) && 'font-semibold text-danger-strong')}
        >
          <AlarmClock aria-hidden />
          <span className="sr-only">{labels.work('nextAction')}</span>
          {shortDay(nextAction, now, labels)} {workText(lead, 'nextActionTime')}
        </span>
      )}
      {lead.booking && (
        <span className="flex shrink-0 gap-1">
          <CalendarDays aria-hidden />
          <span className="max-w-24 truncate max-sm:sr-only">
            {labels.value('preferred_day', lead.booking.day) || labels.work('booking')}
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

export function LeadRow(props: LeadRowProps): ReactNode {
  const { lead, labels, open, offered, selection, onOpen } = props;
  const inAgenda = props.view === 'agenda';
  const t = useMessages(listMessages);
  const instant = useServerNow();
  const { BookingSelect, PlaceOffer } = useParts();
  const { noName } = useMessages(leadMessages);
  const name = lead.name || lead.email || noName;
  const checked = selection.has(lead.id);
  const place = [lead.city, lead.state].filter(Boolean).join(', ');
  // A lost person's request no longer stands. Whether they came is still worth showing.
  const lapsed = stageOf(lead) === 'lost' && !['attended', 'noShow'].includes(bookingStateOf(lead));
  const showsBooking = inAgenda && lead.booking && !lapsed;
  const about = [place, labels.value('investment', lead.investment)].filter(Boolean).join(' · ');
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
        onToggle={(range) => selection.toggle(lead.id, range)}
      />
      <button
        type="button"
        id={`lead-${lead.id}`}
        aria-current={open}
        onClick={() => onOpen(lead.id)}
        className="relative min-w-0 flex-1 py-3 pr-4 text-left -outline-offset-2"
      >
        <span className="flex items-center gap-1.5">
          <span
            className={clsx(
              'truncate text-heading',
              stageOf(lead) === 'new' ? 'font-bold' : 'font-medium',
            )}
          >
            {name}
          </span>
          <TemperatureMark lead={lead} labels={labels} />
          {inAgenda && stageOf(lead) === 'lost' && <StageBadge lead={lead} labels={labels} />}
          {inAgenda && lead.booking && isRepeatedBooking(lead) && <Badge>{t.repeated}</Badge>}
          {!inAgenda && (
            <span className="ml-auto shrink-0 pl-2 text-xs text-muted tabular-nums">
              {arrival(props, instant)}
            </span>
          )}
        </span>
        <span className="flex min-h-5 justify-between gap-2 text-sm text-muted">
          <span className="truncate">{about}</span>
          {showsBooking && !offered && !isRepeatedBooking(lead) && (
            <span className="flex sm:hidden">
              <BookingBadge lead={lead} labels={labels} />
            </span>
          )}
        </span>
        {!inAgenda && <Facts {...props} />}
      </button>
      {offered && <PlaceOffer lead={lead} name={name} />}
      {showsBooking && (
        <BookingSelect
          lead={lead}
          aria-label={`${labels.work('booking')}: ${name}`}
          className="mr-3 w-48 shrink-0 self-center max-sm:hidden"
        />
      )}
    </div>
  );
}
