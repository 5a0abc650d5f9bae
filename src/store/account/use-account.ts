import { useLiveQuery } from 'dexie-react-hooks';
import { deviceStore as db } from '../database';
import { type Account, getMeta } from '../meta';
import { onFailure } from '../page-lifecycle';

/** Who is signed in on this device: undefined while loading, null for nobody. It needs no network. */
export function useAccount(): Account | null | undefined {
  return useLiveQuery(async () => (await getMeta(db, 'account').catch(onFailure(null))) ?? null);
}
