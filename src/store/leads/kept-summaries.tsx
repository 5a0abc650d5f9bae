import { createContext, type ReactNode, use, useEffect, useState } from 'react';
import { deviceStore as db } from '../database';
import { onFailure } from '../page-lifecycle';
import { readSummaries, type SummaryCache } from './summaries';

// Reading 50,000 summaries is most of what opening a list costs. The panel keeps them from one
// screen to the next, and lets them go with itself, so nobody stays in memory after signing out.

const KeptContext = createContext<SummaryCache | undefined>(undefined);
const inUse = new WeakSet<SummaryCache>();

/** On a first screen that shows no people, it reads them meanwhile. */
export function KeptSummaries({ children }: { children: ReactNode }): ReactNode {
  const [cache] = useState<SummaryCache>(() => new Map());
  useEffect(() => {
    if (inUse.has(cache)) return;
    db.transaction('r', db.summaries, () => readSummaries(db, cache)).catch(onFailure([]));
  }, [cache]);
  return <KeptContext value={cache}>{children}</KeptContext>;
}

/** The panel's cache. Outside the panel, a component has its own. */
export function useSummaryCache(): SummaryCache {
  const [own] = useState<SummaryCache>(() => new Map());
  const cache = use(KeptContext) ?? own;
  // A child's effect runs before its parent's.
  useEffect(() => void inUse.add(cache), [cache]);
  return cache;
}
