import { ArrowUpDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Sort, SORTS } from '@/domain/pipeline/inbox-search';
import { Button } from '@/ui/button';
import { useMessages } from '@/ui/language';
import { Menu, MenuItem } from '@/ui/menu';
import { listMessages } from '../messages';

interface SortMenuProps {
  sort: Sort | undefined;
  onChange: (sort: Sort | undefined) => void;
}

export function SortMenu({ sort, onChange }: SortMenuProps): ReactNode {
  const t = useMessages(listMessages);
  return (
    <Menu
      trigger={
        <Button variant="ghost" icon={ArrowUpDown} className="px-3!">
          <span className="sr-only">{t.sort}:</span>{' '}
          <span className="max-sm:sr-only">{t.sorts[sort ?? 'newest']}</span>
        </Button>
      }
    >
      {[undefined, ...SORTS].map((option) => (
        <MenuItem key={option ?? ''} onSelect={() => onChange(option)}>
          {t.sorts[option ?? 'newest']}
        </MenuItem>
      ))}
    </Menu>
  );
}
