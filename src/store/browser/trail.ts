import { touchesOf, type Trail } from '@/domain/capture/origin';
import { onDevice } from './web-storage';

/** Far more pages than anyone opens before the scripts have run on one. */
const MOST_VISITS = 20;

export function readTrail(): Trail {
  return {
    touches: onDevice.readJson('vitrine:origin'),
    visits: onDevice.readJson('vitrine:visits') ?? [],
  };
}

/** Notes how this page was reached, since the form may be pages or days away. */
export function noteVisit(): void {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const visit = [location.href.split('#')[0], document.referrer, load?.type, Date.now()];
  const visits = [...readTrail().visits, visit].slice(-MOST_VISITS);
  onDevice.write('vitrine:visits', JSON.stringify(visits));
}

/** Keeps only the touches, because an address's query may hold anything. */
export function shortenTrail(): void {
  onDevice.write('vitrine:origin', JSON.stringify(touchesOf(readTrail())));
  onDevice.write('vitrine:visits');
}
