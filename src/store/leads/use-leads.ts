import { useLiveQuery } from 'dexie-react-hooks';
import { useCallback, useState } from 'react';
import type { Lead, Tombstone } from '@/domain/capture/lead';
import type { LeadSummary } from '@/domain/people/summary';
import { lacksConsultant } from '@/domain/pipeline/work';
import type { Action } from '@/domain/sync/action';
import { overlayLeads } from '@/domain/sync/lead-actions';
import { deviceStore as db } from '../database';
import { actionsOn } from '../edits/actions';
import { onFailure } from '../page-lifecycle';
import { useLive } from '../use-live';
import { usePacedQuery } from '../use-paced-query';
import { activeLeadIds, leadSummaries, readLeads } from './leads';
import type { SummaryCache } from './summaries';
import { unseenLeads } from './unseen';

/** It lives with the component, so no lead stays in memory after signing out. */
function useSummaryCache(): SummaryCache {
  return useState<SummaryCache>(() => new Map())[0];
}

/** Every lead, trash included, newest first. Undefined while loading. */
export function useLeadSummaries(): LeadSummary[] | undefined {
  const cache = useSummaryCache();
  return usePacedQuery(useCallback(() => leadSummaries(db, cache), [cache]));
}

/** The ids of all the leads that count, and the latest `limit` of them in full. */
export function useLatestLeads(limit: number): { ids: string[]; latest: Lead[] } | undefined {
  const cache = useSummaryCache();
  return usePacedQuery(
    useCallback(async () => {
      const ids = await activeLeadIds(db, cache);
      return { ids, latest: await readLeads(ids.slice(0, limit)) };
    }, [cache, limit]),
  );
}

/** One whole lead: undefined while loading or with no id, and null if this device lacks it. */
export function useLead(id: string | undefined): Lead | null | undefined {
  return useLiveQuery(async () => (id ? ((await readLeads([id]))[0] ?? null) : undefined), [id]);
}

export function useUnseenLeads(): Lead[] | undefined {
  return useLive(() => unseenLeads(), []);
}

/** Whole leads, and this device's unsent actions on them. */
export function useLeadsWithActions(ids: readonly string[]): [Lead[], Action[]] | undefined {
  return useLiveQuery(
    () =>
      db.transaction('r', [db.leads, db.actions], async (): Promise<[Lead[], Action[]]> => [
        await readLeads(ids),
        [...(await actionsOn(db, ids)).values()].flat(),
      ]),
    [ids.join()],
  );
}

export interface Arrivals {
  /** Every row that reached the server, the erased ones included. */
  rows: (Lead | Tombstone)[];
  /** The test leads, which every other list leaves out, newest first. */
  tests: Lead[];
  /** The leads that did not reach their consultant, whose name was not recognised. */
  missed: Lead[];
}

async function readArrivals(): Promise<Arrivals> {
  const [leads, tombstones, actions] = await Promise.all([
    db.leads.toArray(),
    db.tombstones.toArray(),
    db.actions.toArray(),
  ]);
  const tests = overlayLeads(
    leads.filter(({ context }) => context.test),
    actions,
  );
  const missed = overlayLeads(
    leads.filter(({ consultant_missed, context }) => consultant_missed && !context.test),
    actions,
  );
  return {
    rows: [...leads, ...tombstones],
    tests: tests.sort((a, b) => b.revision - a.revision),
    missed: missed.filter(lacksConsultant),
  };
}

const readArrivalsOrNull = (): Promise<Arrivals | null> => readArrivals().catch(onFailure(null));

/** It reads every lead. Undefined while loading, and null if the store fails. */
export function useArrivals(): Arrivals | null | undefined {
  return usePacedQuery(readArrivalsOrNull);
}
