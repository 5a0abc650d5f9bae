import { failureOf, SyncError } from '@/domain/sync/failure';
import { ifStillSignedIn, saveAccount } from '@/store/account/account';
import type { Store } from '@/store/database';
import { type Account, getMeta, setMeta } from '@/store/meta';
import type { Step } from '../context';

/** A step that needs a team member's token, and acts on the two ways in which the server refuses one. */
export function asMember(db: Store, step: (account: Account) => Promise<boolean>): Step {
  return async () => {
    const asked = await getMeta(db, 'account');
    if (!asked?.role) return false;
    if (asked.tokenRefused) throw new SyncError({ kind: 'signedOut' });
    try {
      return await step(asked);
    } catch (error) {
      const { kind } = failureOf(error);
      await ifStillSignedIn(db, asked, async (account) => {
        if (kind === 'notAdmin') await saveAccount({ ...account, role: undefined }, db);
        // The page may have handed over a new token while this one was being refused.
        if (kind === 'signedOut' && account.accessToken === asked.accessToken) {
          await setMeta(db, 'account', { ...account, tokenRefused: true });
        }
      });
      throw error;
    }
  };
}
