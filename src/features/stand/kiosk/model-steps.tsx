import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { heroes } from '@/domain/documents/heroes';
import { type FranchiseModel, models } from '@/domain/documents/models';
import { formatMoney } from '@/domain/money';
import { useDocument } from '@/store/use-document';
import { useParts } from '../parts';

function Step({ model, rank }: { model: FranchiseModel; rank: number }): ReactNode {
  const { Picture } = useParts();
  const { imageSrc } = useDocument(heroes[model.id]);
  return (
    <li
      style={{ height: `${55 + rank * 15}%`, animationDelay: `${rank * 0.12}s` }}
      className={clsx(
        'flex min-w-0 flex-1 animate-rise flex-col overflow-hidden rounded-[1.4em] bg-linear-to-b to-ink-raised/40 ring-1 ring-white/15 ring-inset',
        model.highlight ? 'from-accent/45' : 'from-brand/40',
      )}
    >
      <Picture src={imageSrc} className="aspect-5/4 min-h-0 w-full object-cover" />
      <div className="mt-auto p-[0.9em] pt-0 max-sm:px-[0.4em]">
        <p className="font-heading text-[1.5em] leading-tight font-bold">{model.name}</p>
        <p className="text-[1.05em] font-semibold text-brand-bright">
          {formatMoney(model.investment)}
        </p>
      </div>
    </li>
  );
}

/** The four models as a staircase, from the smallest investment to the largest. */
export function ModelSteps(): ReactNode {
  const items = useDocument(models).items.toSorted((a, b) => a.investment - b.investment);
  return (
    <ul
      aria-label="Modelos de franquia e investimento inicial"
      className="flex h-full min-h-[18em] items-end gap-[0.7em]"
    >
      {items.map((model, rank) => (
        <Step key={model.id} model={model} rank={rank} />
      ))}
    </ul>
  );
}
