import { use, useMemo } from 'react';
import { onePerPerson, repeatContacts } from '@/domain/people/repeat-contacts';
import type { LeadSummary } from '@/domain/people/summary';
import { agendaOf, dayKey, type Slot } from '@/domain/pipeline/agenda';
import type { InboxSearch } from '@/domain/pipeline/inbox-search';
import { queueOf, URGENCIES, type Urgency, urgencyOf } from '@/domain/pipeline/queue';
import { isInView, selectLeads, sortLeads, type Viewer } from '@/domain/pipeline/select-leads';
import { useMe } from '@/store/account/signed-in';
import { FairsContext } from '@/store/documents/use-known-fairs';
import { useMinute } from '@/store/use-today';

/** A row that heads some leads. */
export type Heading = Slot | { urgency: Urgency; leads: LeadSummary[] };

export interface Shown {
  /** What the view, the filters and the search leave, in the order of the list. */
  leads: LeadSummary[];
  /** Those of them that have a row: one for each person, except in the agenda and the trash. */
  listed: LeadSummary[];
  rows: (LeadSummary | Heading)[];
  repeats: Map<string, LeadSummary[]>;
  /** In the agenda, the slots of every day. */
  slots?: Slot[];
}

export function useViewer(): Viewer {
  const [{ id }, now] = [useMe(), useMinute()];
  return useMemo(() => ({ id, now }), [id, now]);
}

function underHeadings(headings: Heading[]): Shown['rows'] {
  return headings.flatMap((heading) => (heading.leads.length ? [heading, ...heading.leads] : []));
}

export function useShownLeads(
  all: readonly LeadSummary[],
  search: InboxSearch,
  query: string,
): Shown {
  const { view, sort } = search;
  const viewer = useViewer();
  const fairs = use(FairsContext);
  const repeats = useMemo(() => repeatContacts(all), [all]);
  const inView = useMemo(() => {
    const leads = all.filter((lead) => isInView(lead, view, viewer));
    if (view === 'queue') return queueOf(leads, viewer.now);
    return sort && view !== 'agenda' ? sortLeads(leads, sort) : leads;
  }, [all, view, sort, viewer]);

  return useMemo(() => {
    const leads = selectLeads(inView, search, query);
    if (search.view === 'agenda') {
      const slots = agendaOf(leads, fairs);
      // A saved link may name a day by its option's value.
      const ofDay = slots.filter(
        (slot) => !search.day || [dayKey(slot), slot.day].includes(search.day),
      );
      const once = new Map(ofDay.flatMap((slot) => slot.leads).map((lead) => [lead.id, lead]));
      const listed = [...once.values()];
      return { slots, repeats, leads: listed, listed, rows: underHeadings(ofDay) };
    }
    const listed =
      search.view === 'trash' ? leads : onePerPerson(leads, repeats, search.view !== 'queue');
    if (search.view !== 'queue') return { repeats, leads, listed, rows: listed };
    const parts = URGENCIES.map((urgency) => ({
      urgency,
      leads: listed.filter((lead) => urgencyOf(lead, viewer.now) === urgency),
    }));
    return { repeats, leads, listed, rows: underHeadings(parts) };
  }, [inView, search, query, viewer, fairs, repeats]);
}
