import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Labels } from '@/domain/people/labels';
import type { Listed } from '@/domain/pipeline/agenda';
import { useMessages } from '@/ui/language';
import { useName } from '../facts/person-name';
import { listMessages } from '../messages';
import { SelectBox } from './select-box';
import type { Selection } from './use-selection';

export interface RowProps {
  person: Listed;
  labels: Labels;
  /** The minute, as `YYYY-MM-DD HH:MM`. */
  now: string;
  sharesContact: boolean;
  inQueue: boolean;
  open: boolean;
  selection: Selection;
  onOpen: (id: string) => void;
}

export function rowColours({ person, open, selection }: RowProps): string {
  return clsx(
    open || selection.has(person.id) ? 'bg-brand-soft' : 'hover:bg-surface',
    open && 'shadow-[inset_3px_0_0_var(--brand-strong)]',
  );
}

/** A row of a list: its tick box, a button that opens the person, and any other `controls`. */
export function RowFrame({
  controls,
  children,
  ...row
}: RowProps & { controls?: ReactNode; children: ReactNode }): ReactNode {
  const { person, open, selection, onOpen } = row;
  const t = useMessages(listMessages);
  return (
    <div className={clsx('flex border-t', rowColours(row))}>
      <SelectBox
        label={`${t.select} ${useName(person)}`}
        checked={selection.has(person.id)}
        onToggle={(range) => selection.toggle(person.id, range)}
      />
      <button
        type="button"
        id={`lead-${person.id}`}
        aria-current={open}
        onClick={() => onOpen(person.id)}
        className="relative min-w-0 flex-1 pr-4 text-left -outline-offset-2"
      >
        {children}
      </button>
      {controls}
    </div>
  );
}
