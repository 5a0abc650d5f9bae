import { type ReactNode, useMemo } from 'react';
import { fieldLabel } from '@/domain/leads/labels';
import { Card } from '@/ui/card';
import { Checkbox, Select } from '@/ui/controls';
import { Field } from '@/ui/field';
import { useLanguage, useMessages } from '@/ui/language';
import { cellText } from './cells';
import { type Layout, REPEATABLE, type Target } from './columns';
import { importMessages } from './messages';

const OFFERED: Target[] = [
  'name',
  'lastName',
  'phone',
  'areaCode',
  'email',
  'city',
  'state',
  'occupation',
  'date',
  'consent',
  'note',
  'id',
];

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
                  onChange={(event) =>
                    choose(
                      column,
                      OFFERED.find((other) => other === event.target.value),
                    )
                  }
                >
                  <option value="">{t.unmatched}</option>
                  {OFFERED.map((option) => (
                    <option key={option} value={option}>
                      {t.targets[option as keyof typeof t.targets] ?? fieldLabel(option, language)}
                    </option>
                  ))}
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
