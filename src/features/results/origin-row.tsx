import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatMoney } from '@/domain/formats/money';
import { LOCALES } from '@/domain/language';
import { type Cost, COST_COLUMNS, costEach } from '@/domain/results/costs';
import { originFigure } from '@/domain/results/figures';
import { names } from '@/domain/results/names';
import { type Group, MILESTONES, type Period, type Result } from '@/domain/results/results';
import { useLanguage, useMessages } from '@/ui/language';
import { costMessages } from './cost-messages';
import { useMonthList } from './cost-notes';
import { FigureLink } from './figure-link';
import { messages as shared } from './messages';
import { useRowName } from './use-row-name';

export const COLUMNS = ['leads', ...MILESTONES] as const;

/** Where it is narrow, a row has a line for its name and one for its five figures, above its four costs. */
export const LAYOUTS = {
  plain: {
    row: '@max-lg:grid @max-lg:grid-cols-20',
    name: '@max-lg:-mb-1.5 @max-lg:pt-2.5 @lg:py-2 @lg:pr-4',
    title: '@max-lg:sr-only',
    figure: 'col-span-4 text-center tabular-nums @lg:w-[12%] @lg:text-right',
  },
  costed: {
    row: '@max-4xl:grid @max-4xl:grid-cols-20 @max-4xl:not-in-[thead]:pb-2.5',
    name: '@max-4xl:-mb-1.5 @max-4xl:pt-2.5 @4xl:py-2 @4xl:pr-4',
    title: '@max-4xl:sr-only',
    figure: 'col-span-4 text-center tabular-nums @4xl:w-[7.5%] @4xl:text-right',
  },
};

function formatWait(minutes: number, locale: string): string {
  const [value, unit] =
    minutes < 60 ? [minutes, 'min'] : minutes < 2880 ? [minutes / 60, 'h'] : [minutes / 1440, 'd'];
  return `${value.toLocaleString(locale, { maximumFractionDigits: value < 10 ? 1 : 0 })} ${unit}`;
}

function CostCells({ result, cost }: { result: Result; cost?: Cost }): ReactNode {
  const { columns } = useMessages(costMessages);
  return COST_COLUMNS.map((column) => {
    const amount = costEach(cost?.amount, column === 'spend' ? 1 : result[column]);
    return (
      <td
        key={column}
        className={clsx(
          'col-span-10 whitespace-nowrap tabular-nums @xl:col-span-5 @4xl:w-[10.5%] @4xl:pl-3 @4xl:text-right',
          '@max-4xl:bg-surface @max-4xl:px-3 @max-4xl:py-1.5',
          column === 'contract' && 'font-semibold',
          amount === undefined ? 'text-muted' : 'text-heading',
          cost?.amount === undefined && '@max-4xl:hidden',
        )}
      >
        <span aria-hidden className="block text-xs font-normal text-muted @4xl:hidden">
          {columns[column]}
        </span>
        {amount === undefined ? '–' : `${cost?.isShare ? '≈ ' : ''}${formatMoney(amount)}`}
      </td>
    );
  });
}

interface OriginRowProps {
  result: Result;
  group: Group;
  period: Period;
  /** The table has columns for costs, whether or not this row has any. */
  isCosted: boolean;
  cost?: Cost;
}

export function OriginRow({ result, group, period, isCosted, cost }: OriginRowProps): ReactNode {
  const t = useMessages(costMessages);
  const { total } = useMessages(shared);
  const { none } = useMessages(names);
  const locale = LOCALES[useLanguage()];
  const [nameOf, listMonths] = [useRowName(), useMonthList()];
  const { key, name, leads, minutes } = result;
  const layout = LAYOUTS[isCosted ? 'costed' : 'plain'];

  function warning({ amount, missing }: Cost): string | undefined {
    if (amount === undefined) return t.notEntered;
    if (missing.length > 0) return key === null ? t.incomplete : t.lacking(listMonths(missing));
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
        <td
          key={column}
          className={clsx(layout.figure, 'h-10 content-center text-heading pointer-coarse:h-11')}
        >
          <FigureLink
            figure={originFigure(column, result, group, period)}
            people={result[column]}
            className="pointer-coarse:min-w-11"
          />
        </td>
      ))}
      <td className={clsx(layout.figure, 'content-center whitespace-nowrap')}>
        {minutes === null ? '–' : formatWait(minutes, locale)}
      </td>
      {isCosted && <CostCells result={result} cost={cost} />}
    </tr>
  );
}
