import { ListFilter, Search, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import {
  type ChangeSearch,
  type FilterName,
  FILTERS,
  type Filters,
} from '@/domain/pipeline/inbox-search';
import { Button } from '@/ui/button';
import { Input } from '@/ui/controls';
import { useMessages } from '@/ui/language';
import { FilterPanel } from './filter-panel';
import { filterMessages } from './messages';
import { useFilterLabel } from './use-filter-label';

interface FilterBarProps {
  people: readonly PersonSummary[];
  filters: Filters;
  query: string;
  /** How many are shown. */
  count: ReactNode;
  onChange: ChangeSearch;
  onQuery: (query: string) => void;
  /** Given while anything narrows the list. */
  onClear: (() => void) | undefined;
}

export function FilterBar({ query, count, onQuery, onClear, ...panel }: FilterBarProps): ReactNode {
  const { people, filters, onChange } = panel;
  const t = useMessages(filterMessages);
  const labelOf = useFilterLabel(people);
  const [open, setOpen] = useState(false);

  function chip(name: FilterName): ReactNode {
    const value = filters[name];
    if (!value) return null;
    // Everyone has reached the first stage, so that filter only leaves spam out.
    const isSpamFilter = name === 'reached' && value === 'new';
    return (
      <button
        key={name}
        type="button"
        onClick={() => onChange({ [name]: undefined })}
        className="relative flex min-h-11 max-w-full items-center gap-1.5 rounded-xl border border-brand-strong/25 bg-brand-soft px-3 text-left text-sm text-brand-strong pointer-fine:min-h-9"
      >
        <span className="sr-only">{t.remove} </span>
        <span className="min-w-0">
          {!isSpamFilter && `${t.names[name]}: `}
          <b className="font-semibold">{isSpamFilter ? t.noSpam : labelOf(name, value)}</b>
        </span>
        <X aria-hidden className="size-4 shrink-0" />
      </button>
    );
  }

  return (
    <div role="search" className="@container grid grid-cols-1 gap-2">
      <div className="flex flex-wrap items-center gap-2">
        <div className="relative min-w-0 flex-1 basis-32 @xl:max-w-72">
          <Search
            aria-hidden
            className="absolute top-1/2 left-3 size-4 -translate-y-1/2 text-muted"
          />
          <Input
            type="search"
            aria-label={t.search}
            placeholder={t.searchHint}
            autoComplete="off"
            maxLength={200}
            value={query}
            onChange={({ target }) => onQuery(target.value)}
            className="truncate pl-9 pointer-fine:min-h-9 pointer-fine:py-1 pointer-fine:text-sm"
          />
        </div>
        <Button
          variant="secondary"
          icon={ListFilter}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="relative px-3! aria-expanded:border-brand-strong aria-expanded:text-brand-strong pointer-fine:min-h-9 pointer-fine:py-1"
        >
          <span className="@max-sm:sr-only">{t.filters}</span>
        </Button>
        <div className="flex min-w-0 flex-wrap items-center gap-2 empty:hidden @max-xl:order-last @max-xl:basis-full">
          {FILTERS.map(chip)}
          {onClear && (
            <Button
              variant="ghost"
              onClick={onClear}
              className="px-3! pointer-fine:min-h-9 pointer-fine:py-1"
            >
              {t.clear}
            </Button>
          )}
        </div>
        <p className="ml-auto pl-1 text-sm text-muted">{count}</p>
      </div>
      {open && <FilterPanel {...panel} />}
    </div>
  );
}
