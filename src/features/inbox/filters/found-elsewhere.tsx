import { ArrowRight } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import type { InboxSearch, View } from '@/domain/pipeline/inbox-search';
import { selectPeople } from '@/domain/pipeline/select-people';
import { isTrashed } from '@/domain/pipeline/work';
import { useMe } from '@/store/account/signed-in';
import { useMinute } from '@/store/use-today';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';

interface FoundElsewhereProps {
  all: readonly PersonSummary[];
  search: InboxSearch;
  query: string;
  /** How many the open view has found. */
  found: number;
  onView: (view: View | undefined) => void;
}

/** Points to what a search finds outside the open view. */
export function FoundElsewhere({
  all,
  search,
  query,
  found,
  onView,
}: FoundElsewhereProps): ReactNode {
  const t = useMessages(listMessages);
  const { role } = useMe();
  const now = useMinute();
  const trashed = useMemo(() => all.filter(isTrashed), [all]);
  const others = useMemo(
    () => (search.view ? all.filter((person) => !isTrashed(person)) : []),
    [all, search.view],
  );
  const pointer = (view: 'trash' | undefined, people: PersonSummary[], moreThan = 0): ReactNode => {
    const count = view === search.view ? 0 : selectPeople(people, search, query, now).length;
    return (
      count > moreThan && (
        <Button variant="ghost" icon={ArrowRight} onClick={() => onView(view)}>
          {t.foundIn(count, t.views[view ?? 'all'])}
        </Button>
      )
    );
  };
  return (
    <div className="flex flex-wrap empty:hidden">
      {pointer(undefined, others, search.view === 'trash' ? 0 : found)}
      {role === 'admin' && pointer('trash', trashed)}
    </div>
  );
}
