import { type KeyboardEvent, type ReactNode, useId, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useMessages } from '@/ui/language';
import { UrgencyHeading } from '../list/urgency-heading';
import { type ListProps, useRowProps } from '../list/use-row-props';
import { useWindowRows } from '../list/use-window-rows';
import { listMessages } from '../messages';
import { COLUMNS } from './columns';
import { TableHead } from './table-head';
import { TableRow } from './table-row';

/** How many people each key moves by. */
const STEPS = new Map(
  Object.entries({
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: 15,
    PageUp: -15,
    End: Infinity,
    Home: -Infinity,
  }),
);

export function PeopleTable(props: ListProps): ReactNode {
  const { shown, search, selection } = props;
  const { people, rows } = shown;
  const t = useMessages(listMessages);
  const hint = useId();
  const propsOf = useRowProps(props);
  const holder = useRef<HTMLTableSectionElement>(null);
  const [focusedId, setFocusedId] = useState<string>();
  const indexOf = (id: string | undefined): number =>
    rows.findIndex((row) => 'id' in row && row.id === id);
  const current = useMemo(
    () => (focusedId && people.find(({ id }) => id === focusedId)) || people[0],
    [people, focusedId],
  );
  const [isTouch] = useState(() => matchMedia('(pointer: coarse)').matches);
  const { height, drawn, reveal } = useWindowRows({
    holder,
    rows,
    heights: { person: isTouch ? 2.875 : 2.25, heading: 2 },
    openId: search.lead,
    kept: indexOf(current?.id),
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (!current || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key.toLowerCase() === 'x') selection.toggle(current.id, event.shiftKey);
    const step = STEPS.get(event.key);
    if (!step) return;
    event.preventDefault();
    const { id } =
      people[Math.max(0, Math.min(people.indexOf(current) + step, people.length - 1))] ?? current;
    flushSync(() => setFocusedId(id));
    document.getElementById(`lead-${id}`)?.focus({ preventScroll: true });
    reveal(indexOf(id));
  }

  return (
    <>
      <p id={hint} hidden>
        {t.keys}
      </p>
      <table
        aria-label={t.title}
        aria-describedby={hint}
        aria-rowcount={rows.length + 1}
        className="block"
      >
        <TableHead {...props} />
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- The keys come from its buttons. */}
        <tbody ref={holder} onKeyDown={onKeyDown} className="relative block" style={{ height }}>
          {drawn.map(({ row, index, key, style }) =>
            'id' in row ? (
              <TableRow
                key={key}
                aria-rowindex={index + 2}
                style={style}
                row={propsOf(row)}
                isTabStop={row.id === current?.id}
                onFocus={() => setFocusedId(row.id)}
              />
            ) : (
              <tr
                key={key}
                aria-rowindex={index + 2}
                style={style}
                className="absolute inset-x-0 grid"
              >
                <td colSpan={COLUMNS.length + 2}>
                  {'urgency' in row && <UrgencyHeading {...row} />}
                </td>
              </tr>
            ),
          )}
        </tbody>
      </table>
    </>
  );
}
