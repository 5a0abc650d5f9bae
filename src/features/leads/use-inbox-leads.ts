import { useMemo } from 'react';
import { events } from '@/domain/content/events';
import { findEvent, formerSlugs } from '@/domain/event-addresses';
import type { LeadSummary } from '@/domain/leads/summary';
import { useDocument } from '@/store/documents/use-document';
import { useLeadSummaries } from '@/store/leads/use-leads';

/** Every lead, under its event's present address, so that filters and the agenda see one event. */
export function useInboxLeads(): LeadSummary[] | undefined {
  const all = useLeadSummaries();
  const { items } = useDocument(events);
  return useMemo(() => {
    if (items.every((event) => formerSlugs(event).length === 0)) return all;
    return all?.map((lead) => {
      const event = findEvent(items, lead.event)?.slug ?? lead.event;
      return event === lead.event ? lead : { ...lead, event };
    });
  }, [all, items]);
}
