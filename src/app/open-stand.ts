import { db } from '@/store/database';
import { isInstalledApp } from '@/store/installation';
import { getMeta } from '@/store/meta';
import type { AppRouter } from './router';

/** On a tablet set up for a fair, the installed app opens in stand mode wherever it was launched. */
export async function openStandIfSetUp(router: AppRouter): Promise<void> {
  if (!isInstalledApp() || location.pathname === '/estande') return;
  const stand = await getMeta(db, 'stand').catch(() => undefined);
  if (stand) await router.navigate({ to: '/estande', replace: true });
}
