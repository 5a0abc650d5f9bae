import { renewRefusedTokens } from '@/features/auth/renew-session';
import { watchStoreHealth } from '@/store/health';
import { adoptOlderEntriesIfAny } from './older-entries';
import { startSync } from './start-sync';
import { watchForUpdates } from './updates';

/** What every page does out of sight, once it is usable. */
export function startBackground(): void {
  void watchStoreHealth();
  void adoptOlderEntriesIfAny();
  startSync();
  renewRefusedTokens();
  if (import.meta.env.PROD) watchForUpdates();
}
