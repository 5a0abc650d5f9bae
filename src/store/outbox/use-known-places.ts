import type { FairEvent } from '@/domain/site/content/events';
import { useLive } from '../use-live';
import type { KnownPlaces, readKnownPlaces } from './known-places';

/**
 * Undefined at a fair with no limit, and until the store has answered. The caller brings `read`,
 * so that a public form can leave it out of its first load.
 */
export function useKnownPlaces(
  read: typeof readKnownPlaces | undefined,
  event: FairEvent,
  now: number,
): KnownPlaces | undefined {
  return useLive(
    async () => (event.slotCapacity ? read?.(event, now) : undefined),
    [read, event, now],
  );
}
