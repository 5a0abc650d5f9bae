import { clsx } from 'clsx';
import { type ReactNode, useLayoutEffect, useRef } from 'react';

interface PillsProps<Value> {
  label: string;
  options: { value: Value; label: string; count: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One row of choices, which scrolls sideways on a phone. */
export function Pills<Value extends string | undefined>({
  label,
  options,
  value,
  onChange,
}: PillsProps<Value>): ReactNode {
  const chosen = useRef<HTMLButtonElement>(null);
  // The counts come a moment after the labels, and push the chosen one along.
  const counted = options.some(({ count }) => count);
  useLayoutEffect(() => {
    const [pill, row] = [chosen.current, chosen.current?.parentElement];
    if (pill && row) row.scrollLeft = pill.offsetLeft - (row.clientWidth - pill.offsetWidth) / 2;
  }, [value, counted]);
  return (
    <div
      role="group"
      aria-label={label}
      className="relative -m-1 flex gap-1.5 overflow-x-auto p-1 sm:flex-wrap"
    >
      {options.map((option) => (
        <button
          key={option.value ?? ''}
          type="button"
          ref={option.value === value ? chosen : undefined}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className={clsx(
            'flex min-h-11 shrink-0 items-center gap-2 rounded-full border px-4 text-sm font-semibold transition-colors',
            option.value === value
              ? 'border-ink bg-ink text-on-ink'
              : 'bg-page text-heading hover:border-outline',
          )}
        >
          {option.label}{' '}
          <span
            className={clsx(
              'font-medium tabular-nums empty:hidden',
              option.value === value ? 'text-on-ink-muted' : 'text-muted',
            )}
          >
            {option.count}
          </span>
        </button>
      ))}
    </div>
  );
}
