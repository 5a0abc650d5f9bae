import { useLiveQuery } from 'dexie-react-hooks';
import type { Action } from '@/domain/sync/action';
import { deviceStore as db } from '../database';
import { getMeta } from '../meta';
import { usePacedQuery } from '../use-paced-query';
import { type Conflict, readConflicts } from './conflicts';
import { waitsForPicture } from './requests';

/** What is left to send of one gesture, or what the server refused of it. */
export interface WaitingGesture {
  key: string;
  first: Action;
  actions: Action[];
  waitsForPicture: boolean;
}

function readWaiting(): Promise<WaitingGesture[]> {
  return db.transaction('r', [db.actions, db.uploads], async () => {
    const groups = new Map<string, Omit<WaitingGesture, 'waitsForPicture'>>();
    for (const state of ['pending', 'rejected']) {
      for (const action of await db.actions.where({ state }).toArray()) {
        const key = `${action.gesture} ${action.reason} ${'owner' in action ? action.owner : ''}`;
        const group = groups.get(key) ?? { key, first: action, actions: [] };
        group.actions.push(action);
        groups.set(key, group);
      }
    }
    const listed = [...groups.values()].reverse();
    const unsent = await db.uploads.toCollection().primaryKeys();
    return listed.map((group) => ({
      ...group,
      waitsForPicture: waitsForPicture(group.first, unsent),
    }));
  });
}

/** The refused come first, and then the latest. */
export function useWaitingGestures(): WaitingGesture[] {
  return usePacedQuery(readWaiting) ?? [];
}

export function useConflicts(): Conflict[] {
  return usePacedQuery(readConflicts) ?? [];
}

const readRejected = (): Promise<Action[]> => db.actions.where({ state: 'rejected' }).toArray();

export function useRejectedActions(): Action[] | undefined {
  return usePacedQuery(readRejected);
}

/** How many leads a replaced database lacks. Until it has been read to its end, it may yet have them. */
export function useOrphanCount(): number | undefined {
  return useLiveQuery(async () =>
    (await getMeta(db, 'cursor'))?.complete ? db.orphans.count() : 0,
  );
}
