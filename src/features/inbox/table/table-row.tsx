import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { useMessages } from '@/ui/language';
import { PersonName, useName } from '../facts/person-name';
import { rowColours, type RowProps } from '../list/row-frame';
import { SelectBox } from '../list/select-box';
import { listMessages } from '../messages';
import { COLUMNS, NAME_COLUMN } from './columns';

interface TableRowProps extends ComponentProps<'tr'> {
  row: RowProps;
  /** Tab stops at one row only. The arrows reach the others. */
  isTabStop: boolean;
}

export function TableRow({ row, isTabStop, ...props }: TableRowProps): ReactNode {
  const { person, open, selection, onOpen } = row;
  const t = useMessages(listMessages);
  const tabIndex = isTabStop ? 0 : -1;
  return (
    <tr
      {...props}
      onClick={({ target }) => (target as Element).closest('label') || onOpen(person.id)}
      className={clsx(
        'absolute inset-x-0 flex cursor-pointer border-t pr-2 text-sm -outline-offset-2 outline-brand-strong has-[button:focus-visible]:outline-2',
        rowColours(row),
      )}
    >
      <td className="flex">
        <SelectBox
          label={`${t.select} ${useName(person)}`}
          tabIndex={tabIndex}
          checked={selection.has(person.id)}
          onToggle={(range) => selection.toggle(person.id, range)}
        />
      </td>
      <th scope="row" className={clsx('flex px-2 font-normal', NAME_COLUMN)}>
        {/* Its click is the row's. */}
        <button
          type="button"
          id={`lead-${person.id}`}
          tabIndex={tabIndex}
          aria-current={open}
          className="flex min-w-0 flex-1 items-center gap-1.5 text-left outline-none"
        >
          <PersonName {...row} />
        </button>
      </th>
      {COLUMNS.map(({ sort, className, cell }) => (
        <td key={sort} className={clsx('flex items-center px-2 text-body', className)}>
          {cell(row)}
        </td>
      ))}
    </tr>
  );
}
