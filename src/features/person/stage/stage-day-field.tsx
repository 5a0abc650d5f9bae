import type { ReactNode } from 'react';
import { formatDay, isDay } from '@/domain/formats/time';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { InputField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { detailMessages } from '../detail/messages';
import { stageMessages } from './messages';

interface StageDayFieldProps {
  field: 'cofDate' | 'contractDate';
  day: string;
  /** The day of the person's first lead. */
  arrived: string;
  /** It has been submitted, so a day that cannot be is said. */
  checked: boolean;
  onChange: (day: string) => void;
}

export function hasHappened(day: string, today: string): boolean {
  return isDay(day) && day <= today;
}

/** The day of a delivery or a signing. One before the person arrived is questioned, and allowed. */
export function StageDayField(props: StageDayFieldProps): ReactNode {
  const { field, day, arrived, checked, onChange } = props;
  const t = useMessages(stageMessages);
  const { beforeArrival } = useMessages(detailMessages);
  const labels = useLabels();
  const today = useToday();
  const isEarly = isDay(day) && day < arrived;
  return (
    <InputField
      label={labels.work(field)}
      hint={isEarly ? beforeArrival(formatDay(arrived, labels.language)) : undefined}
      error={checked && !hasHappened(day, today) ? t.dayProblem : undefined}
      type="date"
      max={today}
      value={day}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
