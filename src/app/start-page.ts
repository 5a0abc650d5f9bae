import { liveQuery } from 'dexie';
import { BEHAVIOURS } from '@/features/site/behaviours/behaviours';
import { revealOnScroll } from '@/features/site/behaviours/reveal';
import { Measurement } from '@/features/site/measurement/measurement';
import { CarouselControls } from '@/features/site/parts/carousel-controls';
import { rememberTheme, showPage } from '@/store/browser/last-shown';
import { deviceStore as db } from '@/store/database';
import { snapshotOutdating } from '@/store/documents/outdated-page';
import { onFailure } from '@/store/page-lifecycle';
import { attachAll } from '@/ui/behaviour';
import { hydrateIslands } from '@/ui/hydrate-island';
import { retry } from '@/ui/retry';
import { saveScrollOnLeaving } from './first-page-scroll';
import { FormIsland } from './form-island';
import { giveWay } from './give-way';
import { Notices } from './notices';
import type { PageContext } from './router-context';

/** Leaves the page as HTML for as long as this device has nothing else to show on it. */
function startAppWhenOutdated(root: HTMLElement, page: PageContext, stopReveal: () => void): void {
  const watching = liveQuery(() =>
    snapshotOutdating(db, page.published, page.keys ?? []).catch(onFailure(undefined)),
  ).subscribe(async (held) => {
    if (!held) {
      rememberTheme();
      return showPage();
    }
    watching.unsubscribe();
    const { takeOverPage } = await retry(() => import('./start-app'));
    stopReveal();
    await takeOverPage(root, page, held);
  });
}

/** Brings a prerendered page to life, in tasks short enough to leave it answering taps. */
export async function startPage(root: HTMLElement, page: PageContext): Promise<void> {
  // It goes first because it is small, and leaves less of React for the form to compile.
  hydrateIslands('notices', Notices);
  await giveWay();
  hydrateIslands('form', FormIsland, { early: await window.releaseForm?.() });
  await giveWay();
  hydrateIslands('carousel', CarouselControls);
  hydrateIslands('tags', Measurement);
  const { dataset } = document.documentElement;
  // Until the service worker has the site, no other page opens offline.
  if (!navigator.serviceWorker?.controller) dataset.onePage = '';
  navigator.serviceWorker?.addEventListener('controllerchange', () => delete dataset.onePage);
  saveScrollOnLeaving();
  attachAll(BEHAVIOURS);
  dataset.ready = '';
  startAppWhenOutdated(root, page, revealOnScroll());
}
