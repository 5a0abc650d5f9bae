import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { type FranchiseModel, type ModelId, models } from '@/domain/content/models';
import { paybackRange, revenueRange, shortMoney } from '@/domain/figures';
import { formatMoney } from '@/domain/money';
import { useDocument } from '@/store/documents/use-document';
import { ICONS } from '@/ui/icon';
import { EstimateNote } from './parts/marks';

const ROWS: [label: string, value: (model: FranchiseModel) => string][] = [
  ['Investimento inicial', (model) => formatMoney(model.investment)],
  ['Faturamento médio mensal', (model) => revenueRange(model, shortMoney)],
  ['Prazo de retorno', paybackRange],
  ['Onde funciona', (model) => model.place],
  ['Equipe', (model) => model.team],
  ['Royalties', (model) => model.royalties],
  ['Taxa de publicidade', (model) => model.advertisingFee],
];

/** On a phone each row's label takes a line of its own, so all four models stay side by side. */
const ROW = 'grid grid-cols-4 md:grid-cols-[minmax(0,1.15fr)_repeat(4,minmax(0,1fr))]';
const CELL = 'px-1 py-3 text-center md:px-3 md:py-4';

interface ModelComparisonProps {
  current?: ModelId;
  /** Drawn at the foot of each model's column. */
  action?: (model: FranchiseModel) => ReactNode;
}

/** The four models side by side. It has no links, so that stand mode can show it too. */
export function ModelComparison({ current, action }: ModelComparisonProps): ReactNode {
  const { items } = useDocument(models);
  const tint = (model: FranchiseModel): string | false =>
    (current ? model.id === current : model.highlight) && 'bg-brand-soft';
  return (
    <div>
      <table
        aria-label="Comparação dos modelos"
        className="block overflow-hidden rounded-3xl border bg-page text-xs text-body sm:text-sm lg:text-base"
      >
        <thead className="block bg-ink on-ink">
          <tr className={ROW}>
            <th
              scope="col"
              className="self-center px-6 text-left font-medium text-muted max-md:sr-only"
            >
              Modelo
            </th>
            {items.map((model) => {
              const Icon = ICONS[model.icon];
              return (
                <th
                  key={model.id}
                  scope="col"
                  className={clsx(
                    'flex items-center justify-center gap-x-2 gap-y-1 px-1 py-4 text-base font-bold tracking-tight wrap-anywhere text-heading max-md:flex-col md:py-6 md:text-xl',
                    tint(model),
                  )}
                >
                  <Icon aria-hidden className="size-5 shrink-0 text-brand-strong" />
                  {model.name}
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
                {label}
              </th>
              {items.map((model) => (
                <td
                  key={model.id}
                  className={clsx(
                    CELL,
                    'content-center text-heading',
                    index === 0 && 'font-bold lg:text-xl',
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
                Sua escolha
              </th>
              {items.map((model) => (
                <td key={model.id} className={clsx(CELL, tint(model))}>
                  {action(model)}
                </td>
              ))}
            </tr>
          )}
        </tbody>
      </table>
      <EstimateNote className="mt-4" />
    </div>
  );
}
