import { clsx } from 'clsx';
import { CalendarClock, Check, X } from 'lucide-react';
import { type ReactNode, use } from 'react';
import { isRepeatedBooking, whyRebook } from '@/domain/capture/places';
import { upcomingDays } from '@/domain/capture/slots';
import { minuteOf } from '@/domain/formats/time';
import type { Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import { type Gesture, setMeetingState } from '@/domain/pipeline/gestures';
import { hasBegun, isAhead, isExpected, type Meeting, withFair } from '@/domain/pipeline/meetings';
import { isCallLink } from '@/domain/pipeline/whatsapp-template';
import { isOpen } from '@/domain/pipeline/work';
import { events } from '@/domain/site/content/events';
import { eventDays } from '@/domain/site/events';
import { useDocument } from '@/store/documents/use-document';
import { FairsContext } from '@/store/documents/use-known-fairs';
import { useLabels } from '@/store/leads/use-labels';
import { useServerNow } from '@/store/use-today';
import { ask } from '@/ui/ask';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { MeetingSelect } from '../actions/meeting-select';
import { useActions } from '../actions/use-actions';
import { COMPACT, COMPACT_BUTTON } from '../compact';
import { MeetingAnswer } from '../page/meeting-answer';
import { usePlanStep } from '../steps/use-plan-step';
import { whenText } from '../steps/when';
import { MeetingActions } from './meeting-actions';
import { meetingMessages } from './messages';
import { SlotDialog } from './slot-dialog';

interface MeetingCardProps {
  person: Person;
  summary: PersonSummary;
  meeting: Meeting;
}

function Place({ place }: { place: string }): ReactNode {
  if (!isCallLink(place)) return <p className="wrap-anywhere text-muted">{place}</p>;
  return (
    <a
      href={place}
      target="_blank"
      rel="noreferrer"
      className="block truncate py-1 text-brand-strong underline"
    >
      {place}
    </a>
  );
}

/** An arranged meeting or a fair's booking, with what can be done about it now. */
export function MeetingCard({ person, summary, meeting: held }: MeetingCardProps): ReactNode {
  const t = useMessages(meetingMessages);
  const labels = useLabels();
  const now = useServerNow();
  const { run } = useActions([summary]);
  const { reschedule } = usePlanStep(summary);
  const { booking } = held;
  const fair = use(FairsContext).find(({ id }) => id === booking?.event);
  const listed = useDocument(events).items;
  const meeting = withFair(held, fair);
  const minute = minuteOf(now);
  const field = booking ? 'booking' : 'meeting';
  const rebook = booking && whyRebook(booking, listed, now);
  const slot = booking?.booking;
  const when = meeting.day
    ? whenText(
        { day: meeting.day, time: slot?.time ?? meeting.time },
        minute.slice(0, 10),
        labels.language,
      )
    : [labels.value('preferred_day', slot?.day), slot?.time].filter(Boolean).join(', ');
  const awaitsAnswer = isExpected(meeting) && hasBegun(meeting, minute);
  const hasSlots =
    fair &&
    listed.some(({ id }) => id === fair.id) &&
    upcomingDays(eventDays(fair), now).length > 0;

  /** A booking moves within its fair while that has slots left. After that, the meeting is arranged elsewhere. */
  async function move(): Promise<void> {
    if (!booking || !hasSlots) return reschedule();
    const gesture = await ask<Gesture>((answer) => (
      <SlotDialog lead={booking} fair={fair} onAnswer={answer} />
    ));
    if (gesture) await run(gesture);
  }

  const answer = (state: string, icon: typeof Check): ReactNode => (
    <Button
      variant="secondary"
      icon={icon}
      onClick={() => run(setMeetingState(meeting, state))}
      className={COMPACT_BUTTON}
    >
      {labels.value(field, state)}
    </Button>
  );

  return (
    <li className={clsx('grid grid-cols-1 gap-2 rounded-xl bg-surface p-3 text-sm', COMPACT)}>
      <div>
        <div className="flex items-center gap-2">
          <p className="min-w-0 flex-1">
            <span className="block text-xs text-muted">
              {booking ? (fair?.name ?? t.atFair) : labels.work('meeting')}
              {booking && isRepeatedBooking(booking) && ` · ${t.repeated}`}
            </span>{' '}
            <span className="block font-semibold text-heading first-letter:uppercase">{when}</span>
          </p>
          <MeetingSelect
            aria-label={labels.work(field)}
            person={summary}
            meeting={meeting}
            className="*:[select]:field-sizing-content"
          />
        </div>
        {meeting.place && meeting.state !== 'attended' && <Place place={meeting.place} />}
      </div>
      <MeetingAnswer person={person} meeting={meeting} />
      {(rebook || awaitsAnswer) && (
        <p className="font-medium text-warning-strong">
          {rebook ? t.rebook[rebook] : t.didTheyCome}
        </p>
      )}
      {!booking && !isOpen(person) && isAhead(meeting, minute) && (
        <p className="font-medium text-warning-strong">{t.outlivesLead}</p>
      )}
      <div className="flex flex-wrap gap-1.5 *:flex-auto *:gap-1.5 empty:hidden has-[>:nth-child(4)]:*:basis-2/5 [&_svg]:size-4 @max-sm:[&_svg]:hidden">
        {awaitsAnswer && answer('attended', Check)}
        {awaitsAnswer && answer('noShow', X)}
        {isExpected(meeting) && !awaitsAnswer && meeting.day && (
          <MeetingActions person={person} summary={summary} meeting={meeting} />
        )}
        {meeting.state !== 'attended' && (isOpen(person) || hasSlots) && (
          <Button
            variant="secondary"
            icon={CalendarClock}
            onClick={move}
            className={COMPACT_BUTTON}
          >
            {t.reschedule}
          </Button>
        )}
      </div>
    </li>
  );
}
