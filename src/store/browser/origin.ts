import {
  type Origin,
  originOf,
  type Touches,
  touchOfLoad,
  withTouch,
} from '@/domain/capture/origin';

const KEY = 'vitrine:origin';

/** With storage blocked, it lasts until the page is reloaded. */
let inMemory: Touches | undefined;

function held(): Touches | undefined {
  try {
    const stored: Partial<Touches> | null = JSON.parse(localStorage.getItem(KEY) ?? 'null');
    return inMemory ?? (stored?.first && stored.last ? (stored as Touches) : undefined);
  } catch {
    return inMemory;
  }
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
  try {
    localStorage.setItem(KEY, JSON.stringify(touches));
  } catch {
    inMemory = touches;
  }
}

export function visitorOrigin(): Origin {
  return originOf(held(), Date.now());
}
