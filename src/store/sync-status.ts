import { useLiveQuery } from 'dexie-react-hooks';
import type { LaneStatus } from '@/domain/sync/failure';
import type { Failure } from '@/domain/sync/failure';
import { deviceStore as db } from './database';
import { getMeta, requestSync } from './meta';
import { useLive } from './use-live';
import { usePacedQuery } from './use-paced-query';

const LANES = ['admin', 'edits', 'uploads', 'submissions', 'site'] as const;

export interface SyncStatus {
  /** When the admin's pull last reported. */
  checkedAt?: number;
  failures: Failure[];
  /** A lane is working through its queue, so the server is within reach. */
  busy: boolean;
  /** The device holds every lead that the server had at the last pull. */
  downloaded: boolean;
  pending: number;
  conflicts: number;
  /** Rejected items and orphaned leads: they wait for a person, not for the network. */
  parked: number;
}

/** A longer queue is only counted, since reading it after each batch would slow its drain. */
const MOST_READ = 200;

/** One gesture on one person is one change to its author, however many commands it made. */
async function countChanges(state: string): Promise<number> {
  const count = await db.actions.where({ state }).count();
  if (count < 2 || count > MOST_READ) return count;
  const actions = await db.actions.where({ state }).toArray();
  return new Set(actions.map(({ gesture, target }) => `${gesture} ${target}`)).size;
}

function readSyncStatus(): Promise<SyncStatus> {
  const count = async (state: string): Promise<number> =>
    (await db.deliveries.where({ state }).count()) +
    (await countChanges(state)) +
    (await db.uploads.where({ state }).count());
  return db.transaction('r', db.tables, async () => {
    const lanes = await Promise.all(LANES.map((lane) => getMeta(db, `status:${lane}`)));
    const downloaded = (await getMeta(db, 'cursor'))?.complete ?? false;
    return {
      checkedAt: lanes[0]?.at,
      failures: lanes.flatMap((lane) => lane?.failure ?? []),
      busy: lanes.some((lane) => lane?.busy),
      downloaded,
      pending: await count('pending'),
      conflicts: await count('conflict'),
      parked: (await count('rejected')) + (downloaded ? await db.orphans.count() : 0),
    };
  });
}

export function useSyncStatus(): SyncStatus | undefined {
  return usePacedQuery(readSyncStatus);
}

export function useLaneStatus(lane: (typeof LANES)[number]): LaneStatus | undefined {
  return useLive(() => getMeta(db, `status:${lane}`), [lane]);
}

/** How much of the server's list of leads this device holds. Unless it is `all`, more leads may exist. */
export function useDownloaded(): 'none' | 'part' | 'all' | undefined {
  return useLiveQuery(async () => {
    const cursor = await getMeta(db, 'cursor');
    if (!cursor) return 'none';
    return cursor.complete ? 'all' : 'part';
  });
}

/** If the store cannot take the request, the engine still syncs within half a minute. */
export function syncNow(): Promise<void> {
  return requestSync(db).catch(console.error);
}

/** Asks for a sync, and gives the `checkedAt` from before it. When that value changes, the sync has run. */
export async function startCheck(): Promise<number | undefined> {
  const status = await getMeta(db, 'status:admin');
  await syncNow();
  return status?.at;
}
