import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatDay } from '@/domain/formats/time';
import type { Tally } from '@/domain/results/tallies';
import { useLabels } from '@/store/leads/use-labels';

export interface Bar {
  label: string;
  count: number;
  /** Draws the bar in grey, for a row such as "other" or "lost". */
  aside?: boolean;
}

function share(count: number, of: number): string {
  return `${Math.round((count / Math.max(of, 1)) * 100)}%`;
}

/** Labelled bars. The figures are text, so the bars themselves are decoration. */
export function Bars({ bars, total }: { bars: Bar[]; total: number }): ReactNode {
  const labels = useLabels();
  const most = Math.max(...bars.map(({ count }) => count));
  return (
    <ul className="grid grid-cols-1 gap-3 text-sm">
      {bars.map(({ label, count, aside }, at) => (
        <li key={at}>
          <div className="flex gap-2 tabular-nums">
            <span className="mr-auto truncate">{label}</span>{' '}
            <span className="font-semibold text-heading">{labels.count(count)}</span>{' '}
            <span className="w-11 shrink-0 text-right whitespace-nowrap text-muted">
              {share(count, total)}
            </span>
          </div>
          <div className="mt-1.5 h-2 rounded-full bg-surface">
            <div
              className={clsx(
                'h-full rounded-full',
                aside ? 'bg-outline' : 'bg-brand',
                count && 'min-w-2',
              )}
              style={{ width: share(count, most) }}
            />
          </div>
        </li>
      ))}
    </ul>
  );
}

/** One column a day, with a date under each week. */
export function DayColumns({ days }: { days: Tally }): ReactNode {
  const labels = useLabels();
  const most = Math.max(...days.map(([, count]) => count));
  const peak = days.findLastIndex(([, count]) => count === most);
  return (
    <ol className="mx-2 mt-10 mb-6 flex h-36 gap-0.5 border-b sm:gap-1.5">
      {days.map(([day, count], at) => {
        const date = formatDay(day, labels.language);
        const text = `${date}: ${labels.count(count)}`;
        return (
          <li
            key={day}
            title={text}
            className="relative flex min-w-0 flex-1 items-end justify-center"
          >
            <span className="sr-only">{text}</span>
            <div
              aria-hidden
              className={clsx(
                'flex w-full justify-center rounded-t bg-brand',
                count && 'min-h-0.5',
              )}
              style={{ height: share(count, most) }}
            >
              <span
                className={clsx(
                  '-mt-5 text-xs font-semibold text-heading tabular-nums',
                  at !== peak && (most < 1000 ? 'max-md:hidden' : 'hidden'),
                )}
              >
                {count > 0 && labels.count(count)}
              </span>
            </div>
            {(days.length - 1 - at) % 7 === 0 && (
              <span
                aria-hidden
                className="absolute top-full mt-1.5 text-xs text-muted tabular-nums"
              >
                {date.slice(0, 5)}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
