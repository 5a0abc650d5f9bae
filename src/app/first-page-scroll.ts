import type { TabKey } from '@/store/browser/lifetimes';
import { inTab } from '@/store/browser/web-storage';

// A reload or Back may find a visitor's first page replaced by the service worker's empty shell. The
// browser then has nothing to scroll, and the router never saw that page.

const key = (): TabKey => `vitrine:scroll:${location.href}`;

export function saveScrollOnLeaving(): void {
  addEventListener('pagehide', () => inTab.write(key(), String(scrollY)));
}

export function restoreScroll(): void {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const top = inTab.read(key());
  inTab.write(key());
  if (top && load?.type !== 'navigate') scrollTo({ top: Number(top), behavior: 'instant' });
}
