import { dequal } from 'dequal';
import { versionOf } from '@/domain/sync/snapshot';
import { heldSiteVersion, saveSnapshot } from '@/store/documents/documents';
import { getMeta, setMeta } from '@/store/meta';
import type { Step, SyncContext } from '../context';

/** Site documents are few, so they come whole; the server leaves them out when nothing changed. */
export function pullSiteStep({ db, backend, clock }: SyncContext): Step {
  return async () => {
    const held = await heldSiteVersion(db);
    const known = held ? versionOf(held) : '';
    const { epoch, revision, documents, now, slots } = await backend.pullSite(known);
    await setMeta(db, 'clockOffset', Date.parse(now) - clock.now());
    if (!dequal(slots, (await getMeta(db, 'slots')) ?? {})) await setMeta(db, 'slots', slots);
    if (documents) await saveSnapshot(db, { epoch, revision, documents }, held);
    return false;
  };
}
