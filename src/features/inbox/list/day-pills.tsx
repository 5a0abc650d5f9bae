import type { ReactNode } from 'react';
import { dayKey, type Slot } from '@/domain/pipeline/agenda';
import { useLabels } from '@/store/leads/use-labels';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import { dayName } from './day-name';
import { Pills } from './pills';

interface DayPillsProps {
  slots: readonly Slot[];
  day: string | undefined;
  onChange: (day: string | undefined) => void;
}

export function DayPills({ slots, day, onChange }: DayPillsProps): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const actionsFirst = slots.toSorted((a, b) => Number(!a.actions) - Number(!b.actions));
  const days = new Map(actionsFirst.filter(dayKey).map((slot) => [dayKey(slot), slot]));
  const labelOf = (slot: Slot): string => {
    const { actions, date, event } = slot;
    if (actions) return t.nextActions;
    const name = dayName(slot, labels);
    const namesakes = [...days.values()].filter(
      (other) => !other.actions && dayName(other, labels) === name,
    );
    if (namesakes.length < 2) return name;
    return date ? `${name}/${date.slice(0, 4)}` : `${name} · ${labels.value('event', event)}`;
  };
  const count = (among: readonly Slot[]): string =>
    labels.count(among.reduce((sum, slot) => sum + slot.people.length, 0));
  const options = [
    // Someone with a booking and a next action is listed twice, so a sum would contradict the list's total.
    { value: undefined, label: t.allDays, count: '' },
    ...[...days].map(([value, slot]) => ({
      value,
      label: labelOf(slot),
      count: count(slots.filter((other) => dayKey(other) === value)),
    })),
  ];
  return <Pills label={t.days} options={options} value={day} onChange={onChange} />;
}
