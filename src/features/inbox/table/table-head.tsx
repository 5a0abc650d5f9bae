import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InboxSearch, Sort } from '@/domain/pipeline/inbox-search';
import { useMessages } from '@/ui/language';
import { SelectAll } from '../list/select-all';
import type { ListProps } from '../list/use-row-props';
import { listMessages } from '../messages';
import { COLUMNS, NAME_COLUMN } from './columns';

/** Values start from the largest, and with no sort the newest are first. */
function directionOf(
  column: Sort,
  { sort, reverse }: InboxSearch,
): 'ascending' | 'descending' | undefined {
  if (!sort) return column === 'oldest' ? 'descending' : undefined;
  if (sort !== column) return undefined;
  return Boolean(reverse) === (column === 'value') ? 'ascending' : 'descending';
}

/** A second click turns the order round. */
function afterClick(column: Sort, { sort, reverse }: InboxSearch): InboxSearch {
  if (column === 'oldest') return { sort: sort ? undefined : column, reverse: undefined };
  return { sort: column, reverse: (sort === column && !reverse) || undefined };
}

export function TableHead({ shown, search, selection, onSearch }: ListProps): ReactNode {
  const t = useMessages(listMessages);
  // The queue has an order of its own.
  const sortable = search.view !== 'queue';
  return (
    <thead className="sticky top-18 z-10 block bg-page shadow-[0_1px_0_var(--line)] short:static">
      <tr aria-rowindex={1} className="flex h-11 pr-2 pointer-fine:h-9">
        <th className="flex">
          <SelectAll people={shown.people} selection={selection} />
        </th>
        {[{ sort: 'name' as const, className: NAME_COLUMN }, ...COLUMNS].map(
          ({ sort, className }) => {
            const direction = sortable ? directionOf(sort, search) : undefined;
            const Arrow = direction === 'ascending' ? ArrowUp : ArrowDown;
            return (
              <th
                key={sort}
                scope="col"
                aria-sort={direction}
                className={clsx(
                  'flex items-center px-2 text-xs font-semibold text-muted',
                  className,
                )}
              >
                {sortable ? (
                  <button
                    type="button"
                    data-repeats
                    onClick={() => onSearch(afterClick(sort, search))}
                    className={clsx(
                      '-mx-2 flex h-full items-center gap-1 px-2 whitespace-nowrap -outline-offset-2 hover:text-heading',
                      direction && 'text-heading',
                    )}
                  >
                    {t.columns[sort]}
                    {direction && <Arrow aria-hidden className="size-3.5" />}
                  </button>
                ) : (
                  t.columns[sort]
                )}
              </th>
            );
          },
        )}
      </tr>
    </thead>
  );
}
