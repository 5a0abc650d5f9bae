import { renewRefusedTokens } from '@/features/auth/renew-session';
import { rememberSiteVersion } from '@/store/browser/last-shown';
import { watchStoreHealth } from '@/store/health';
import { adoptOlderEntriesIfAny } from './older-entries';
import { startSync } from './start-sync';
import { watchForUpdates } from './updates';

/** What every page does out of sight, once it is usable. */
export function startBackground(): void {
  void watchStoreHealth();
  void adoptOlderEntriesIfAny();
  rememberSiteVersion();
  startSync();
  renewRefusedTokens();
  if (import.meta.env.PROD) watchForUpdates();
}
