import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface FiguresProps {
  items: [figure: string, label: string][];
  className: string;
}

/** Large figures, each over its label. */
export function Figures({ items, className }: FiguresProps): ReactNode {
  return (
    <dl className={clsx('grid gap-x-5 gap-y-7', className)}>
      {items.map(([figure, label]) => (
        <div key={label} className="flex min-w-0 flex-col-reverse justify-end gap-1.5">
          <dt className="text-sm text-muted lg:text-base">{label}</dt>
          <dd className="font-heading text-figure text-heading">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
