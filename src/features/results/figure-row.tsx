import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Figure } from '@/domain/results/figures';
import { names } from '@/domain/results/names';
import { useMessages } from '@/ui/language';
import { FigureLink } from './figure-link';

interface FigureRowProps {
  figures: { figure: Figure; people: number }[];
  className?: string;
}

/** A few figures side by side, each under its name. */
export function FigureRow({ figures, className }: FigureRowProps): ReactNode {
  const { measures } = useMessages(names);
  return (
    <dl className={clsx('grid gap-x-4 gap-y-3', className)}>
      {figures.map(({ figure, people }) => (
        <div key={figure.measure} className="grid content-between">
          <dt className="text-xs font-medium text-muted sm:text-sm">{measures[figure.measure]}</dt>
          <dd className="font-heading text-2xl font-bold tracking-tight text-heading">
            <FigureLink figure={figure} people={people} className="pointer-coarse:min-w-11" />
          </dd>
        </div>
      ))}
    </dl>
  );
}
