import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { LOCALES } from '@/domain/language';
import { type Cost, COST_COLUMNS, costEach } from '@/domain/results/costs';
import { originFigure } from '@/domain/results/figures';
import { names } from '@/domain/results/names';
import { type Group, MILESTONES, type Period, type Result } from '@/domain/results/results';
import { type Arrival, FAIRS_SOURCE, rowOfArrival } from '@/domain/results/spend';
import { useLanguage, useMessages } from '@/ui/language';
import { costMessages } from './cost-messages';
import { useMonthList } from './cost-notes';
import { FigureLink } from './figure-link';
import { messages as shared } from './messages';
import { messages } from './origin-messages';
import { useRowName } from './use-row-name';

export const COLUMNS = ['leads', ...MILESTONES] as const;

/** Where it is narrow, a row has a line for its name and one for its five figures, above its four costs. With costs, each cell then has its own label. */
export const LAYOUTS = {
  plain: {
    row: '@max-lg:grid @max-lg:grid-cols-20',
    name: '@max-lg:-mb-1.5 @max-lg:pt-2.5 @lg:py-2 @lg:pr-4',
    title: '@max-lg:sr-only',
    figure: 'col-span-4 text-center tabular-nums @lg:w-[12%] @lg:text-right',
  },
  costed: {
    row: '@max-4xl:grid @max-4xl:grid-cols-20 @max-4xl:has-[th]:pb-2.5',
    name: '@max-4xl:pt-2.5 @max-4xl:pb-1.5 @4xl:py-2 @4xl:pr-4',
    title: '@max-4xl:sr-only',
    figure: 'col-span-4 text-center tabular-nums @4xl:w-[7.5%] @4xl:text-right',
  },
};

function formatWait(minutes: number, locale: string): string {
  const [value, unit] =
    minutes < 60 ? [minutes, 'min'] : minutes < 2880 ? [minutes / 60, 'h'] : [minutes / 1440, 'd'];
  return `${value.toLocaleString(locale, { maximumFractionDigits: value < 10 ? 1 : 0 })} ${unit}`;
}

/** It stands in for the column's heading, which a narrow table with costs hides. */
function CellLabel({ children }: { children: string }): ReactNode {
  return (
    <span aria-hidden className="block text-xs font-normal text-muted @4xl:hidden">
      {children}
    </span>
  );
}

const COST_CELL =
  'whitespace-nowrap @4xl:pl-3 @4xl:text-right @max-4xl:bg-surface @max-4xl:px-3 @max-4xl:text-center';

interface CostCellsProps {
  result: Result;
  cost?: Cost;
  /** Given for the stand's row. It has all of a fair's spend but only some of its leads, so it is not divided here. */
  onByFair?: () => void;
}

function CostCells({ result, cost, onByFair }: CostCellsProps): ReactNode {
  const { columns, byFair } = useMessages(costMessages);
  const cells = COST_COLUMNS.map((column) => {
    const amount = costEach(cost?.amount, column === 'spend' ? 1 : result[column]);
    return (
      <td
        key={column}
        className={clsx(
          COST_CELL,
          'tabular-nums @max-4xl:py-1.5 @xl:col-span-5 @4xl:w-[10.5%]',
          onByFair ? 'col-span-7' : 'col-span-10',
          column === 'contract' && 'font-semibold',
          amount === undefined ? 'text-muted' : 'text-heading',
          cost?.amount === undefined && '@max-4xl:hidden',
        )}
      >
        <CellLabel>{columns[column]}</CellLabel>
        {amount === undefined ? '–' : `${cost?.isShare ? '≈ ' : ''}${formatMoney(amount)}`}
      </td>
    );
  });
  if (!onByFair) return cells;
  return (
    <>
      {cells[0]}
      <td colSpan={3} className={clsx(COST_CELL, 'col-span-13 content-center @xl:col-span-15')}>
        <button
          type="button"
          onClick={onByFair}
          className="min-h-10 cursor-pointer font-medium text-heading underline underline-offset-4 pointer-coarse:min-h-11"
        >
          {byFair}
        </button>
      </td>
    </>
  );
}

interface OriginRowProps {
  result: Result;
  group: Group;
  period: Period;
  /** The table has columns for costs, whether or not this row has any. */
  isCosted: boolean;
  cost?: Cost;
  onByFair: () => void;
}

export function OriginRow({
  result,
  group,
  period,
  isCosted,
  cost,
  onByFair,
}: OriginRowProps): ReactNode {
  const t = useMessages(costMessages);
  const { total } = useMessages(shared);
  const { columns, wait } = useMessages(messages);
  const { none } = useMessages(names);
  const locale = LOCALES[useLanguage()];
  const [nameOf, listMonths] = [useRowName(), useMonthList()];
  const { key, name, leads, minutes } = result;
  const layout = LAYOUTS[isCosted ? 'costed' : 'plain'];
  const cell = isCosted ? '@max-4xl:pb-1.5 @4xl:h-10' : 'h-10 content-center pointer-coarse:h-11';

  const isStand = group === 'source' && key === FAIRS_SOURCE && cost?.amount !== undefined;

  function listParts(unpaid: readonly Arrival[]): string {
    const kind = isStand ? 'event' : 'campaign';
    const named = new Map(unpaid.map((came) => [rowOfArrival(came, kind), came[kind]]));
    const all = [...named].map(
      ([part, written]) => nameOf({ kind, key: part, name: written }) || t.noCampaign,
    );
    const listed = all.length > 3 ? [...all.slice(0, 2), t.others(all.length - 2)] : all;
    return new Intl.ListFormat(locale).format(listed);
  }

  function warning({ amount, missing, unpaid }: Cost): string | undefined {
    if (amount === undefined) return t.notEntered;
    if (missing.length > 0 && key === null) return t.incomplete;
    if (unpaid) return t.lackingFor(listParts(unpaid), listMonths(missing));
    if (missing.length > 0) return t.lacking(listMonths(missing));
    return amount > 0 && leads === 0 ? t.noLead : undefined;
  }

  return (
    <tr className={clsx(layout.row, 'border-t', key === null && 'font-semibold')}>
      <th
        scope="row"
        className={clsx(
          'col-span-full text-left wrap-anywhere text-heading',
          layout.name,
          key !== null && 'font-medium',
        )}
      >
        {key === null ? total : nameOf({ kind: group, key, name }) || none[group]}
        {cost && (
          <span className="block text-xs font-normal text-warning-strong">{warning(cost)}</span>
        )}
      </th>
      {COLUMNS.map((column) => (
        <td key={column} className={clsx(layout.figure, 'text-heading', cell)}>
          {isCosted && <CellLabel>{columns[column]}</CellLabel>}
          <FigureLink
            figure={originFigure(column, result, group, period)}
            people={result[column]}
            className="pointer-coarse:min-w-11"
          />
        </td>
      ))}
      <td className={clsx(layout.figure, 'whitespace-nowrap', cell)}>
        {isCosted && <CellLabel>{wait}</CellLabel>}
        <span className="inline-block min-h-6 content-center pointer-coarse:min-h-11">
          {minutes === null ? '–' : formatWait(minutes, locale)}
        </span>
      </td>
      {isCosted && (
        <CostCells result={result} cost={cost} onByFair={isStand ? onByFair : undefined} />
      )}
    </tr>
  );
}
