import { type ReactNode, useMemo } from 'react';
import { cellText } from '@/domain/import/cells';
import type { Layout } from '@/domain/import/columns';
import { TARGET_LABELS } from '@/domain/import/target-labels';
import { DEAL_TARGETS, ORIGIN_TARGETS, REPEATABLE, type Target } from '@/domain/import/targets';
import { Card } from '@/ui/card';
import { Checkbox, Select } from '@/ui/controls';
import { Field } from '@/ui/field';
import { useLanguage, useMessages } from '@/ui/language';
import { importMessages } from './messages';

function groupOf(target: Target): keyof typeof importMessages.groups | undefined {
  if (target === 'ignored') return undefined;
  if (DEAL_TARGETS.some((other) => other === target)) return 'deal';
  return target in ORIGIN_TARGETS ? 'origin' : 'lead';
}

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

  const optionsIn = (group: string | undefined): ReactNode =>
    (Object.keys(TARGET_LABELS) as Target[])
      .filter((id) => groupOf(id) === group)
      .map((id) => (
        <option key={id} value={id}>
          {TARGET_LABELS[id][language]}
        </option>
      ));
  const options = (
    <>
      <option value="">{t.unmatched}</option>
      {optionsIn(undefined)}
      {Object.entries(t.groups).map(([group, label]) => (
        <optgroup key={group} label={label}>
          {optionsIn(group)}
        </optgroup>
      ))}
    </>
  );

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
          if (!example && (!target || groupOf(target) !== 'lead')) return null;
          return (
            <Field
              key={column}
              label={
                <span className="block truncate">{titles[column] || t.column(column + 1)}</span>
              }
              hint={<span className="block truncate">{example || '—'}</span>}
              className="grid-cols-1"
            >
              {(control) => (
                <Select
                  {...control}
                  value={target ?? ''}
                  onChange={(event) => choose(column, (event.target.value as Target) || undefined)}
                >
                  {options}
                </Select>
              )}
            </Field>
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
