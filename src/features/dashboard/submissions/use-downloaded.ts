import { useLiveQuery } from 'dexie-react-hooks';
import { db } from '@/store/database';
import { getMeta } from '@/store/meta';

/** Whether this device has heard from the server at all: until then, "none" would be a guess. */
export function useDownloaded(): boolean | undefined {
  return useLiveQuery(async () => (await getMeta(db, 'cursor')) !== undefined);
}
