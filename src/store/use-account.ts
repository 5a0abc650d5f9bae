import { useLiveQuery } from 'dexie-react-hooks';
import { db } from './database';
import { type Account, getMeta } from './meta';

/** Who is signed in on this device: undefined while loading, null for nobody. It needs no network. */
export function useAccount(): Account | null | undefined {
  return useLiveQuery(async () => (await getMeta(db, 'account').catch(() => null)) ?? null);
}
