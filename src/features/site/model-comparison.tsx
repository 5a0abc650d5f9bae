import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { longestWord } from '@/domain/formats/words';
import { type FranchiseModel, modelPath, models } from '@/domain/site/content/models';
import { notHidden } from '@/domain/site/content/site-fields';
import { kioskWording, modelWording } from '@/domain/site/content/wording';
import { paybackRange, revenueRange, shortMoney } from '@/domain/site/figures';
import { useDocument } from '@/store/documents/use-document';
import { ICONS } from '@/ui/icon';
import { EstimateNote } from './parts/marks';

const ROWS: [label: keyof typeof modelWording.fields, value: (model: FranchiseModel) => string][] =
  [
    ['investment', (model) => formatMoney(model.investment)],
    ['revenue', (model) => revenueRange(model, shortMoney)],
    ['payback', paybackRange],
    ['place', (model) => model.place],
    ['team', (model) => model.team],
    ['royalties', (model) => model.royalties],
    ['advertisingFee', (model) => model.advertisingFee],
  ];

/** More than this do not fit side by side on a phone. */
const MOST_COLUMNS = 4;

/** On a phone each row's label takes a line of its own, so the models stay side by side. */
const ROW =
  'grid grid-cols-[repeat(var(--models),minmax(0,1fr))] md:grid-cols-[minmax(0,1.15fr)_repeat(var(--models),minmax(0,1fr))]';

interface ModelComparisonProps {
  current?: string;
  /** Drawn at the foot of each model's column. Stand mode gives one, and so has no link out of it. */
  action?: (model: FranchiseModel) => ReactNode;
}

function Table({
  items,
  current,
  action,
  className,
}: ModelComparisonProps & { items: FranchiseModel[]; className?: string }): ReactNode {
  const t = useDocument(modelWording);
  const { choice } = useDocument(kioskWording);
  const narrow = items.length > MOST_COLUMNS;
  const longNames = items.some(({ name }) => longestWord(name) > 8);
  const cell = clsx('px-1 py-3 text-center', narrow ? 'md:px-1.5' : 'md:px-3 md:py-4');
  const tint = (model: FranchiseModel): string | false =>
    (current ? model.id === current : model.highlight) && 'bg-brand-soft';
  return (
    <table
      aria-label="Comparação dos modelos"
      style={{ '--models': items.length } as CSSProperties}
      className={clsx(
        'block overflow-hidden rounded-3xl border bg-page text-xs text-body sm:text-sm',
        !narrow && 'lg:text-base',
        className,
      )}
    >
      <thead className="block bg-ink on-ink">
        <tr className={ROW}>
          <th
            scope="col"
            className="self-center px-6 text-left font-medium text-muted max-md:sr-only"
          >
            {t.model}
          </th>
          {items.map((model) => {
            const Icon = ICONS[model.icon];
            return (
              <th
                key={model.id}
                scope="col"
                className={clsx(
                  'relative flex items-center justify-center gap-x-2 gap-y-1 px-1 py-4 font-bold tracking-tight wrap-anywhere hyphens-auto text-heading max-md:flex-col max-md:justify-start',
                  longNames ? 'text-xs/5 sm:text-base' : 'text-base md:text-xl',
                  narrow ? 'flex-col justify-start' : 'md:py-6',
                  tint(model),
                )}
              >
                <Icon aria-hidden className="size-5 shrink-0 text-brand-strong" />
                {action || model.id === current ? (
                  model.name
                ) : (
                  <Link
                    to={modelPath(model)}
                    className="underline decoration-brand-strong decoration-1 underline-offset-4 after:absolute after:inset-0 hover:decoration-2"
                  >
                    {model.name}
                  </Link>
                )}
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody className="block">
        {ROWS.map(([label, value], index) => (
          <tr key={label} className={clsx(ROW, 'border-t')}>
            <th
              scope="row"
              className="self-center font-medium text-muted max-md:col-span-full max-md:bg-surface max-md:py-1.5 md:py-2 md:pl-6 md:text-left"
            >
              {t[label]}
            </th>
            {items.map((model) => (
              <td
                key={model.id}
                className={clsx(
                  cell,
                  'content-center text-heading',
                  index === 0 && ['font-bold', narrow ? 'text-base' : 'lg:text-xl'],
                  tint(model),
                )}
              >
                {value(model)}
              </td>
            ))}
          </tr>
        ))}
        {action && (
          <tr className={clsx(ROW, 'border-t')}>
            <th
              scope="row"
              className="self-center pl-6 text-left font-medium text-muted max-md:sr-only"
            >
              {choice}
            </th>
            {items.map((model) => (
              <td key={model.id} className={clsx(cell, tint(model))}>
                {action(model)}
              </td>
            ))}
          </tr>
        )}
      </tbody>
    </table>
  );
}

export function ModelComparison(props: ModelComparisonProps): ReactNode {
  const items = notHidden(useDocument(models).items);
  const half = Math.ceil(items.length / 2);
  const split = items.length > MOST_COLUMNS;
  return (
    <div>
      <Table {...props} items={items} className={clsx(split && 'max-lg:hidden')} />
      {split && (
        <div className="grid grid-cols-1 gap-4 lg:hidden">
          <Table {...props} items={items.slice(0, half)} />
          <Table {...props} items={items.slice(half)} />
        </div>
      )}
      <EstimateNote className="mt-4" />
    </div>
  );
}
