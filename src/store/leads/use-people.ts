import { useLiveQuery } from 'dexie-react-hooks';
import { useCallback } from 'react';
import type { Lead, Tombstone } from '@/domain/capture/lead';
import { leadsOf, type Person } from '@/domain/people/person';
import type { PersonSummary } from '@/domain/people/summary';
import { lacksConsultant } from '@/domain/pipeline/work';
import { deviceStore as db } from '../database';
import { getMeta, type UnfinishedImport } from '../meta';
import { onFailure } from '../page-lifecycle';
import { useLive } from '../use-live';
import { usePacedQuery } from '../use-paced-query';
import { useSummaryCache } from './kept-summaries';
import { activeIds, personSummaries, readPeople } from './people';
import { unseenPeople } from './unseen';

/** Everyone, trash included. Whoever wrote last comes first. Undefined while loading. */
export function usePersonSummaries(): PersonSummary[] | undefined {
  const cache = useSummaryCache();
  return usePacedQuery(useCallback(() => personSummaries(db, cache), [cache]));
}

/** The ids of all the people who count, and the latest `limit` of them in full. */
export function useLatestPeople(limit: number): { ids: string[]; latest: Person[] } | undefined {
  const cache = useSummaryCache();
  return usePacedQuery(
    useCallback(async () => {
      const ids = await activeIds(db, cache);
      return { ids, latest: await readPeople(ids.slice(0, limit)) };
    }, [cache, limit]),
  );
}

/** The whole people whom these leads belong to. Undefined while loading. */
export function usePeople(ids: readonly string[]): Person[] | undefined {
  return useLiveQuery(() => readPeople(ids), [ids.join()]);
}

/** The whole person whom a lead belongs to: undefined while loading or with no id, and null if this device lacks them. */
export function usePerson(id: string | undefined): Person | null | undefined {
  return useLiveQuery(async () => (id ? ((await readPeople([id]))[0] ?? null) : undefined), [id]);
}

export function useUnseenPeople(): Person[] | undefined {
  return useLive(() => unseenPeople(), []);
}

export function useUnfinishedImports(): UnfinishedImport[] {
  return useLive(() => getMeta(db, 'unfinishedImports'), []) ?? [];
}

export interface Arrivals {
  /** Every row that reached the server, the erased ones included. */
  rows: (Lead | Tombstone)[];
  /** The test leads, which every other list leaves out, newest first. */
  tests: Person[];
  /** The leads that did not reach their consultant, whose name was not recognised. */
  missed: { person: Person; lead: Lead }[];
}

async function readArrivals(): Promise<Arrivals> {
  const [leads, tombstones] = await Promise.all([db.leads.toArray(), db.tombstones.toArray()]);
  const unusual = leads.filter(
    ({ context, consultant_missed }) => context.test || consultant_missed,
  );
  const people = await readPeople(unusual.map(({ id }) => id));
  return {
    rows: [...leads, ...tombstones],
    tests: people.filter(({ context }) => context.test).sort((a, b) => b.revision - a.revision),
    missed: people.flatMap((person) =>
      leadsOf<Lead>(person)
        .filter((lead) => !lead.context.test && lacksConsultant(person, lead))
        .map((lead) => ({ person, lead })),
    ),
  };
}

const readArrivalsOrNull = (): Promise<Arrivals | null> => readArrivals().catch(onFailure(null));

/** It reads every lead. Undefined while loading, and null if the store fails. */
export function useArrivals(): Arrivals | null | undefined {
  return usePacedQuery(readArrivalsOrNull);
}
