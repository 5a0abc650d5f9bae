import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface PillsProps<Value> {
  label: string;
  options: { value: Value; label: string; count: string; icon?: LucideIcon }[];
  value: Value;
  onChange: (value: Value) => void;
}

function centre(pill: HTMLElement | null): void {
  const row = pill?.parentElement;
  if (row) row.scrollTo({ left: pill.offsetLeft - (row.clientWidth - pill.offsetWidth) / 2 });
}

/** One row of choices, which scrolls sideways on a phone. */
export function Pills<Value extends string | undefined>({
  label,
  options,
  value,
  onChange,
}: PillsProps<Value>): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      className="relative -m-1 flex gap-1.5 overflow-x-auto p-1 sm:flex-wrap"
    >
      {options.map(({ icon: Icon, ...option }) => (
        <button
          key={option.value ?? ''}
          type="button"
          ref={option.value === value ? centre : undefined}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
          className={clsx(
            'flex min-h-11 shrink-0 items-center gap-2 rounded-full border px-4 text-sm font-semibold transition-colors',
            option.value === value
              ? 'border-ink bg-ink text-on-ink'
              : 'bg-page text-heading hover:border-outline',
          )}
        >
          {Icon && <Icon aria-hidden className="size-4" />}
          {option.label}{' '}
          <span
            className={clsx(
              'font-medium tabular-nums',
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
