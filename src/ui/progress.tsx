import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** `value` is from 0 to 1. With none, it only shows that work is under way. */
export function Progress({ className, ...props }: ComponentProps<'progress'>): ReactNode {
  return (
    <progress
      className={clsx(
        'block h-2 w-full appearance-none overflow-hidden rounded-full bg-line indeterminate:animate-pulse [&::-moz-progress-bar]:bg-brand-strong [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-brand-strong',
        className,
      )}
      {...props}
    />
  );
}
