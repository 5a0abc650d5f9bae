import { liveQuery } from 'dexie';
import { pause } from '@/domain/pause';
import { db } from '@/store/database';
import { getMeta } from '@/store/meta';

const PAUSE_MS = 5000;

async function tokenToReplace(): Promise<string | undefined> {
  const account = await getMeta(db, 'account').catch(() => undefined);
  return account?.tokenRefused && account.refreshToken ? account.accessToken : undefined;
}

/**
 * Replaces the access token whenever the sync engine reports it refused, on any page. The server
 * decides when a token has expired, so a wrong clock changes nothing, and visitors load no auth code.
 */
export function renewRefusedTokens(): void {
  let running = false;
  liveQuery(tokenToReplace).subscribe(async (refused) => {
    if (running) return;
    running = true;
    for (let token = refused; token; token = await tokenToReplace()) {
      const stale = token;
      await import('./session').then(({ replaceToken }) => replaceToken(stale)).catch(() => {});
      // Also after a success, or a server that refuses every token would be asked without pause.
      await pause(PAUSE_MS);
    }
    running = false;
  });
}
