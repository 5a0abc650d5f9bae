import { clsx } from 'clsx';
import { CalendarCheck, CalendarX } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  choiceProblem,
  endedBy,
  type PlannedStep,
  type StepChoice,
} from '@/domain/pipeline/step-choice';
import { useMinute } from '@/store/use-today';
import { useLanguage, useMessages } from '@/ui/language';
import { stepMessages } from './messages';
import { Options } from './options';
import { PlanFields } from './plan-fields';
import { stepText } from './when';

interface StepPickerProps {
  kinds: StepChoice['kind'][];
  choice: StepChoice;
  planned: readonly PlannedStep[];
  /** It has been submitted, so what it lacks is said. */
  checked: boolean;
  onChange: (choice: StepChoice) => void;
}

/** Chooses a next step, and says of each one that the person has whether it stays or ends. */
export function StepPicker(props: StepPickerProps): ReactNode {
  const { kinds, choice, planned, checked, onChange } = props;
  const t = useMessages(stepMessages);
  const language = useLanguage();
  const minute = useMinute();
  const today = minute.slice(0, 10);
  const ended = endedBy(choice, planned, minute);
  const { kind } = choice;
  return (
    <div className="grid grid-cols-1 gap-2">
      {kinds.length > 1 && (
        <Options
          label={t.nextStep}
          options={kinds.map((id) => ({ id, name: id === 'keep' ? t.keep : t.steps[id] }))}
          chosen={kind}
          onChoose={(chosen) => onChange({ ...choice, kind: chosen })}
        />
      )}
      {planned.map((step, at) => {
        const ends = ended.includes(step);
        const Icon = ends ? CalendarX : CalendarCheck;
        const text = stepText(step, today, language);
        return (
          <p
            key={at}
            className={clsx('flex gap-2 text-sm', ends ? 'text-muted' : 'font-medium text-heading')}
          >
            <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
            {ends ? t.replaces(text) : t.stays(text)}
          </p>
        );
      })}
      {kind !== 'keep' && (
        <PlanFields
          isMeeting={kind === 'meeting'}
          plan={choice[kind]}
          problem={checked ? choiceProblem(choice, today) : undefined}
          onChange={(plan) => onChange({ ...choice, [kind]: plan })}
        />
      )}
    </div>
  );
}
