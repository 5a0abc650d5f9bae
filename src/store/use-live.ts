import { useLiveQuery } from 'dexie-react-hooks';
import { onFailure } from './page-lifecycle';

/**
 * A live query for public pages, which must keep working where IndexedDB does not.
 * It gives undefined while loading and when the store has failed.
 */
export function useLive<Result>(query: () => Promise<Result>, deps: unknown[]): Result | undefined {
  return useLiveQuery(() => query().catch(onFailure(undefined)), deps);
}
