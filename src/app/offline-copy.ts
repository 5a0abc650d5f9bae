import { dequal } from 'dequal';
import { liveQuery } from 'dexie';
import { messageSW } from 'workbox-window';
import { media } from '@/domain/content/media';
import { documentsOf } from '@/domain/content/registry';
import { readDocument } from '@/domain/fields/document';
import { entriesOf } from '@/domain/fields/entries';
import { isSitePath } from '@/domain/links';
import { editsSite, roleOf } from '@/domain/roles';
import { cachePictures } from '@/service-worker/pictures';
import { deviceStore as db } from '@/store/database';
import { shownDocuments } from '@/store/documents/documents';
import { isUploadUrl } from '@/store/documents/upload-address';
import { getMeta } from '@/store/meta';
import { onFailure } from '@/store/page-lifecycle';

const RETRY_MS = 30_000;

/** The pictures that the site uses and the build does not hold. An admin also needs the library's. */
async function wantedPictures(): Promise<string[]> {
  const [stored, account] = await Promise.all([shownDocuments(db), getMeta(db, 'account')]);
  return documentsOf(stored)
    .filter(({ key }) => key in stored && (key !== media.key || editsSite(roleOf(account))))
    .flatMap((definition) =>
      entriesOf(definition.fields, readDocument(definition, stored[definition.key])),
    )
    .flatMap(({ field, value }) => (field.kind === 'image' && value ? [String(value)] : []))
    .filter((url) => isUploadUrl(url) || !isSitePath(url));
}

/** Fetches whatever the app needs offline and lacks. Gives how many files are still missing. */
export async function completeOfflineCopy(): Promise<number> {
  const { active } = await navigator.serviceWorker.ready;
  const [files, pictures] = await Promise.all([
    messageSW(active as ServiceWorker, { type: 'REFILL' }) as Promise<number>,
    wantedPictures().then(cachePictures),
  ]);
  return files + pictures;
}

/** Completes the offline copy now, when the site's pictures change, and again while any is missing. */
export function maintainOfflineCopy(): void {
  let last: string[] | undefined;
  let retry: number | undefined;
  const complete = async (attempt = 0): Promise<void> => {
    const missing = await completeOfflineCopy().catch(() => 1);
    clearTimeout(retry);
    if (missing > 0)
      retry = window.setTimeout(complete, RETRY_MS * 2 ** Math.min(attempt, 6), attempt + 1);
  };
  liveQuery(() => wantedPictures().catch(onFailure([]))).subscribe((pictures) => {
    if (!dequal(pictures, last)) void complete();
    last = pictures;
  });
  addEventListener('online', () => void complete());
}
