import { useMemo } from 'react';
import { sharingIds } from '@/domain/people/shared-contacts';
import type { PersonSummary } from '@/domain/people/summary';
import type { Listed } from '@/domain/pipeline/agenda';
import type { ChangeSearch, InboxSearch } from '@/domain/pipeline/inbox-search';
import { useLabels } from '@/store/leads/use-labels';
import { useMinute } from '@/store/use-today';
import { usePainted } from '../use-painted';
import type { Shown } from '../use-shown';
import type { RowProps } from './row-frame';
import type { Selection } from './use-selection';

/** What the list and the table both take. */
export interface ListProps {
  all: readonly PersonSummary[];
  shown: Shown;
  search: InboxSearch;
  selection: Selection;
  onSearch: ChangeSearch;
  onOpen: (id: string) => void;
}

export function useRowProps({
  all,
  search,
  selection,
  onOpen,
}: ListProps): (person: Listed) => RowProps {
  const labels = useLabels();
  const now = useMinute();
  const painted = usePainted();
  const sharing = useMemo(() => sharingIds(painted ? all : []), [painted, all]);
  return (person) => ({
    person,
    labels,
    now,
    sharesContact: sharing.has(person.id),
    inQueue: search.view === 'queue',
    open: person.id === search.lead,
    selection,
    onOpen,
  });
}
