import { useMemo, useState } from 'react';
import type { LeadSummary } from '@/domain/leads/summary';

export interface Selection {
  /** Only what is on the list counts, so no action reaches a lead that a filter hides. */
  leads: LeadSummary[];
  has: (id: string) => boolean;
  toggle: (id: string, range: boolean) => void;
  replace: (leads: readonly LeadSummary[]) => void;
}

export function useSelection(shown: readonly LeadSummary[]): Selection {
  const [{ ids, anchor }, setState] = useState<{ ids: Set<string>; anchor?: string }>({
    ids: new Set(),
  });
  const leads = useMemo(
    () => (ids.size ? shown.filter(({ id }) => ids.has(id)) : []),
    [shown, ids],
  );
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
