import { useLiveQuery } from 'dexie-react-hooks';
import { db } from '../database';
import { getMeta } from '../meta';

/** How much of the server's list this device holds. Short of `all`, a count is only a minimum. */
export function useDownloaded(): 'none' | 'part' | 'all' | undefined {
  return useLiveQuery(async () => {
    const cursor = await getMeta(db, 'cursor');
    if (!cursor) return 'none';
    return cursor.complete ? 'all' : 'part';
  });
}
