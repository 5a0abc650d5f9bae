import { dequal } from 'dequal';
import { versionOf } from '@/domain/sync/snapshot';
import { wholeVersionOf } from '@/domain/sync/whole-site';
import { saveSnapshot } from '@/store/documents/documents';
import { heldSite } from '@/store/documents/held-site';
import { getMeta, setMeta } from '@/store/meta';
import type { Step, SyncContext } from '../context';

/** A reply's own delay moves the measured offset by less than this. */
const CLOCK_NOISE_MS = 20_000;

/**
 * Every device pulls the visitors' copy, with no session, so it still has a site after a sign-out. The
 * server leaves the documents out when nothing has changed. A member's device then gets what that copy lacks.
 */
export function pullSiteStep({ db, backend, clock }: SyncContext, pullTeamSite: Step): Step {
  return async () => {
    const held = await getMeta(db, 'site');
    const known = held ? versionOf(held) : '';
    const { epoch, revision, documents, now, slots } = await backend.pullSite(known);
    const offset = Date.parse(now) - clock.now();
    const drift = Math.abs(offset - ((await getMeta(db, 'clockOffset')) ?? Infinity));
    if (drift > CLOCK_NOISE_MS) await setMeta(db, 'clockOffset', offset);
    if (!dequal(slots, (await getMeta(db, 'slots')) ?? {})) await setMeta(db, 'slots', slots);
    if (documents) await saveSnapshot(db, 'site', { epoch, revision, documents }, held);
    const shown = await heldSite(db);
    if (shown && versionOf(shown) !== wholeVersionOf({ epoch, revision })) await pullTeamSite();
    return false;
  };
}
