import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconTile } from '@/ui/icon';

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

interface Fact {
  icon: LucideIcon;
  label: string;
  text: string;
}

/** A row of short facts, leaving out those that are not filled in. */
export function Facts({ items }: { items: Fact[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-5 md:grid-cols-3">
      {items
        .filter(({ text }) => text)
        .map(({ icon, label, text }) => (
          <li key={label} className="flex items-start gap-4">
            <IconTile icon={icon} large />
            <p className="min-w-0 pt-1.5 text-sm xl:pt-0.5">
              {label}{' '}
              <span className="block text-lg/snug font-semibold tracking-tight text-heading xl:text-[1.375rem]">
                {text}
              </span>
            </p>
          </li>
        ))}
    </ul>
  );
}
