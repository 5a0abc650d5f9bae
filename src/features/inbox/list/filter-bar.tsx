import { ListFilter, Search, X } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { formatDay } from '@/domain/formats/time';
import { leadMessages } from '@/domain/people/messages';
import type { PersonSummary } from '@/domain/people/summary';
import {
  type ChangeSearch,
  CHOICE_FILTERS,
  type ChoiceFilter,
  FILTERS,
  type Filters,
  NONE,
} from '@/domain/pipeline/inbox-search';
import { filteredValues } from '@/domain/pipeline/select-people';
import { ownerOf, STAGES, TEMPERATURES, workText } from '@/domain/pipeline/work';
import { useLabels } from '@/store/leads/use-labels';
import { Button } from '@/ui/button';
import { Input } from '@/ui/controls';
import { DayField } from '@/ui/day-field';
import { SelectField } from '@/ui/labelled-controls';
import { useMessages } from '@/ui/language';
import { listMessages } from '../messages';

interface FiltersProps {
  people: readonly PersonSummary[];
  filters: Filters;
  onChange: ChangeSearch;
}

function useFilterLabel(
  people: readonly PersonSummary[],
): (name: keyof Filters, value: string) => string {
  const t = useMessages(listMessages);
  const { nobody } = useMessages(leadMessages);
  const labels = useLabels();
  return (name, value) => {
    if (name === 'from' || name === 'to') return formatDay(value, labels.language);
    if (name === 'reached') return value === 'new' ? t.anyStage : labels.value('stage', value);
    if (value === NONE) return name === 'owner' ? nobody : t.none;
    const owned = name === 'owner' && people.find((person) => ownerOf(person) === value);
    return owned ? workText(owned, 'owner') : labels.value(name, value);
  };
}

function choicesOf(name: ChoiceFilter, people: readonly PersonSummary[]): readonly string[] {
  if (name === 'stage') return STAGES;
  if (name === 'reached') return STAGES.slice(0, -1);
  if (name === 'temperature') return [...TEMPERATURES, NONE];
  // An owner's value is their id, and sorts by their name.
  const used = new Map(
    people.flatMap((person) =>
      filteredValues(person, name).map(
        (value) => [value, name === 'owner' ? workText(person, 'owner') : value] as const,
      ),
    ),
  );
  used.delete(NONE);
  const sorted = [...used].sort(([, a], [, b]) => a.localeCompare(b, 'pt', { numeric: true }));
  return [...sorted.map(([value]) => value), NONE];
}

function FilterPanel({ people, filters, onChange }: FiltersProps): ReactNode {
  const t = useMessages(listMessages);
  const labelOf = useFilterLabel(people);
  const choices = useMemo(
    () => CHOICE_FILTERS.map((name) => ({ name, values: choicesOf(name, people) })),
    [people],
  );
  return (
    <div
      role="group"
      aria-label={t.filters}
      className="grid grid-cols-2 gap-3 @md:grid-cols-3 @2xl:grid-cols-4"
    >
      {choices.map(({ name, values }) => (
        <SelectField
          key={name}
          label={t.filterNames[name]}
          options={[...new Set(['', ...values, filters[name] ?? ''])].map((id) => ({
            id,
            name: id ? labelOf(name, id) : t.any,
          }))}
          value={filters[name] ?? ''}
          onChoose={(id) => onChange({ [name]: id || undefined })}
        />
      ))}
      {(['from', 'to'] as const).map((name) => (
        <DayField
          key={name}
          label={t.filterNames[name]}
          value={filters[name] ?? ''}
          onChange={(day) => onChange({ [name]: day || undefined })}
        />
      ))}
    </div>
  );
}

export function FilterBar({
  query,
  onQuery,
  ...panel
}: FiltersProps & { query: string; onQuery: (query: string) => void }): ReactNode {
  const t = useMessages(listMessages);
  const labelOf = useFilterLabel(panel.people);
  const [open, setOpen] = useState(false);
  const active = FILTERS.filter((name) => panel.filters[name]);
  return (
    <div role="search" className="@container grid gap-3">
      <div className="flex gap-2">
        <div className="relative min-w-0 flex-1">
          <Search aria-hidden className="absolute top-3.5 left-3.5 size-4.5 text-muted" />
          <Input
            type="search"
            aria-label={t.search}
            placeholder={t.searchHint}
            autoComplete="off"
            maxLength={200}
            value={query}
            onChange={({ target }) => onQuery(target.value)}
            className="truncate pl-10"
          />
        </div>
        <Button
          variant="secondary"
          icon={ListFilter}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="aria-expanded:border-brand-strong aria-expanded:text-brand-strong"
        >
          <span className="@max-sm:sr-only">{t.filters}</span>
        </Button>
      </div>
      {open && <FilterPanel {...panel} />}
      {!open && active.length > 0 && (
        <div className="flex flex-wrap gap-1.5">
          {active.map((name) => (
            <button
              key={name}
              type="button"
              onClick={() => panel.onChange({ [name]: undefined })}
              className="flex min-h-11 items-center gap-1.5 rounded-xl bg-brand-soft px-3 text-left text-sm text-brand-strong"
            >
              <span className="sr-only">{t.remove} </span>
              {t.filterNames[name]}:{' '}
              <b className="font-semibold">{labelOf(name, panel.filters[name] ?? '')}</b>
              <X aria-hidden className="size-4 shrink-0" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
