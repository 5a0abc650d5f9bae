import { isWhole } from '@/domain/sync/whole-site';
import { ifStillSignedIn } from '@/store/account/account';
import { saveSnapshot } from '@/store/documents/documents';
import { heldSite } from '@/store/documents/held-site';
import type { Step, SyncContext } from '../context';
import { asMember } from './as-member';

/** Pulls the whole site, with what is hidden from visitors. */
export function pullTeamSiteStep({ db, backend }: SyncContext): Step {
  return asMember(db, async (account) => {
    const held = await heldSite(db);
    const { epoch, revision, documents } = await backend.pullSite('', account.accessToken);
    const site = documents && { epoch, revision, documents };
    // Someone who has just lost their role is answered as a visitor.
    if (site && isWhole(site))
      await ifStillSignedIn(db, account, () => saveSnapshot(db, 'teamSite', site, held));
    return false;
  });
}
