import { dequal } from 'dequal';
import { liveQuery } from 'dexie';
import { messageSW } from 'workbox-window';
import { DEFAULT_FONT } from '@/domain/site/fonts';
import { storedPictures } from '@/domain/site/stored-pictures';
import { editsSite } from '@/domain/team/roles';
import { cachePictures } from '@/service-worker/pictures';
import { useMissingFiles } from '@/store/browser/offline-copy';
import { deviceStore as db } from '@/store/database';
import { shownDocuments } from '@/store/documents/documents';
import { isUploadUrl } from '@/store/documents/upload-address';
import { getMeta } from '@/store/meta';
import { onFailure } from '@/store/page-lifecycle';

const RETRY_MS = 30_000;

async function untilVisible(): Promise<void> {
  if (!document.hidden) return;
  await new Promise((shown) =>
    document.addEventListener('visibilitychange', shown, { once: true }),
  );
}

/** `parts` are what of the build this device needs besides the public site. */
async function readWanted(): Promise<{ pictures: string[]; parts: string[] }> {
  const [stored, account, stand] = await Promise.all([
    shownDocuments(db),
    getMeta(db, 'account'),
    getMeta(db, 'stand'),
  ]);
  const { headingFont, bodyFont } = stored['styles/typography'] ?? {};
  const fonts = [headingFont, bodyFont].map((font) => String(font ?? DEFAULT_FONT).toLowerCase());
  const isTeams = account || stand || location.pathname.startsWith('/estande');
  return {
    // Any other picture is part of the build.
    pictures: storedPictures(stored, editsSite(account?.role)).filter(
      (url) => isUploadUrl(url) || /^https?:\/\//i.test(url),
    ),
    parts: isTeams ? ['team'] : fonts,
  };
}

let runs = 0;

/** Fetches whatever the app needs offline and lacks. Gives how many files are still missing. */
export async function completeOfflineCopy(): Promise<number> {
  const run = (runs += 1);
  const { active, installing, waiting } = await navigator.serviceWorker.ready;
  const wanted = await readWanted();
  const refill = { type: 'REFILL', parts: wanted.parts };
  // The next release may take over while there is no connection, so it needs the same parts.
  (installing ?? waiting)?.postMessage(refill);
  const [files, pictures] = await Promise.all([
    messageSW(active as ServiceWorker, refill) as Promise<number>,
    cachePictures(wanted.pictures),
  ]);
  // A later run may want more, as after signing in.
  if (run === runs) useMissingFiles.setState({ files, pictures }, true);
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
    if (dequal(wanted, last)) return;
    last = wanted;
    useMissingFiles.setState({}, true);
    void complete();
  });
  addEventListener('online', () => void complete());
}
