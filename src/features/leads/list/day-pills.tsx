import type { ReactNode } from 'react';
import { useMessages } from '@/ui/language';
import type { Slot } from '../agenda';
import { useLabels } from '../use-labels';
import { listMessages } from './messages';
import { Pills } from './pills';

interface DayPillsProps {
  slots: readonly Slot[];
  day: string | undefined;
  onChange: (day: string | undefined) => void;
}

export function DayPills({ slots, day, onChange }: DayPillsProps): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const days = new Set([undefined, ...slots.map((slot) => slot.day || undefined), day]);
  const options = [...days].map((value) => ({
    value,
    label: value ? labels.value('preferred_day', value) : t.allDays,
    count: labels.count(
      slots.reduce(
        (sum, slot) => (!value || slot.day === value ? sum + slot.leads.length : sum),
        0,
      ),
    ),
  }));
  return <Pills label={t.days} options={options} value={day} onChange={onChange} />;
}
