import type { ReactNode } from 'react';
import type { Listed } from '@/domain/pipeline/agenda';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';
import { SelectBox } from './select-box';
import type { Selection } from './use-selection';

interface SelectAllProps {
  people: readonly Listed[];
  selection: Selection;
}

export function SelectAll({ people, selection }: SelectAllProps): ReactNode {
  const t = useMessages(listMessages);
  const checked = selection.people.length === people.length;
  return (
    <SelectBox
      label={t.selectAll}
      checked={checked}
      onToggle={() => selection.replace(checked ? [] : people)}
    />
  );
}
