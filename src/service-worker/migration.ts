import { cacheNames } from 'workbox-core';
import { ASKED, TEAM } from './parts';

/**
 * Release 1 stored every file and no list of parts, and its device may be a tablet at a fair, so it
 * keeps the team's screens. The first install after it makes the list.
 */
export async function partsAlreadyHeld(): Promise<string[]> {
  const isUnlisted = !(await caches.has(ASKED)) && (await caches.has(cacheNames.precache));
  return isUnlisted ? [TEAM] : [];
}
