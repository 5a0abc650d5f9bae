import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { addDays } from '@/domain/formats/time';
import type { Messages } from '@/domain/language';
import { formatSpan, type Span, spanAround, type Unit } from '@/domain/results/periods';
import type { ResultsSearch } from '@/domain/results/results-search';
import { useToday } from '@/store/use-today';
import { IconButton } from '@/ui/button';
import { useLanguage, useMessages } from '@/ui/language';

const messages = {
  unit: { pt: 'Semana ou mês', en: 'Week or month' },
  week: {
    name: { pt: 'Semana', en: 'Week' },
    earlier: { pt: 'Semana anterior', en: 'Previous week' },
    later: { pt: 'Semana seguinte', en: 'Next week' },
  },
  month: {
    name: { pt: 'Mês', en: 'Month' },
    earlier: { pt: 'Mês anterior', en: 'Previous month' },
    later: { pt: 'Mês seguinte', en: 'Next month' },
  },
} satisfies Messages;

interface PeriodPickerProps {
  unit: Unit;
  span: Span;
  onSearch: (change: ResultsSearch) => void;
}

export function PeriodPicker({ unit, span, onSearch }: PeriodPickerProps): ReactNode {
  const t = useMessages(messages);
  const language = useLanguage();
  const today = useToday();
  // The current period has no day in its address, so that a bookmark of it stays current.
  const show = (day: string, chosen: Unit): void =>
    onSearch({
      unit: chosen === 'week' ? chosen : undefined,
      day: spanAround(day, chosen).to < today ? day : undefined,
    });

  return (
    <div className="flex flex-wrap gap-2 max-sm:w-[calc(100vw-2rem)] max-sm:*:grow">
      <div role="group" aria-label={t.unit} className="flex rounded-xl border bg-page">
        {(['week', 'month'] as const).map((one) => (
          <button
            key={one}
            type="button"
            aria-pressed={one === unit}
            onClick={() => show(span.to < today ? span.to : today, one)}
            className="min-h-11 grow rounded-[0.6875rem] px-4 text-sm font-semibold text-body aria-pressed:bg-brand-soft aria-pressed:text-brand-strong"
          >
            {t[one].name}
          </button>
        ))}
      </div>
      <div className="flex items-center rounded-xl border bg-page">
        <IconButton
          label={t[unit].earlier}
          icon={ChevronLeft}
          onClick={() => show(addDays(span.from, -1), unit)}
        />
        <p
          aria-live="polite"
          className="min-w-44 grow text-center text-sm font-semibold text-heading first-letter:uppercase"
        >
          {formatSpan(span, language)}
        </p>
        <IconButton
          label={t[unit].later}
          icon={ChevronRight}
          disabled={span.to >= today}
          onClick={() => show(addDays(span.to, 1), unit)}
        />
      </div>
    </div>
  );
}
