import { isCandidatePath } from '@/domain/candidate/address';
import { isTeamPath } from '@/domain/team/team-path';
import { isEmailLink } from '@/features/auth/page/link-address';
import { watchInstallation } from '@/store/browser/install-offer';
import { noteVisit, shortenTrail } from '@/store/browser/trail';
import { deviceStore as db } from '@/store/database';
import { submitKeptLeads } from '@/store/outbox/submit-lead';
import { abortTransactionsOnLeaving } from '@/store/page-lifecycle';
import { retry } from '@/ui/retry';
import '@/ui/styles.css';
import { sendDirect } from './form-island';
import { giveWay } from './give-way';
import { openStandIfSetUp } from './open-stand';
import type { PageContext } from './router-context';
import { startPage } from './start-page';
import { tolerateTranslators } from './translator';

/** The development server embeds none. */
function embeddedContext(): PageContext | null {
  return JSON.parse(document.getElementById('page-context')?.textContent ?? 'null');
}

async function start(root: HTMLElement): Promise<void> {
  await giveWay();
  abortTransactionsOnLeaving(db);
  tolerateTranslators();
  if (isCandidatePath(location.pathname))
    return (await retry(() => import('./start-candidate'))).startCandidate(root, embeddedContext());
  watchInstallation();
  // Supabase falls back to the site's root when /auth is not among its allowed redirects.
  if (isEmailLink(location))
    history.replaceState(null, '', `/auth${location.search}${location.hash}`);
  // The first script has done so too, but a browser that blocks storage has kept nothing of that.
  if (!isTeamPath(location.pathname)) noteVisit();
  shortenTrail();
  await openStandIfSetUp();
  const context = embeddedContext();
  if (context && root.dataset.path === location.pathname) await startPage(root, context);
  else await (await retry(() => import('./start-app'))).startApp(root, context);
  // A page that the app has drawn over may still be keeping a lead.
  await window.releaseForm?.();
  void retry(() => submitKeptLeads(sendDirect));
  await giveWay();
  (await retry(() => import('./start-background'))).startBackground();
}

void start(document.getElementById('root') as HTMLElement);
