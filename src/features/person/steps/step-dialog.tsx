import { type ReactNode, useState } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import { addBusinessDays } from '@/domain/pipeline/business-days';
import type { FollowUp } from '@/domain/pipeline/gestures';
import type { NextStep } from '@/domain/pipeline/next-step';
import {
  choiceProblem,
  followUpOf,
  plannedSteps,
  startChoice,
} from '@/domain/pipeline/step-choice';
import { useMinute } from '@/store/use-today';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form-dialog';
import { COMPACT } from '../compact';
import { StepPicker } from './step-picker';

interface StepDialogProps {
  title: string;
  person: PersonSummary;
  /** It starts on the first. */
  kinds: [NextStep['kind'], ...NextStep['kind'][]];
  /** A button in place of "Cancel". */
  other?: { label: string; onChoose: () => void };
  onAnswer: (next?: FollowUp) => void;
}

export function StepDialog({ title, person, kinds, other, onAnswer }: StepDialogProps): ReactNode {
  const minute = useMinute();
  const today = minute.slice(0, 10);
  const planned = plannedSteps(person, today);
  const [choice, setChoice] = useState(() => {
    const held = planned.find(({ kind, day }) => kind === 'action' && day >= today);
    return startChoice(kinds[0], person, held ?? { day: addBusinessDays(today, 1) }, today);
  });
  const [checked, setChecked] = useState(false);

  function submit(): void {
    if (choiceProblem(choice, today)) setChecked(true);
    else onAnswer(followUpOf(choice, planned, minute));
  }

  return (
    <FormDialog
      title={title}
      description={person.name || undefined}
      otherButton={
        other && (
          <Button variant="secondary" onClick={other.onChoose}>
            {other.label}
          </Button>
        )
      }
      onSubmit={submit}
      onClose={() => onAnswer()}
    >
      <div className={COMPACT}>
        <StepPicker {...{ kinds, choice, planned, checked }} onChange={setChoice} />
      </div>
    </FormDialog>
  );
}
