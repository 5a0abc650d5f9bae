import { clsx } from 'clsx';
import { AlarmClock, CalendarDays, CircleDashed, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Labels } from '@/domain/people/labels';
import type { PersonSummary } from '@/domain/people/summary';
import { nextStepOf } from '@/domain/pipeline/next-step';
import { dueness, isUntried } from '@/domain/pipeline/standing';
import { isOpen } from '@/domain/pipeline/work';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import { shortDay } from './days';

interface NextStepTextProps {
  person: PersonSummary;
  labels: Labels;
  now: string;
}

/** Their next step, or that they lack one. A closed person has nothing here. */
export function NextStepText({ person, labels, now }: NextStepTextProps): ReactNode {
  const t = useMessages(listMessages);
  if (!isOpen(person)) return null;
  const step = nextStepOf(person, now);
  const due = dueness(step, now);
  const untried = isUntried(person);
  const Icon = step
    ? step.kind === 'meeting'
      ? CalendarDays
      : AlarmClock
    : untried
      ? Phone
      : CircleDashed;
  const colour = step
    ? {
        overdue: 'font-semibold text-danger-strong',
        today: 'font-semibold text-heading',
        later: 'text-body',
      }[due ?? 'later']
    : untried
      ? 'text-muted'
      : 'text-warning-strong';
  return (
    <span className={clsx('relative flex min-w-0 items-center gap-1.5', colour)}>
      <Icon aria-hidden className="size-3.5 shrink-0" />
      {step && (
        <span className="sr-only">
          {step.kind === 'meeting' ? t.meeting : t.columns.next}
          {due === 'overdue' && `, ${t.overdue}`}:{' '}
        </span>
      )}
      <span className="truncate">
        {step
          ? `${shortDay(step.day, now, labels.language)} ${step.time}`
          : untried
            ? t.untried
            : t.urgencies.unplanned}
      </span>
    </span>
  );
}
