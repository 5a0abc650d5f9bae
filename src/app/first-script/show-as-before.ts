import { inTab, onDevice } from '@/store/browser/web-storage';

/**
 * The shell, or a page from a static host, may be older than what this device last showed. It then takes
 * the device's theme, and a page stays hidden until the store has been asked. The shell has no `version`.
 */
export function showAsBefore(version = ''): void {
  const { dataset } = document.documentElement;
  const [epoch, revision] = version.split(':');
  const [heldEpoch, heldRevision] = onDevice.read('vitrine:site')?.split(':') ?? [];
  const outdated = epoch === heldEpoch && Number(revision) < Number(heldRevision);
  const theme = (outdated || !version) && onDevice.read('vitrine:theme');
  if (outdated) dataset.outdated = '';
  if (theme) (document.getElementById('theme') as HTMLElement).textContent = theme;

  // A closed banner stays closed from page to page, until a reload.
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (load?.type === 'reload') inTab.write('vitrine:banner');
  if (inTab.read('vitrine:banner')) dataset.bannerClosed = '';
}
