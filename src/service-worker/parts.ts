import type { PrecacheEntry } from 'workbox-precaching';

// A device holds the public site, and whichever other parts of the build it has asked for: the
// team's screens, and each font. The build names each file's part.

export type BuildFile = PrecacheEntry & { part?: string };

/** Its keys name the parts. */
export const ASKED = 'offline-parts';
export const TEAM = 'team';

export async function holdsPart(part: string): Promise<boolean> {
  return Boolean(await caches.match(`/${part}`, { cacheName: ASKED }));
}

export async function askForParts(parts: string[]): Promise<void> {
  const asked = await caches.open(ASKED);
  for (const part of parts) {
    if (!(await holdsPart(part))) await asked.put(`/${part}`, new Response());
  }
}

/** The team's screens can preview any font, so with them comes everything. */
export async function wantedFiles(files: BuildFile[]): Promise<BuildFile[]> {
  const keys = await (await caches.open(ASKED)).keys();
  const asked = keys.map(({ url }) => new URL(url).pathname.slice(1));
  return files.filter(({ part }) => !part || asked.includes(part) || asked.includes(TEAM));
}
