import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { AskedSlot } from '@/domain/capture/slots';
import type { Setback } from './setback';

/** The day and time that a booking asked for: bold while it stands, and struck out once the slot is gone. */
export function SlotLabel({
  slot,
  setback,
  className,
}: {
  slot?: AskedSlot;
  setback?: Setback;
  className?: string;
}): ReactNode {
  if (!slot || setback === 'ended') return null;
  return (
    <p
      className={clsx(
        'text-balance',
        setback ? 'text-muted' : 'font-semibold text-heading',
        setback === 'gone' && 'line-through',
        className,
      )}
    >
      {slot.label}
    </p>
  );
}
