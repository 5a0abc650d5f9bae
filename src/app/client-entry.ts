import { pause } from '@/domain/pause';
import { isTeamPath } from '@/domain/team/team-path';
import { isEmailLink } from '@/features/auth/page/link-address';
import { rememberVisit } from '@/store/browser/origin';
import { deviceStore as db } from '@/store/database';
import { abortTransactionsOnLeaving } from '@/store/page-lifecycle';
import { hydrateIsland, islandsOnPage } from '@/ui/hydrate-island';
import { retryImport } from '@/ui/retry-import';
import '@/ui/styles.css';
import { FormIsland } from './form-island';
import { openStandIfSetUp } from './open-stand';
import type { PageContext } from './router-context';
import { tolerateTranslators } from './translator';

/** The development server embeds none. */
function embeddedContext(): PageContext | null {
  return JSON.parse(document.getElementById('page-context')?.textContent ?? 'null');
}

async function start(root: HTMLElement): Promise<void> {
  abortTransactionsOnLeaving(db);
  tolerateTranslators();
  // Supabase falls back to the site's root when /auth is not among its allowed redirects.
  if (isEmailLink(location))
    history.replaceState(null, '', `/auth${location.search}${location.hash}`);
  if (!isTeamPath(location.pathname)) rememberVisit();
  await openStandIfSetUp();
  const context = embeddedContext();
  if (context && root.dataset.path === location.pathname) {
    await pause();
    for (const form of islandsOnPage('form')) await hydrateIsland(form, FormIsland);
    await (await retryImport(() => import('./start-page'))).startPage(root, context);
  } else {
    await (await retryImport(() => import('./start-app'))).startApp(root, context);
  }
  (await retryImport(() => import('./start-background'))).startBackground();
}

void start(document.getElementById('root') as HTMLElement);
