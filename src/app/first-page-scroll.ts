import { readInTab, writeInTab } from '@/store/browser/tab-storage';

// A reload or Back may find a visitor's first page replaced by the service worker's empty shell. The
// browser then has nothing to scroll, and the router never saw that page.

const key = (): string => `vitrine:scroll:${location.href}`;

export function saveScrollOnLeaving(): void {
  addEventListener('pagehide', () => writeInTab(key(), String(scrollY)));
}

export function restoreScroll(): void {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const top = readInTab(key());
  writeInTab(key());
  if (top && load?.type !== 'navigate') scrollTo({ top: Number(top), behavior: 'instant' });
}
