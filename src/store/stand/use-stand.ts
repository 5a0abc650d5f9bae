import { dequal } from 'dequal';
import { liveQuery } from 'dexie';
import { useEffect, useState } from 'react';
import type { StoreFacts } from '@/domain/stand/readiness';
import { deviceStore as db } from '../database';
import { getMeta, type Stand, type Visitor } from '../meta';
import { onFailure } from '../page-lifecycle';
import { reopen } from '../reopening';
import { useLive } from '../use-live';
import { rememberStand } from './marks';
import { type Queue, readQueue } from './queue';
import { readStoreFacts } from './test-lead';

type Tablet = Stand | 'loading' | 'unset' | 'failed';

const RECHECK_MS = 2000;

/** The tablet's set-up. A store that fails mid-fair leaves the stand open: the forms send directly. */
export function useStand(): Tablet {
  const [tablet, setTablet] = useState<Tablet>('loading');

  useEffect(() => {
    const read = (): Promise<Stand | undefined> => getMeta(db, 'stand');
    const show = (stand?: Stand): void => {
      rememberStand(stand);
      setTablet((last) => (dequal(last, stand) ? last : (stand ?? 'unset')));
    };
    const fail = (): void => {
      reopen(db);
      setTablet((last) => (last === 'loading' ? 'failed' : last));
    };
    const subscription = liveQuery(read).subscribe(show, fail);
    // A live query is not told when the browser clears the site's data.
    const timer = setInterval(() => read().then(show, fail), RECHECK_MS);
    return () => {
      subscription.unsubscribe();
      clearInterval(timer);
      rememberStand(undefined);
    };
  }, []);

  return tablet;
}

/** Undefined while loading, and null if the store fails. */
export function useQueue(): Queue | null | undefined {
  return useLive(() => readQueue(db).catch(onFailure(null)), []);
}

export function useVisitors(): Visitor[] | undefined {
  return useLive(async () => (await getMeta(db, 'visitors')) ?? [], []);
}

export function useStoreFacts(): StoreFacts | undefined {
  return useLive(() => readStoreFacts(db), []);
}
