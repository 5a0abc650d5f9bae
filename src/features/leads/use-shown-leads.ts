import { use, useMemo } from 'react';
import type { LeadSummary } from '@/domain/leads/summary';
import { agendaOf, dayKey, type Slot } from './agenda';
import { FairsContext } from './fairs';
import type { InboxSearch } from './inbox-search';
import { isInView, selectLeads } from './select-leads';
import { useToday } from './use-today';

export interface Shown {
  /** What the view, the filters and the search leave, in the order of the list. */
  leads: LeadSummary[];
  rows: (LeadSummary | Slot)[];
  /** In the agenda, the slots of every day. */
  slots?: Slot[];
}

export function useShownLeads(
  all: readonly LeadSummary[],
  search: InboxSearch,
  query: string,
): Shown {
  const today = useToday();
  const fairs = use(FairsContext);
  return useMemo(() => {
    const inView = all.filter((lead) => isInView(lead, search.view, today));
    const leads = selectLeads(inView, search, query);
    if (search.view !== 'agenda') return { leads, rows: leads };
    const slots = agendaOf(leads, fairs);
    // Release 1's addresses name a day by its option's value.
    const ofDay = slots.filter(
      (slot) => !search.day || [dayKey(slot), slot.day].includes(search.day),
    );
    return {
      slots,
      leads: ofDay.flatMap((slot) => slot.leads),
      rows: ofDay.flatMap((slot) => [slot, ...slot.leads]),
    };
  }, [all, search, query, today, fairs]);
}
