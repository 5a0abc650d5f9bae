import { useLiveQuery } from 'dexie-react-hooks';
import type { Team } from '@/domain/team/team';
import { deviceStore as db } from '../database';
import { type Account, getMeta } from '../meta';
import { onFailure } from '../page-lifecycle';

/** Who is signed in on this device: undefined while loading, null for nobody. It needs no network. */
export function useAccount(): Account | null | undefined {
  return useLiveQuery(async () => (await getMeta(db, 'account').catch(onFailure(null))) ?? null);
}

export function useStoredTeam(): Team | undefined {
  return useLiveQuery(() => getMeta(db, 'team').catch(onFailure(undefined)));
}
