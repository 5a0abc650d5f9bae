import { dequal } from 'dequal';
import { liveQuery } from 'dexie';
import { messageSW } from 'workbox-window';
import { isSitePath } from '@/domain/formats/links';
import { media } from '@/domain/site/content/media';
import { documentsOf } from '@/domain/site/content/registry';
import { typography } from '@/domain/site/content/styles';
import { readDocument, readFrom } from '@/domain/site/fields/document';
import { entriesOf } from '@/domain/site/fields/entries';
import type { StoredDocuments } from '@/domain/sync/snapshot';
import { editsSite } from '@/domain/team/roles';
import { cachePictures } from '@/service-worker/pictures';
import { deviceStore as db } from '@/store/database';
import { shownDocuments } from '@/store/documents/documents';
import { isUploadUrl } from '@/store/documents/upload-address';
import { type Account, getMeta } from '@/store/meta';
import { onFailure } from '@/store/page-lifecycle';

const RETRY_MS = 30_000;

async function untilVisible(): Promise<void> {
  if (!document.hidden) return;
  await new Promise((shown) =>
    document.addEventListener('visibilitychange', shown, { once: true }),
  );
}

/** The pictures that the site uses and the build does not hold. An admin also needs the library's. */
function wantedPictures(stored: StoredDocuments, account?: Account): string[] {
  return documentsOf(stored)
    .filter(({ key }) => key in stored && (key !== media.key || editsSite(account?.role)))
    .flatMap((definition) =>
      entriesOf(definition.fields, readDocument(definition, stored[definition.key])),
    )
    .flatMap(({ field, value }) => (field.kind === 'image' && value ? [String(value)] : []))
    .filter((url) => isUploadUrl(url) || !isSitePath(url));
}

/** `parts` are what of the build this device needs besides the public site. */
async function readWanted(): Promise<{ pictures: string[]; parts: string[] }> {
  const [stored, account, stand] = await Promise.all([
    shownDocuments(db),
    getMeta(db, 'account'),
    getMeta(db, 'stand'),
  ]);
  const { headingFont, bodyFont } = readFrom(stored, typography);
  const isTeams = account || stand || location.pathname.startsWith('/estande');
  return {
    pictures: wantedPictures(stored, account),
    parts: isTeams ? ['team'] : [headingFont, bodyFont].map((font) => font.toLowerCase()),
  };
}

/** Fetches whatever the app needs offline and lacks. Gives how many files are still missing. */
export async function completeOfflineCopy(): Promise<number> {
  const { active, installing, waiting } = await navigator.serviceWorker.ready;
  const wanted = await readWanted();
  const refill = { type: 'REFILL', parts: wanted.parts };
  // The next release may take over while there is no connection, so it needs the same parts.
  (installing ?? waiting)?.postMessage(refill);
  const [files, pictures] = await Promise.all([
    messageSW(active as ServiceWorker, refill) as Promise<number>,
    cachePictures(wanted.pictures),
  ]);
  return files + pictures;
}

/** Completes the offline copy now, when what it needs changes, and again while any of it is missing. */
export function maintainOfflineCopy(): void {
  let last: unknown;
  let retry: number | undefined;
  const complete = async (attempt = 0): Promise<void> => {
    await untilVisible();
    const missing = await completeOfflineCopy().catch(() => 1);
    clearTimeout(retry);
    if (missing > 0)
      retry = window.setTimeout(complete, RETRY_MS * 2 ** Math.min(attempt, 6), attempt + 1);
  };
  liveQuery(() => readWanted().catch(onFailure([]))).subscribe((wanted) => {
    if (!dequal(wanted, last)) void complete();
    last = wanted;
  });
  addEventListener('online', () => void complete());
}
