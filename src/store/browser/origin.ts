import {
  type Origin,
  originOf,
  type Touches,
  touchOfLoad,
  withTouch,
} from '@/domain/capture/origin';
import { onDevice } from './web-storage';

const KEY = 'vitrine:origin';

function held(): Touches | undefined {
  const stored = onDevice.readJson<Partial<Touches>>(KEY);
  return stored?.first && stored.last ? (stored as Touches) : undefined;
}

/** Keeps how this visit began, since the form may be pages or days away. Call it when the page loads. */
export function rememberVisit(): void {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const reloaded = load?.type === 'reload' || load?.type === 'back_forward';
  const touches = withTouch(
    held(),
    touchOfLoad(location.href, document.referrer, reloaded),
    Date.now(),
  );
  onDevice.write(KEY, JSON.stringify(touches));
}

export function visitorOrigin(): Origin {
  return originOf(held(), Date.now());
}
