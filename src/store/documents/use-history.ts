import { useLiveQuery } from 'dexie-react-hooks';
import { patchesOf, SITE } from '@/domain/sync/action';
import type { DocumentVersion } from '@/domain/sync/version';
import { deviceStore as db } from '../database';

/** A document's versions, newest first. Undefined while loading. */
export function useVersions(key: string): DocumentVersion[] | undefined {
  return useLiveQuery(() => db.versions.where({ key }).reverse().toArray(), [key]);
}

/** Whether the document has saved changes that the server lacks. */
export function useHasUnsent(key: string): boolean | undefined {
  return useLiveQuery(async () => {
    const actions = await db.actions.where({ target: SITE }).toArray();
    return actions.flatMap(patchesOf).some((patch) => patch.key === key);
  }, [key]);
}
