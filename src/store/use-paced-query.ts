import { liveQuery } from 'dexie';
import { useEffect, useState } from 'react';
import { pause } from '@/domain/pause';
import { deviceStore as db } from './database';
import { getMeta } from './meta';

const LONG_QUEUE = 200;
/** In revisions. */
const LONG_DOWNLOAD = 2000;
const SHORTEST_REST_MS = 500;
/** A query rests for this many times as long as it took to run. */
const REST_FACTOR = 16;

async function isDownloading(): Promise<boolean> {
  if (!(await getMeta(db, 'status:admin'))?.busy) return false;
  const { complete, revision = 0, removedAfter = 0 } = (await getMeta(db, 'cursor')) ?? {};
  return !complete && removedAfter - revision > LONG_DOWNLOAD;
}

async function isDraining(): Promise<boolean> {
  if (!(await getMeta(db, 'status:edits'))?.busy) return false;
  return (
    (await db.actions.where({ state: 'pending' }).limit(LONG_QUEUE).primaryKeys()).length ===
    LONG_QUEUE
  );
}

let longJob: Promise<unknown> | undefined;

/** Runs a job of many writes in this tab, such as storing an import. The paced queries rest until it ends. */
export async function asLongJob(job: () => Promise<void>): Promise<void> {
  const running = job();
  longJob = running.catch(() => {});
  try {
    await running;
  } finally {
    longJob = undefined;
  }
}

async function isBusy(): Promise<boolean> {
  if (longJob) return true;
  return Promise.all([isDownloading(), isDraining()]).then(
    (answers) => answers.includes(true),
    () => false,
  );
}

/**
 * A live query whose cost grows with the queue or the leads. While a long queue is being filled or sent, or many
 * leads downloaded, it rests between runs, or it would run after every batch and slow each one down.
 * `query` must be stable.
 */
export function usePacedQuery<Result>(query: () => Promise<Result>): Result | undefined {
  const [outcome, setOutcome] = useState<{ result?: Result; error?: unknown }>({});
  useEffect(() => {
    let stop = (): void => {};
    let stopped = false;
    const fail = (error: unknown): void => setOutcome({ error });

    const poll = async (): Promise<void> => {
      while (await isBusy()) {
        const started = performance.now();
        const result = await query();
        if (stopped) return;
        setOutcome({ result });
        const rest = pause(Math.max(SHORTEST_REST_MS, (performance.now() - started) * REST_FACTOR));
        await Promise.race([rest, longJob ?? rest]);
      }
      if (!stopped) follow();
    };
    const follow = (): void => {
      const subscription = liveQuery(query).subscribe(async (result) => {
        setOutcome({ result });
        if (!(await isBusy()) || subscription.closed) return;
        subscription.unsubscribe();
        poll().catch(fail);
      }, fail);
      stop = () => subscription.unsubscribe();
    };
    follow();
    return () => {
      stopped = true;
      stop();
    };
  }, [query]);
  if (outcome.error) throw outcome.error;
  return outcome.result;
}
