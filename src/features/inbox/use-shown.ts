import { use, useMemo } from 'react';
import type { PersonSummary } from '@/domain/people/summary';
import { agendaOf, dayKey, type Listed, type Slot } from '@/domain/pipeline/agenda';
import type { InboxSearch } from '@/domain/pipeline/inbox-search';
import { queueOf, URGENCIES, type Urgency, urgencyOf } from '@/domain/pipeline/queue';
import { isInView, selectPeople, sortPeople, type Viewer } from '@/domain/pipeline/select-people';
import { useMe } from '@/store/account/signed-in';
import { FairsContext } from '@/store/documents/use-known-fairs';
import { useMinute } from '@/store/use-today';

/** A row that heads some people. */
export type Heading = Slot | { urgency: Urgency; people: Listed[] };

export interface Shown {
  /** Whom the view, the filters and the search leave, each once and in the order of the list. */
  people: Listed[];
  rows: (Listed | Heading)[];
  /** In the agenda, the slots of every day. */
  slots?: Slot[];
}

export function useViewer(): Viewer {
  const [{ id }, now] = [useMe(), useMinute()];
  return useMemo(() => ({ id, now }), [id, now]);
}

function underHeadings(headings: Heading[]): Shown['rows'] {
  return headings.flatMap((heading) => (heading.people.length ? [heading, ...heading.people] : []));
}

/** Someone who has several rows in the agenda counts once, with their first booking. */
function onceEach(slots: Slot[]): Listed[] {
  const people = new Map<string, Listed>();
  for (const person of slots.flatMap((slot) => slot.people))
    if (!people.get(person.id)?.booked) people.set(person.id, person);
  return [...people.values()];
}

export function useShown(all: readonly PersonSummary[], search: InboxSearch, query: string): Shown {
  const { view, sort } = search;
  const viewer = useViewer();
  const fairs = use(FairsContext);
  const inView = useMemo(() => {
    const people = all.filter((person) => isInView(person, view, viewer));
    if (view === 'queue') return queueOf(people, viewer.now);
    return sort && view !== 'agenda' ? sortPeople(people, sort) : people;
  }, [all, view, sort, viewer]);

  return useMemo(() => {
    const people = selectPeople(inView, search, query);
    if (search.view === 'agenda') {
      // A person who passes the fair's filter may have booked at another fair too.
      const slots = agendaOf(people, fairs).filter(
        ({ actions, event }) => actions || !search.event || !event || event === search.event,
      );
      // A saved link may name a day by its option's value.
      const ofDay = slots.filter(
        (slot) => !search.day || [dayKey(slot), slot.day].includes(search.day),
      );
      return { slots, people: onceEach(ofDay), rows: underHeadings(ofDay) };
    }
    if (search.view !== 'queue') return { people, rows: people };
    const parts = URGENCIES.map((urgency) => ({
      urgency,
      people: people.filter((person) => urgencyOf(person, viewer.now) === urgency),
    }));
    return { people, rows: underHeadings(parts) };
  }, [inView, search, query, viewer, fairs]);
}
