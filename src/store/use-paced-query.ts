import { liveQuery } from 'dexie';
import { useEffect, useState } from 'react';
import { deviceStore as db } from './database';
import { getMeta } from './meta';

const LONG_QUEUE = 200;
const SHORTEST_REST_MS = 500;
/** A query rests for this many times as long as it took to run. */
const REST_FACTOR = 8;

async function isDraining(): Promise<boolean> {
  if (!(await getMeta(db, 'status:edits'))?.busy) return false;
  return (
    (await db.actions.where({ state: 'pending' }).limit(LONG_QUEUE).primaryKeys()).length ===
    LONG_QUEUE
  );
}

/**
 * A live query whose cost grows with the queue or the leads. While a long queue is being sent it
 * rests between runs, or it would run after every batch and slow each one down. `query` must be stable.
 */
export function usePacedQuery<Result>(query: () => Promise<Result>): Result | undefined {
  const [outcome, setOutcome] = useState<{ result?: Result; error?: unknown }>({});
  useEffect(() => {
    let stop: () => void;
    const timed = async (): Promise<[Result, number]> => {
      const started = performance.now();
      return [await query(), performance.now() - started];
    };
    const follow = (): void => {
      const subscription = liveQuery(timed).subscribe(
        async ([result, tookMs]) => {
          setOutcome({ result });
          if (!(await isDraining().catch(() => false)) || subscription.closed) return;
          subscription.unsubscribe();
          const timer = setTimeout(follow, Math.max(SHORTEST_REST_MS, tookMs * REST_FACTOR));
          stop = () => clearTimeout(timer);
        },
        (error) => setOutcome({ error }),
      );
      stop = () => subscription.unsubscribe();
    };
    follow();
    return () => stop();
  }, [query]);
  if (outcome.error) throw outcome.error;
  return outcome.result;
}
