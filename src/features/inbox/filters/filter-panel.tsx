import { type ReactNode, useMemo } from 'react';
import { oneSpelling } from '@/domain/people/source-names';
import type { PersonSummary } from '@/domain/people/summary';
import { type ChangeSearch, type Filters, NONE } from '@/domain/pipeline/inbox-search';
import { filteredValues, type ValueFilter } from '@/domain/pipeline/select-people';
import { STAGES, TEMPERATURES } from '@/domain/pipeline/work';
import { Select } from '@/ui/controls';
import { DayField } from '@/ui/day-field';
import { Field } from '@/ui/field';
import { useMessages } from '@/ui/language';
import { filterMessages } from './messages';
import { useFilterLabel } from './use-filter-label';

type Choice = ValueFilter | 'standing';

/** Each is one control. Those with several filters answer one question, and take the first one's name. */
const CONTROLS: [Choice, ...Choice[]][] = [
  ['standing'],
  ['stage'],
  ['owner'],
  ['temperature'],
  ['source', 'event', 'campaign'],
  ['model', 'investment'],
  ['state'],
];

const FIXED: Partial<Record<Choice, readonly string[]>> = {
  standing: Object.keys(filterMessages.standings),
  stage: STAGES,
  temperature: [...TEMPERATURES, NONE],
};

function valuesIn(people: readonly PersonSummary[], name: ValueFilter): string[] {
  const used = new Set<string>();
  for (const person of people) for (const value of filteredValues(person, name)) used.add(value);
  return [...used];
}

interface PanelProps {
  people: readonly PersonSummary[];
  filters: Filters;
  onChange: ChangeSearch;
}

function FilterSelect({
  names,
  people,
  filters,
  onChange,
}: PanelProps & { names: [Choice, ...Choice[]] }): ReactNode {
  const t = useMessages(filterMessages);
  const labelOf = useFilterLabel(people);
  const found = useMemo(
    () => names.map((name) => FIXED[name] ?? valuesIn(people, name as ValueFilter)),
    [names, people],
  );
  const chosen = names.find((name) => filters[name]);

  function options(name: Choice, at: number): ReactNode {
    const all = [...(found[at] ?? []), filters[name] ?? ''];
    // A source is one option, however it was spelt.
    const values = new Set(
      name === 'source' ? all.map(oneSpelling([filters.source ?? '', ...all.toSorted()])) : all,
    );
    // "No campaign" is not an origin.
    if (at > 0 && filters[name] !== NONE) values.delete(NONE);
    const labelled = [...values].filter(Boolean).map((id) => ({ id, label: labelOf(name, id) }));
    if (!FIXED[name]) {
      labelled.sort(
        (a, b) =>
          Number(a.id === NONE) - Number(b.id === NONE) ||
          a.label.localeCompare(b.label, 'pt', { numeric: true }),
      );
    }
    const listed = labelled.map(({ id, label }) => (
      <option key={id} value={`${name} ${id}`}>
        {label}
      </option>
    ));
    if (names.length === 1 || listed.length === 0) return listed;
    return (
      <optgroup key={name} label={t.names[name]}>
        {listed}
      </optgroup>
    );
  }

  function choose(option: string): void {
    const valueFor = (name: Choice): string | undefined =>
      option.startsWith(`${name} `) ? option.slice(name.length + 1) : undefined;
    onChange(Object.fromEntries(names.map((name) => [name, valueFor(name)])));
  }

  return (
    <Field label={t.names[names[0]]}>
      {(props) => (
        <Select
          {...props}
          value={chosen ? `${chosen} ${filters[chosen]}` : ''}
          onChange={({ target }) => choose(target.value)}
        >
          <option value="">{t.any}</option>
          {names.map(options)}
        </Select>
      )}
    </Field>
  );
}

export function FilterPanel(props: PanelProps): ReactNode {
  const { filters, onChange } = props;
  const t = useMessages(filterMessages);
  return (
    <div
      role="group"
      aria-label={t.filters}
      className="grid animate-appear grid-cols-2 gap-3 rounded-2xl border bg-page p-3 shadow-card @xl:grid-cols-3 @4xl:grid-cols-5"
    >
      {CONTROLS.map((names) => (
        <FilterSelect key={names[0]} names={names} {...props} />
      ))}
      <div className="col-span-2 grid grid-cols-2 gap-3">
        {(['from', 'to'] as const).map((name) => (
          <DayField
            key={name}
            label={t.names[name]}
            value={filters[name] ?? ''}
            onChange={(day) => onChange({ [name]: day || undefined })}
          />
        ))}
      </div>
    </div>
  );
}
