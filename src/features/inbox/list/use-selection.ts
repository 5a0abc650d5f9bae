import { useMemo, useState } from 'react';
import type { Listed } from '@/domain/pipeline/agenda';

export interface Selection {
  /** Only who is on the list counts, so no action reaches someone whom a filter hides. */
  people: Listed[];
  has: (id: string) => boolean;
  toggle: (id: string, range: boolean) => void;
  replace: (people: readonly Listed[]) => void;
}

export function useSelection(shown: readonly Listed[]): Selection {
  const [{ ids, anchor }, setState] = useState<{ ids: Set<string>; anchor?: string }>({
    ids: new Set(),
  });
  const people = useMemo(
    () => (ids.size > 0 ? shown.filter(({ id }) => ids.has(id)) : []),
    [shown, ids],
  );
  return {
    people,
    has: (id) => ids.has(id),
    toggle(id, range) {
      const at = shown.findIndex((person) => person.id === id);
      const from = range ? shown.findIndex((person) => person.id === anchor) : -1;
      const ends = from < 0 ? [at] : [at, from];
      const next = new Set(people.map((person) => person.id));
      for (const person of shown.slice(Math.min(...ends), Math.max(...ends) + 1)) {
        if (ids.has(id)) next.delete(person.id);
        else next.add(person.id);
      }
      setState({ ids: next, anchor: id });
    },
    replace: (chosen) => setState({ ids: new Set(chosen.map(({ id }) => id)) }),
  };
}
