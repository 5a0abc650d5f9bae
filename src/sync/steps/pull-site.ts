import { dequal } from 'dequal';
import { versionOf } from '@/domain/sync/snapshot';
import { heldSiteVersion, saveSnapshot } from '@/store/documents/documents';
import { getMeta, setMeta } from '@/store/meta';
import type { Step, SyncContext } from '../context';

/** A reply's own delay moves the measured offset by less than this. */
const CLOCK_NOISE_MS = 20_000;

/** Site documents are few, so they come whole; the server leaves them out when nothing changed. */
export function pullSiteStep({ db, backend, clock }: SyncContext): Step {
  return async () => {
    const held = await heldSiteVersion(db);
    const known = held ? versionOf(held) : '';
    const { epoch, revision, documents, now, slots } = await backend.pullSite(known);
    const offset = Date.parse(now) - clock.now();
    const drift = Math.abs(offset - ((await getMeta(db, 'clockOffset')) ?? Infinity));
    if (drift > CLOCK_NOISE_MS) await setMeta(db, 'clockOffset', offset);
    if (!dequal(slots, (await getMeta(db, 'slots')) ?? {})) await setMeta(db, 'slots', slots);
    if (documents) await saveSnapshot(db, { epoch, revision, documents }, held);
    return false;
  };
}
