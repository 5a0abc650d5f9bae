import { type ReactNode, useState } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import { workText } from '@/domain/pipeline/work';
import { useToday } from '@/store/use-today';
import { FormDialog } from '@/ui/form-dialog';
import { useMessages } from '@/ui/language';
import { stageMessages } from './messages';
import { hasHappened, StageDayField } from './stage-day-field';

interface DeliveryDialogProps {
  person: PersonSummary;
  onAnswer: (day?: string) => void;
}

/** The law counts from this day, so a slip of the hand must not set it. */
export function DeliveryDialog({ person, onAnswer }: DeliveryDialogProps): ReactNode {
  const t = useMessages(stageMessages);
  const today = useToday();
  const held = workText(person, 'cofDate');
  const [day, setDay] = useState(hasHappened(held, today) ? held : today);
  const [checked, setChecked] = useState(false);
  return (
    <FormDialog
      title={t.deliveryTitle}
      description={t.deliveryWhy(person.name)}
      submitLabel={t.record}
      onSubmit={() => (hasHappened(day, today) ? onAnswer(day) : setChecked(true))}
      onClose={() => onAnswer()}
    >
      <StageDayField field="cofDate" arrived={person.day} {...{ day, checked }} onChange={setDay} />
    </FormDialog>
  );
}
