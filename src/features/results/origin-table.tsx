import { clsx } from 'clsx';
import { ChevronDown, Table2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Cost, COST_COLUMNS, type Costs } from '@/domain/results/costs';
import type { Group, Period, Result } from '@/domain/results/results';
import { campaigns } from '@/domain/site/content/campaigns';
import { notHidden } from '@/domain/site/content/site-fields';
import { useDocument } from '@/store/documents/use-document';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { costMessages } from './cost-messages';
import { CostNotes } from './cost-notes';
import { messages as shared } from './messages';
import { messages } from './origin-messages';
import { COLUMNS, LAYOUTS, OriginRow } from './origin-row';

const FIRST_ROWS = 8;
const NOBODY = { leads: 0, meeting: 0, cof: 0, contract: 0, minutes: null };

interface OriginTableProps {
  results: Result[];
  group: Group;
  period: Period;
  costs?: Costs;
  onByFair: () => void;
}

export function OriginTable({
  results,
  group,
  period,
  costs,
  onByFair,
}: OriginTableProps): ReactNode {
  const t = useMessages(messages);
  const words = useMessages(shared);
  const { columns: costColumns } = useMessages(costMessages);
  const labels = useLabels();
  const [expanded, setExpanded] = useState(false);
  const [total, ...counted] = results;
  // A campaign's page has its line before it has a lead, and so does whatever has cost something.
  const pages = notHidden(useDocument(campaigns).items).map(({ tag }) => String(tag));
  const spent = [...(costs?.rows ?? [])].flatMap(([key, { amount }]) => (amount ? key : []));
  const awaited = [...new Set([...spent, ...(group === 'campaign' ? pages : [])])]
    .filter((key) => !counted.some((result) => result.key === key))
    .map((key): Result => ({ key, name: costs?.rows.get(key)?.name, ...NOBODY }));
  const groups = [...counted, ...awaited];
  if (!total || (groups.length === 0 && !costs?.total.amount))
    return <EmptyState icon={Table2} title={t.empty} />;

  const hasRepeats = counted.reduce((sum, { leads }) => sum + leads, 0) > total.leads;
  const isCosted = costs?.total.amount !== undefined;
  const costOf = ({ key }: Result): Cost | undefined =>
    !isCosted ? undefined : key === null ? costs.total : costs.rows.get(key);
  // Money is never folded away.
  const shown = groups.filter((result, at) => expanded || at < FIRST_ROWS || costOf(result));
  const layout = LAYOUTS[isCosted ? 'costed' : 'plain'];
  const row = (result: Result): ReactNode => (
    <OriginRow
      key={result.owner_id ?? result.key}
      {...{ result, group, period, isCosted, onByFair }}
      cost={costOf(result)}
    />
  );

  return (
    <div className="@container grid grid-cols-1 gap-2">
      <table aria-label={t.title} className="w-full text-sm">
        <thead className={clsx('text-xs text-muted', isCosted && layout.title)}>
          <tr className={clsx(layout.row, '*:pb-2 *:font-medium *:whitespace-nowrap')}>
            <th scope="col" className={clsx('text-left', layout.title)}>
              {t.groups[group]}
            </th>
            {[...COLUMNS.map((column) => t.columns[column]), t.wait].map((name) => (
              <th key={name} scope="col" className={layout.figure}>
                {name}
              </th>
            ))}
            {isCosted &&
              COST_COLUMNS.map((column) => (
                <th key={column} scope="col" className={clsx('text-right', layout.title)}>
                  {costColumns[column]}
                </th>
              ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(row)}
          {shown.length < groups.length && (
            <tr className={clsx(layout.row, 'border-t')}>
              <td
                colSpan={COLUMNS.length + 2 + (isCosted ? COST_COLUMNS.length : 0)}
                className="col-span-full py-1 text-center"
              >
                <Button variant="ghost" icon={ChevronDown} onClick={() => setExpanded(true)}>
                  {words.more(labels.count(groups.length - shown.length))}
                </Button>
              </td>
            </tr>
          )}
        </tbody>
        <tfoot>{row(total)}</tfoot>
      </table>
      {costs && <CostNotes costs={costs} />}
      <p className="text-xs text-muted">
        {t.waitWhy} {hasRepeats && t.repeatsWhy}
      </p>
    </div>
  );
}
