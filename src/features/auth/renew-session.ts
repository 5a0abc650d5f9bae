import { pause } from '@/domain/pause';
import { refusedToken, watchRefusedToken } from '@/store/account/stored-account';

const PAUSE_MS = 5000;

/**
 * Replaces the access token whenever the sync engine reports it refused, on any page. The server
 * decides when a token has expired, so a wrong clock changes nothing, and visitors load no auth code.
 */
export function renewRefusedTokens(): void {
  let running = false;
  watchRefusedToken(async (refused) => {
    if (running) return;
    running = true;
    for (let token = refused; token; token = await refusedToken()) {
      const stale = token;
      await import('@/online/session')
        .then(({ replaceToken }) => replaceToken(stale))
        .catch(() => {});
      // It waits after a success too. Otherwise a server that refuses every token would be asked in a loop.
      await pause(PAUSE_MS);
    }
    running = false;
  });
}
