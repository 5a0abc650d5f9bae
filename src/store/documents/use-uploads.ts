import { useLiveQuery } from 'dexie-react-hooks';
import { deviceStore as db } from '../database';
import type { Upload } from '../records';

export type WaitingUpload = Pick<Upload, 'url' | 'state' | 'reason'>;

/** The pictures that Storage lacks, the refused first. The pending ones' bytes are not read. */
export function useWaitingUploads(): WaitingUpload[] {
  return useLiveQuery(
    async (): Promise<WaitingUpload[]> => {
      const rejected = await db.uploads.where({ state: 'rejected' }).toArray();
      const pending = await db.uploads.where({ state: 'pending' }).primaryKeys();
      return [
        ...rejected.map(({ url, state, reason }) => ({ url, state, reason })),
        ...pending.map((url): WaitingUpload => ({ url, state: 'pending' })),
      ];
    },
    [],
    [],
  );
}
