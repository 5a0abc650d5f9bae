import { useMemo } from 'react';
import { nextForPlaces } from '@/domain/capture/places';
import type { PersonSummary } from '@/domain/people/summary';
import { events } from '@/domain/site/content/events';
import { useMe } from '@/store/account/signed-in';
import { useDocument } from '@/store/documents/use-document';
import { useDownloaded } from '@/store/sync-status';
import { useServerTime } from '@/store/use-server-time';

/**
 * The ids of the waiting bookings for which a place has come free. It takes every booking to know
 * that, so there are none on a seller's device, or during an admin's first download.
 */
export function usePlaceOffers(
  all: readonly PersonSummary[],
  wanted: boolean,
): ReadonlySet<string> {
  const fairs = useDocument(events).items;
  const now = useServerTime();
  const [{ role }, downloaded] = [useMe(), useDownloaded()];
  const known = wanted && role === 'admin' && downloaded === 'all';
  return useMemo(
    () => (known ? nextForPlaces(all, fairs, now) : new Set()),
    [known, all, fairs, now],
  );
}
