import { clsx } from 'clsx';
import { CalendarClock, CalendarPlus, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import { dueAt, nextStepOf } from '@/domain/pipeline/next-step';
import { useMinute } from '@/store/use-today';
import { Badge } from '@/ui/badge';
import { Field } from '@/ui/field';
import { useLanguage, useMessages } from '@/ui/language';
import { stepMessages } from './messages';
import { usePlanStep } from './use-plan-step';
import { stepText } from './when';

/** Says what comes next for an open person, or that nothing does, and opens the dialog that changes it. */
export function NextStepButton({ person }: { person: PersonSummary }): ReactNode {
  const t = useMessages(stepMessages);
  const language = useLanguage();
  const minute = useMinute();
  const { plan } = usePlanStep(person);
  const step = nextStepOf(person, minute);
  const Icon = step ? CalendarClock : CalendarPlus;
  return (
    <Field label={t.nextStep} className="col-span-full">
      {({ id }) => (
        <button
          id={id}
          type="button"
          aria-describedby={`${id}-step`}
          onClick={plan}
          className={clsx(
            'flex min-h-11 items-center gap-2 rounded-lg border px-2.5 py-1 text-left text-sm font-medium hover:border-brand-strong pointer-fine:min-h-9',
            step ? 'text-heading' : 'border-dashed border-outline text-brand-strong',
          )}
        >
          <Icon aria-hidden className="size-4 shrink-0" />
          <span id={`${id}-step`} className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
            {step ? stepText(step, minute.slice(0, 10), language) : t.none}{' '}
            {step?.kind === 'action' && dueAt(step) < minute && (
              <Badge tone="danger">{t.late}</Badge>
            )}
          </span>
          {step && <Pencil aria-hidden className="size-3.5 shrink-0 text-muted" />}
        </button>
      )}
    </Field>
  );
}
