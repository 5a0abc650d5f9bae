import type { ReactNode } from 'react';
import { dayKey, type Slot } from '@/domain/pipeline/agenda';
import type { InboxSearch } from '@/domain/pipeline/inbox-search';
import { useLabels } from '@/store/leads/use-labels';
import { useToday } from '@/store/use-today';
import { useMessages } from '@/ui/language';
import { dayName } from './day-name';
import { agendaMessages } from './messages';

interface DayPillsProps {
  slots: readonly Slot[];
  search: InboxSearch;
  onChange: (day: string | undefined) => void;
}

/** Jumps to one day of a fair. A fair that is over has its days here only while it is the filter. */
export function DayPills({ slots, search, onChange }: DayPillsProps): ReactNode {
  const t = useMessages(agendaMessages);
  const labels = useLabels();
  const today = useToday();
  const isChosen = (slot: Slot): boolean => [dayKey(slot), slot.day].includes(search.day ?? '-');
  const offered = slots.filter(
    (slot) => isChosen(slot) || (!slot.planned && (search.event || slot.date >= today)),
  );
  const days = [...new Map(offered.filter(dayKey).map((slot) => [dayKey(slot), slot])).values()];
  if (days.length === 0) return null;

  const labelOf = (slot: Slot): string => {
    if (slot.planned) return t.planned;
    const name = dayName(slot, labels);
    if (days.filter((other) => dayName(other, labels) === name).length < 2) return name;
    const { date, event } = slot;
    return date ? `${name}/${date.slice(0, 4)}` : `${name} · ${labels.value('event', event)}`;
  };
  const pill = (day: string | undefined, label: string, pressed: boolean): ReactNode => (
    <button
      key={day}
      type="button"
      aria-pressed={pressed}
      onClick={() => onChange(day)}
      className="min-h-11 shrink-0 rounded-full border bg-page px-4 text-sm font-semibold text-heading transition-colors hover:border-outline aria-pressed:border-brand-strong aria-pressed:bg-brand-soft aria-pressed:text-brand-strong pointer-fine:min-h-9"
    >
      {label}
    </button>
  );
  return (
    <div role="group" aria-label={t.days} className="-m-1 flex gap-1.5 overflow-x-auto p-1">
      {pill(undefined, t.allDays, !search.day)}
      {days
        .sort((a, b) => a.date.localeCompare(b.date))
        .map((slot) => pill(dayKey(slot), labelOf(slot), isChosen(slot)))}
    </div>
  );
}
