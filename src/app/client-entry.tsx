import { RouterProvider } from '@tanstack/react-router';
import { liveQuery } from 'dexie';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { isTeamPath } from '@/domain/links';
import { pause } from '@/domain/pause';
import { EMPTY_SNAPSHOT, type SiteSnapshot, type StoredDocuments } from '@/domain/sync/snapshot';
import { isEmailLink } from '@/features/auth/page/link-address';
import { renewRefusedTokens } from '@/features/auth/renew-session';
import { watchInstallation } from '@/store/browser/installation';
import { rememberVisit } from '@/store/browser/origin';
import { deviceStore as db } from '@/store/database';
import { shownDocuments } from '@/store/documents/documents';
import { watchStoreHealth } from '@/store/health';
import { abortTransactionsOnLeaving, onFailure } from '@/store/page-lifecycle';
import { retryImport } from '@/ui/retry-import';
import '@/ui/styles.css';
import { adoptOlderEntriesIfAny } from './older-entries';
import { openStandIfSetUp } from './open-stand';
import { createAppRouter } from './router';
import type { RouterContext } from './router-context';
import { startSync } from './start-sync';
import { tolerateTranslators } from './translator';
import { watchForUpdates } from './updates';

/** A store that hangs must not keep the page blank. */
const STORE_WAIT_MS = 1000;
const IDLE_WAIT_MS = 1500;

function embeddedContext(): RouterContext {
  const json = document.getElementById('page-context')?.textContent;
  const embedded: Partial<RouterContext> = JSON.parse(json ?? '{}');
  return {
    published: embedded.published ?? EMPTY_SNAPSHOT,
    origin: embedded.origin ?? location.origin,
  };
}

/** Keeps the theme in step with the store, and gives the store's first answer. */
function followDocuments(published: SiteSnapshot): Promise<StoredDocuments> {
  // The page came with a theme, so the code that derives one is not part of the first load.
  const theme = retryImport(() => import('./branding'));
  return new Promise((resolve) => {
    setTimeout(resolve, STORE_WAIT_MS, published.documents);
    liveQuery(() => shownDocuments(db, published).catch(onFailure(published.documents))).subscribe(
      (documents) => {
        void theme.then(({ applyBranding }) => applyBranding(documents));
        resolve(documents);
      },
    );
  });
}

/** Safari has no idle callback. */
function whenIdle(): Promise<unknown> {
  if (!('requestIdleCallback' in window)) return pause();
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: IDLE_WAIT_MS }));
}

async function start(root: HTMLElement): Promise<void> {
  abortTransactionsOnLeaving(db);
  tolerateTranslators();
  watchInstallation();
  await pause();
  void watchStoreHealth();
  // Supabase falls back to the site's root when /auth is not among its allowed redirects.
  if (isEmailLink(location)) history.replaceState(null, '', `/auth${location.hash}`);
  if (!isTeamPath(location.pathname)) rememberVisit();
  void adoptOlderEntriesIfAny();
  const context = embeddedContext();
  const held = followDocuments(context.published);
  await openStandIfSetUp();
  if (root.dataset.path === location.pathname) {
    await pause();
    const router = createAppRouter(context);
    // Without this flag the router adds a Suspense boundary that the server's markup lacks.
    router.ssr = { manifest: undefined };
    await router.load();
    // As a transition, hydration runs in short slices and leaves the page free to answer taps.
    startTransition(() => void hydrateRoot(root, <RouterProvider router={router} />));
    // On a phone with few cores, the sync engine's start would hold up the form's.
    await whenIdle();
  } else {
    // With no markup to match, the first paint can already show what this device holds.
    const router = createAppRouter({ ...context, initial: await held });
    await router.load();
    createRoot(root).render(<RouterProvider router={router} />);
  }
  startSync();
  renewRefusedTokens();
  if (import.meta.env.PROD) watchForUpdates();
}

void start(document.getElementById('root') as HTMLElement);
