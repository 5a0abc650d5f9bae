import { ArrowUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChangeSearch, InboxSearch, Sort } from '@/domain/pipeline/inbox-search';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { listMessages } from '../messages';

/** A phone's row shows only these. */
const OFFERED = [undefined, 'oldest', 'name', 'next', 'stage'] as const;

interface SortMenuProps {
  search: InboxSearch;
  onSearch: ChangeSearch;
}

export function SortMenu({ search, onSearch }: SortMenuProps): ReactNode {
  const t = useMessages(listMessages);
  const nameOf = (sort: Sort | undefined): string =>
    !sort || sort === 'oldest' ? t.sorts[sort ?? 'newest'] : t.columns[sort];
  return (
    <Menu
      trigger={
        <Button variant="ghost" icon={ArrowUpDown} className="px-3!">
          <span className="sr-only">{t.sort}:</span> {nameOf(search.sort)}
        </Button>
      }
    >
      {OFFERED.map((sort) => (
        <MenuItem key={sort ?? ''} onSelect={() => onSearch({ sort, reverse: undefined })}>
          {nameOf(sort)}
        </MenuItem>
      ))}
    </Menu>
  );
}
