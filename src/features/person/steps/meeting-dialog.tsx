import { type ReactNode, useState } from 'react';
import { tidyText } from '@/domain/formats/text';
import { addBusinessDays } from '@/domain/pipeline/business-days';
import type { MeetingPlan } from '@/domain/pipeline/meetings';
import { planProblem } from '@/domain/pipeline/step-choice';
import { useToday } from '@/store/use-today';
import { Button } from '@/ui/button';
import { FormDialog } from '@/ui/form-dialog';
import { useMessages } from '@/ui/language';
import { stepMessages } from './messages';
import { PlanFields } from './plan-fields';

interface MeetingDialogProps {
  /** Whom it is with. */
  name: string;
  /** The meeting that is being moved. */
  held?: MeetingPlan;
  onAnswer: (plan?: MeetingPlan) => void;
  /** With this, it can be left for later. */
  onSkip?: () => void;
}

export function MeetingDialog({ name, held, onAnswer, onSkip }: MeetingDialogProps): ReactNode {
  const t = useMessages(stepMessages);
  const today = useToday();
  const [plan, setPlan] = useState<MeetingPlan>({
    day: held && held.day >= today ? held.day : addBusinessDays(today, 1),
    time: held?.time ?? '',
    place: held?.place ?? '',
  });
  const [checked, setChecked] = useState(false);

  function submit(): void {
    if (planProblem('meeting', plan, today)) setChecked(true);
    else onAnswer({ ...plan, place: tidyText(plan.place) });
  }

  return (
    <FormDialog
      title={held ? t.rescheduleTitle : t.scheduleTitle}
      description={name || undefined}
      submitLabel={t.schedule}
      otherButton={
        onSkip && (
          <Button variant="secondary" onClick={onSkip}>
            {t.scheduleLater}
          </Button>
        )
      }
      onSubmit={submit}
      onClose={() => onAnswer()}
    >
      <PlanFields kind="meeting" plan={plan} checked={checked} onChange={setPlan} />
    </FormDialog>
  );
}
