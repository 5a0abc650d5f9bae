import { liveQuery } from 'dexie';
import { getMeta } from '@/store/meta';
import { browserContext } from './browser-context';
import { createEngine } from './engine';
import { lazyTeamSteps } from './lazy-team-steps';
import { postOwed } from './owed-lane';

/** The write that asks for a sync usually has a confirmation to paint. */
const PAINT_FIRST_MS = 150;

/**
 * Runs the engine on this device's store, for as long as the page is open. It stays off a Web
 * Worker because WebKit ends one in the middle of a transaction, and the database then hangs.
 */
export function runEngine(): void {
  const open = new AbortController();
  const { signal } = open;
  const context = browserContext(signal);
  const engine = createEngine(
    {
      ...context,
      wantsSite: () => !document.hidden,
      // The panel counts new leads in its tab's title, which is for when that tab is not in view.
      wantsLeads: () => !document.hidden || location.pathname.startsWith('/admin'),
    },
    lazyTeamSteps(context),
  );
  const wake = (): void => {
    if (signal.aborted) return;
    void engine.wake();
    postOwed();
  };
  // A store that hangs answers no query, and so never asks for the first sync.
  postOwed();

  // It also fires once at the start. If the store is failing, the lanes' own timers keep trying.
  const requests = liveQuery(() => getMeta(context.db, 'wake').catch(() => undefined)).subscribe(
    () => setTimeout(wake, PAINT_FIRST_MS),
  );
  addEventListener('online', wake, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal });

  addEventListener(
    'pagehide',
    () => {
      engine.stop();
      requests.unsubscribe();
      open.abort();
      addEventListener('pageshow', runEngine, { once: true });
    },
    { signal },
  );
}
