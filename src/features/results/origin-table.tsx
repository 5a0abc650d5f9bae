import { clsx } from 'clsx';
import { Table2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LOCALES } from '@/domain/language';
import { originFigure } from '@/domain/results/figures';
import { names } from '@/domain/results/names';
import { type Group, MILESTONES, type Period, type Result } from '@/domain/results/results';
import { campaigns } from '@/domain/site/content/campaigns';
import { notHidden } from '@/domain/site/content/site-fields';
import { useDocument } from '@/store/documents/use-document';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { FigureLink } from './figure-link';
import { messages as shared } from './messages';
import { messages } from './origin-messages';

const COLUMNS = ['leads', ...MILESTONES] as const;
const FIRST_ROWS = 8;
/** On a phone a row's name has a line to itself, above its figures. */
const ROW = 'max-sm:grid max-sm:grid-cols-5';
const FIGURE = 'text-center tabular-nums sm:w-[12%] sm:text-right';

function formatWait(minutes: number, locale: string): string {
  const [value, unit] =
    minutes < 60 ? [minutes, 'min'] : minutes < 2880 ? [minutes / 60, 'h'] : [minutes / 1440, 'd'];
  return `${value.toLocaleString(locale, { maximumFractionDigits: value < 10 ? 1 : 0 })} ${unit}`;
}

interface OriginTableProps {
  results: Result[];
  group: Group;
  period: Period;
}

export function OriginTable({ results, group, period }: OriginTableProps): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(shared);
  const { none } = useMessages(names);
  const labels = useLabels();
  const [expanded, setExpanded] = useState(false);
  const [total, ...counted] = results;
  // A campaign's page has its line before it has a lead.
  const awaited = notHidden(useDocument(campaigns).items)
    .filter(({ tag }) => group === 'campaign' && !counted.some(({ key }) => key === tag))
    .map(({ tag }): Result => ({
      key: String(tag),
      leads: 0,
      meeting: 0,
      cof: 0,
      contract: 0,
      minutes: null,
    }));
  const groups = [...counted, ...awaited];
  if (!total || groups.length === 0) return <EmptyState icon={Table2} title={t.empty} />;
  const hasRepeats = counted.reduce((sum, { leads }) => sum + leads, 0) > total.leads;
  const shown = expanded ? groups : groups.slice(0, FIRST_ROWS);

  const row = (result: Result): ReactNode => {
    const { key, owner_id, minutes } = result;
    const name = key === null ? words.total : labels.value(group, key) || none[group];
    return (
      <tr key={owner_id ?? key} className={clsx(ROW, 'border-t', key === null && 'font-semibold')}>
        <th
          scope="row"
          className={clsx(
            'col-span-full text-left wrap-anywhere text-heading max-sm:-mb-1.5 max-sm:pt-2.5 sm:py-2 sm:pr-4',
            key !== null && 'font-medium',
          )}
        >
          {name}
        </th>
        {COLUMNS.map((column) => (
          <td key={column} className={clsx(FIGURE, 'content-center text-heading sm:h-10')}>
            <FigureLink
              figure={originFigure(column, result, group, period)}
              people={result[column]}
              className="pointer-coarse:min-w-11"
            />
          </td>
        ))}
        <td className={clsx(FIGURE, 'content-center whitespace-nowrap')}>
          {minutes === null ? '–' : formatWait(minutes, LOCALES[labels.language])}
        </td>
      </tr>
    );
  };

  return (
    <div className="grid grid-cols-1 gap-2">
      <table aria-label={t.title} className="w-full text-sm">
        <thead className="text-xs text-muted">
          <tr className={clsx(ROW, '*:pb-2 *:font-medium')}>
            <th scope="col" className="text-left max-sm:sr-only">
              {t.groups[group]}
            </th>
            {[...COLUMNS.map((column) => t.columns[column]), t.wait].map((name) => (
              <th key={name} scope="col" className={clsx(FIGURE, 'whitespace-nowrap')}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{shown.map(row)}</tbody>
        <tfoot>{row(total)}</tfoot>
      </table>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="flex-1 basis-64 text-xs text-muted">
          {t.waitWhy} {hasRepeats && t.repeatsWhy}
        </p>
        {shown.length < groups.length && (
          <Button variant="secondary" onClick={() => setExpanded(true)}>
            {words.more(labels.count(groups.length - shown.length))}
          </Button>
        )}
      </div>
    </div>
  );
}
