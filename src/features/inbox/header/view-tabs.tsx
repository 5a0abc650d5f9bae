import { type ReactNode, useMemo } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import type { View } from '@/domain/pipeline/inbox-search';
import { isInView } from '@/domain/pipeline/select-people';
import { useLabels } from '@/store/leads/use-labels';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import { usePainted } from '../use-painted';
import { useViewer } from '../use-shown';

const VIEWS = ['queue', 'board', undefined, 'agenda'] as const;

interface ViewTabsProps {
  people: readonly PersonSummary[];
  view: View | undefined;
  onChange: (view: View | undefined) => void;
}

export function ViewTabs({ people, view, onChange }: ViewTabsProps): ReactNode {
  const t = useMessages(listMessages);
  const labels = useLabels();
  const viewer = useViewer();
  const painted = usePainted();
  const waiting = useMemo(
    () => (painted ? people.filter((person) => isInView(person, 'queue', viewer)).length : 0),
    [painted, people, viewer],
  );
  return (
    <div
      role="group"
      aria-label={t.viewsLabel}
      className="flex rounded-xl border bg-page p-0.5 shadow-card max-md:order-last max-md:basis-full"
    >
      {VIEWS.map((value) => (
        <button
          key={value ?? ''}
          type="button"
          aria-pressed={value === view}
          onClick={() => onChange(value)}
          className="flex min-h-11 flex-auto items-center justify-center gap-1.5 rounded-[0.625rem] px-1.5 text-sm font-semibold whitespace-nowrap text-body transition-colors hover:text-heading aria-pressed:bg-brand-soft aria-pressed:text-brand-strong md:px-3.5 pointer-fine:min-h-9"
        >
          {t.views[value ?? 'all']}
          {value === 'queue' && waiting > 0 && (
            <>
              {' '}
              <span className="font-medium text-muted tabular-nums">{labels.count(waiting)}</span>
            </>
          )}
        </button>
      ))}
    </div>
  );
}
