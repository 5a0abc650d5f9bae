import {
  CalendarDays,
  Columns3,
  Hourglass,
  Inbox,
  PhoneCall,
  SearchX,
  ShieldAlert,
  Trash2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '@/ui/empty-state';
import { useMessages } from '@/ui/language';
import { useIsWiderThan } from '@/ui/use-width';
import { Board } from './board/board';
import { PeopleList } from './list/people-list';
import type { ListProps } from './list/use-row-props';
import { listMessages } from './messages';
import { PeopleTable } from './table/people-table';

const VIEW_ICONS = {
  queue: PhoneCall,
  board: Columns3,
  all: Inbox,
  agenda: CalendarDays,
  spam: ShieldAlert,
  trash: Trash2,
};

interface ViewBodyProps extends ListProps {
  /** A search or a filter is on. */
  narrowed: boolean;
  /** The first download has not ended. */
  incomplete: boolean;
}

/** The people of the open view: a board, a table where there is room, a list, or why there is nobody. */
export function ViewBody({ narrowed, incomplete, ...list }: ViewBodyProps): ReactNode {
  const { all, shown, search, onSearch, onOpen } = list;
  const t = useMessages(listMessages);
  const wide = useIsWiderThan('48rem');
  const view = search.view ?? 'all';
  if (shown.columns && shown.people.length > 0)
    return <Board columns={shown.columns} search={search} onSearch={onSearch} onOpen={onOpen} />;

  function content(): ReactNode {
    if (shown.people.length > 0) {
      const List = wide && view !== 'agenda' ? PeopleTable : PeopleList;
      return <List key={view} {...list} />;
    }
    if (incomplete && (all.length === 0 || !narrowed))
      return <EmptyState icon={Hourglass} title={t.loading} description={t.loadingWhy} />;
    if (narrowed) return <EmptyState icon={SearchX} title={t.noMatch} description={t.noMatchWhy} />;
    const { title, why } = t.empty[view];
    return <EmptyState icon={VIEW_ICONS[view]} title={title} description={why} />;
  }
  return (
    <div className="@container overflow-clip rounded-2xl border bg-page shadow-card">
      {content()}
    </div>
  );
}
