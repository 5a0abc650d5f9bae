import { clsx } from 'clsx';
import { AlarmClock, CalendarDays, CircleDashed, type LucideIcon, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatAgo } from '@/domain/formats/time';
import type { Labels } from '@/domain/people/labels';
import type { PersonSummary } from '@/domain/people/summary';
import { nextStepOf } from '@/domain/pipeline/next-step';
import { isOptedOut } from '@/domain/pipeline/opt-out';
import { dueness, isUntried } from '@/domain/pipeline/standing';
import { isOpen } from '@/domain/pipeline/work';
import { serverNow } from '@/store/use-today';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import { shortDay } from './days';
import { OptOutBadge } from './opt-out-badge';

interface NextStepTextProps {
  person: PersonSummary;
  labels: Labels;
  now: string;
  /** There, someone who has not been tried shows how long they have waited. */
  inQueue?: boolean;
}

const COLOURS = {
  overdue: 'font-semibold text-danger-strong',
  today: 'font-semibold text-heading',
  later: 'text-body',
};

/** Their next step, that they lack one, or that they want no contact. A closed person has nothing here. */
export function NextStepText({ person, labels, now, inQueue }: NextStepTextProps): ReactNode {
  const t = useMessages(listMessages);
  if (isOptedOut(person)) return <OptOutBadge />;
  if (!isOpen(person)) return null;
  const step = nextStepOf(person, now);
  const due = dueness(step, now);
  const line = (Icon: LucideIcon, colour: string, text: ReactNode): ReactNode => (
    <span className={clsx('relative flex min-w-0 items-center gap-1.5', colour)}>
      <Icon aria-hidden className="size-3.5 shrink-0" />
      <span className="truncate">{text}</span>
    </span>
  );
  if (!step && !isUntried(person))
    return line(CircleDashed, 'text-warning-strong', t.urgencies.unplanned);
  if (!step) {
    const waiting = inQueue && t.waiting(formatAgo(person.at, serverNow(), labels.language));
    return line(Phone, 'text-muted', waiting || t.untried);
  }
  const isMeeting = step.kind === 'meeting';
  return line(
    isMeeting ? CalendarDays : AlarmClock,
    COLOURS[due ?? 'later'],
    <>
      <span className="sr-only">
        {isMeeting ? t.meeting : t.columns.next}
        {due === 'overdue' && `, ${t.overdue}`}:{' '}
      </span>
      {shortDay(step.day, now, labels.language)} {step.time}
    </>,
  );
}
