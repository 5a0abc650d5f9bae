import { type ReactNode, useMemo } from 'react';
import { cellText } from '@/domain/import/cells';
import type { Layout } from '@/domain/import/columns';
import { TARGET_LABELS } from '@/domain/import/target-labels';
import { REPEATABLE, type Target } from '@/domain/import/targets';
import { Card } from '@/ui/card';
import { Checkbox } from '@/ui/controls';
import { SelectField } from '@/ui/labelled-controls';
import { useLanguage, useMessages } from '@/ui/language';
import { importMessages } from './messages';

interface ColumnsCardProps {
  rows: string[][];
  layout: Layout;
  keepRest: boolean;
  onLayout: (layout: Layout) => void;
  onKeepRest: (keep: boolean) => void;
}

export function ColumnsCard({
  rows,
  layout,
  keepRest,
  onLayout,
  onKeepRest,
}: ColumnsCardProps): ReactNode {
  const t = useMessages(importMessages);
  const language = useLanguage();
  const { firstRow, titles, targets } = layout;
  const examples = useMemo(() => {
    const people = rows.slice(firstRow);
    return Array.from({ length: targets.length }, (_, at) =>
      cellText(people.find((row) => row[at])?.[at]),
    );
  }, [rows, firstRow, targets.length]);

  const options = Object.entries(TARGET_LABELS).map(([id, label]) => ({
    id: id as Target,
    name: label[language],
  }));

  function choose(column: number, target: Target | undefined): void {
    const others = targets.map((held) =>
      held === target && held && !REPEATABLE.includes(held) ? undefined : held,
    );
    onLayout({ ...layout, targets: others.with(column, target) });
  }

  return (
    <Card title={t.columns} description={t.columnsHint} className="@container">
      <div className="grid grid-cols-1 gap-4 @sm:grid-cols-2">
        {targets.map((target, column) => {
          const example = examples[column];
          // Exports have dozens of empty columns.
          if (!example && !target) return null;
          return (
            <SelectField
              key={column}
              label={
                <span className="block truncate">{titles[column] || t.column(column + 1)}</span>
              }
              hint={<span className="block truncate">{example || '—'}</span>}
              options={[{ id: '', name: t.unmatched }, ...options]}
              value={target ?? ''}
              onChoose={(id) => choose(column, id || undefined)}
              className="grid-cols-1"
            />
          );
        })}
      </div>
      {targets.includes(undefined) && (
        <Checkbox
          label={t.keepRest}
          checked={keepRest}
          className="mt-3"
          onChange={({ target }) => onKeepRest(target.checked)}
        />
      )}
    </Card>
  );
}
