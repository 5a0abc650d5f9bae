import { RouterProvider } from '@tanstack/react-router';
import { liveQuery } from 'dexie';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { pause } from '@/domain/pause';
import { SERVER_WAIT_MS } from '@/domain/sync/server-wait';
import { EMPTY_SNAPSHOT, type SiteSnapshot, type StoredDocuments } from '@/domain/sync/snapshot';
import { isTeamPath } from '@/domain/team/team-path';
import { showPage } from '@/store/browser/last-shown';
import { deviceStore as db } from '@/store/database';
import { shownDocuments } from '@/store/documents/documents';
import { onFailure } from '@/store/page-lifecycle';
import { applyBranding } from './branding';
import { currentSite, STORE_WAIT_MS } from './current-site';
import { restoreScroll } from './first-page-scroll';
import { createAppRouter } from './router';
import type { PageContext } from './router-context';

/** Keeps the theme in step with the store, and gives the store's first answer. */
function followDocuments(published: SiteSnapshot): Promise<StoredDocuments> {
  return new Promise((resolve) => {
    setTimeout(resolve, STORE_WAIT_MS, published.documents);
    liveQuery(() => shownDocuments(db, published).catch(onFailure(published.documents))).subscribe(
      (documents) => {
        applyBranding(documents);
        resolve(documents);
      },
    );
  });
}

/**
 * Draws a page that has no markup to match. A public one first gives the server a moment to say what is
 * published, so that a returning visitor is shown no old price. The team's screens never wait.
 */
export async function startApp(root: HTMLElement, embedded: PageContext | null): Promise<void> {
  const page = embedded ?? { published: EMPTY_SNAPSHOT, origin: location.origin };
  const isTeams = isTeamPath(location.pathname);
  // The service worker may have used up the wait before it answered with the shell.
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const waitMs = SERVER_WAIT_MS - (load?.responseStart ?? 0);
  const current = isTeams ? undefined : await Promise.race([currentSite(), pause(waitMs)]);
  // Any stored snapshot wins over documents that may be incomplete: those of a prerendered page that
  // was opened at another address, and in the panel the visitors' copy.
  const incomplete = page.keys || location.pathname.startsWith('/admin');
  const published = current || { ...page.published, ...(incomplete && { epoch: '' }) };
  const initial = await followDocuments(published);
  const isCurrent = Boolean(current);
  const router = createAppRouter({ origin: page.origin, published, isCurrent, initial });
  await router.load();
  const stop = router.subscribe('onRendered', () => (stop(), restoreScroll()));
  createRoot(root).render(<RouterProvider router={router} />);
  showPage();
}

/** Hydrates a prerendered page and then updates it, which keeps its focus, scroll and open menus. */
export async function takeOverPage(
  root: HTMLElement,
  { origin, published: { documents: prerendered } }: PageContext,
  published: SiteSnapshot,
): Promise<void> {
  const initial = await followDocuments(published);
  const router = createAppRouter({ origin, published, initial, prerendered });
  // Without this flag the router adds a Suspense boundary that the server's markup lacks.
  router.ssr = { manifest: undefined };
  await router.load();
  // The router records a position only once it has seen the page scroll.
  const stop = router.subscribe(
    'onRendered',
    () => (stop(), document.dispatchEvent(new Event('scroll'))),
  );
  delete document.documentElement.dataset.onePage;
  startTransition(() => void hydrateRoot(root, <RouterProvider router={router} />));
}
