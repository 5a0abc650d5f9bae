import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Setback } from './setback';

/** The day and time that a booking asked for: bold while it stands, and struck out once the slot is gone. */
export function SlotLabel({
  label,
  setback,
  className,
}: {
  label?: ReactNode;
  setback?: Setback;
  className?: string;
}): ReactNode {
  if (!label || setback === 'ended') return null;
  return (
    <p
      className={clsx(
        'text-balance',
        setback ? 'text-muted' : 'font-semibold text-heading',
        setback === 'gone' && 'line-through',
        className,
      )}
    >
      {label}
    </p>
  );
}
