import { useMemo } from 'react';
import { events } from '@/domain/content/events';
import type { LeadSummary } from '@/domain/leads/summary';
import { useDocument } from '@/store/documents/use-document';
import { agendaOf, type Slot } from './agenda';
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
  const fairs = useDocument(events).items;
  return useMemo(() => {
    const inView = all.filter((lead) => isInView(lead, search.view, today));
    const leads = selectLeads(inView, search, query);
    if (search.view !== 'agenda') return { leads, rows: leads };
    const slots = agendaOf(leads, fairs);
    const ofDay = slots.filter(({ day }) => !search.day || day === search.day);
    return {
      slots,
      leads: ofDay.flatMap((slot) => slot.leads),
      rows: ofDay.flatMap((slot) => [slot, ...slot.leads]),
    };
  }, [all, search, query, today, fairs]);
}
