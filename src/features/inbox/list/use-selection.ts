import { useMemo, useState } from 'react';
import { type LeadSummary, personOf } from '@/domain/people/summary';
import type { Shown } from '../use-shown-leads';

export interface Selection {
  /** Only what is on the list counts, so no action reaches a lead that a filter hides. A person's row stands for all their leads on it. */
  leads: LeadSummary[];
  has: (id: string) => boolean;
  toggle: (id: string, range: boolean) => void;
  replace: (leads: readonly LeadSummary[]) => void;
}

export function useSelection({ leads: matching, listed: shown }: Shown): Selection {
  const [{ ids, anchor }, setState] = useState<{ ids: Set<string>; anchor?: string }>({
    ids: new Set(),
  });
  const leads = useMemo(() => {
    if (ids.size === 0) return [];
    const rows = shown.filter(({ id }) => ids.has(id));
    if (shown.length === matching.length) return rows;
    const people = new Set(rows.map(personOf));
    return matching.filter((lead) => people.has(personOf(lead)));
  }, [matching, shown, ids]);
  return {
    leads,
    has: (id) => ids.has(id),
    toggle(id, range) {
      const at = shown.findIndex((lead) => lead.id === id);
      const from = range ? shown.findIndex((lead) => lead.id === anchor) : -1;
      const ends = from < 0 ? [at] : [at, from];
      const next = new Set(leads.map((lead) => lead.id));
      for (const lead of shown.slice(Math.min(...ends), Math.max(...ends) + 1)) {
        if (ids.has(id)) next.delete(lead.id);
        else next.add(lead.id);
      }
      setState({ ids: next, anchor: id });
    },
    replace: (chosen) => setState({ ids: new Set(chosen.map(({ id }) => id)) }),
  };
}
