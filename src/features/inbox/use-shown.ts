import { use, useMemo } from 'react';
import { groupBy } from '@/domain/group-by';
import type { PersonSummary } from '@/domain/people/summary';
import { agendaOf, dayKey, type Listed, type Slot } from '@/domain/pipeline/agenda';
import { type Column, boardOf } from '@/domain/pipeline/board';
import type { InboxSearch } from '@/domain/pipeline/inbox-search';
import { queueOf, URGENCIES, type Urgency, urgencyOf } from '@/domain/pipeline/queue';
import { isInView, selectPeople, type Viewer } from '@/domain/pipeline/select-people';
import { sortPeople } from '@/domain/pipeline/sort-people';
import { models } from '@/domain/site/content/models';
import { useMe } from '@/store/account/signed-in';
import { useDocument } from '@/store/documents/use-document';
import { FairsContext } from '@/store/documents/use-known-fairs';
import { useLabels } from '@/store/leads/use-labels';
import { useMinute } from '@/store/use-today';

export interface QueuePart {
  urgency: Urgency;
  people: Listed[];
}

/** A person, or the heading of some. */
export type Row = Listed | Slot | QueuePart;

export interface Shown {
  /** Whom the view, the filters and the search leave, each once and in the order shown. */
  people: readonly Listed[];
  rows: readonly Row[];
  /** In the agenda, the slots of every day. */
  slots?: Slot[];
  /** On the board. */
  columns?: Column[];
}

export function useViewer(): Viewer {
  const [{ id }, now] = [useMe(), useMinute()];
  return useMemo(() => ({ id, now }), [id, now]);
}

function underHeadings(headings: (Slot | QueuePart)[]): Row[] {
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
  const { view, sort, reverse } = search;
  const viewer = useViewer();
  const fairs = use(FairsContext);
  const priced = useDocument(models).items;
  const labels = useLabels();
  const inView = useMemo(() => {
    const people = all.filter((person) => isInView(person, view, viewer));
    if (view === 'queue') return queueOf(people, viewer.now);
    if (!sort || view === 'agenda' || view === 'board') return people;
    return sortPeople(people, { sort, reverse }, { now: viewer.now, models: priced, labels });
  }, [all, view, sort, reverse, viewer, priced, labels]);

  return useMemo(() => {
    const { now } = viewer;
    const people = selectPeople(inView, search, query, now);
    if (search.view === 'board') {
      const columns = boardOf(people);
      return {
        columns,
        people: ([] as Listed[]).concat(...columns.map((column) => column.people)),
        rows: [],
      };
    }
    if (search.view === 'agenda') {
      // A person who passes the fair's filter may have booked at another fair too.
      const slots = agendaOf(people, fairs, now.slice(0, 10)).filter(
        ({ planned, event }) => planned || !search.event || !event || event === search.event,
      );
      // A saved link may name a day by its option's value.
      const ofDay = slots.filter(
        (slot) => !search.day || [dayKey(slot), slot.day].includes(search.day),
      );
      return { slots, people: onceEach(ofDay), rows: underHeadings(ofDay) };
    }
    if (search.view !== 'queue') return { people, rows: people };
    const parts = groupBy(people, (person) => urgencyOf(person, now));
    const rows = underHeadings(
      URGENCIES.map((urgency) => ({ urgency, people: parts.get(urgency) ?? [] })),
    );
    return { people, rows };
  }, [inView, search, query, viewer, fairs]);
}
