import { useLiveQuery } from 'dexie-react-hooks';
import { useState } from 'react';
import type { Lead } from '@/domain/leads/lead';
import type { LeadSummary } from '@/domain/leads/summary';
import { db } from '../database';
import { activeLeadIds, leadSummaries, readLeads } from './leads';
import type { SummaryCache } from './summaries';

/** It lives with the component, so no lead stays in memory after signing out. */
function useSummaryCache(): SummaryCache {
  return useState<SummaryCache>(() => new Map())[0];
}

/** Every lead, trash included, newest first. Undefined while loading. */
export function useLeadSummaries(): LeadSummary[] | undefined {
  const cache = useSummaryCache();
  return useLiveQuery(() => leadSummaries(db, cache), [cache]);
}

/** The ids of all the leads that count, and the latest `limit` of them in full. */
export function useLatestLeads(limit: number): { ids: string[]; latest: Lead[] } | undefined {
  const cache = useSummaryCache();
  return useLiveQuery(async () => {
    const ids = await activeLeadIds(db, cache);
    return { ids, latest: await readLeads(db, ids.slice(0, limit)) };
  }, [cache, limit]);
}
