import { cacheNames } from 'workbox-core';
import type { PrecacheEntry } from 'workbox-precaching';

// A device holds the public site, and whichever other parts of the build it has asked for: the
// team's screens, and each font. The build names each file's part.

export type BuildFile = PrecacheEntry & { part?: string };

/** Its keys name the parts. */
const ASKED = 'offline-parts';
const TEAM = 'team';

export async function askForParts(parts: string[]): Promise<void> {
  // Release 1 held every file and kept no such list, and its device may be a tablet at a fair.
  const fromRelease1 = !(await caches.has(ASKED)) && (await caches.has(cacheNames.precache));
  const asked = await caches.open(ASKED);
  for (const part of fromRelease1 ? [TEAM] : parts) {
    if (!(await asked.match(`/${part}`))) await asked.put(`/${part}`, new Response());
  }
}

/** The team's screens can preview any font, so with them comes everything. */
export async function wantedFiles(files: BuildFile[]): Promise<BuildFile[]> {
  const keys = await (await caches.open(ASKED)).keys();
  const asked = keys.map(({ url }) => new URL(url).pathname.slice(1));
  return files.filter(({ part }) => !part || asked.includes(part) || asked.includes(TEAM));
}
