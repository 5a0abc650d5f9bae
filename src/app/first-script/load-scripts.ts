import { pause } from '@/domain/pause';
import { isInstalledApp } from '@/store/browser/installation';
import { onDevice } from '@/store/browser/web-storage';
import { hasBegunForm, readKeptLeads } from '@/store/outbox/kept-leads';
import { retry } from '@/ui/retry';
import { downloadScript } from '../download-script';

/** A hidden page never paints, and a slow phone leaves the link idle while it lays one out. */
const PAINT_WAIT_MS = 400;
/** Long enough for the touch to be answered first. */
const AFTER_TOUCH_MS = 150;
/** The scripts also ask for consent, bring news and finish the offline copy, so they run untouched too. */
const UNTOUCHED_MS = 4000;

const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

/** These two are the newest features that the styles need. */
const isOld = !CSS.registerProperty || !CSS.supports('grid-template-rows', 'subgrid');

/** Says that the scripts have stopped or else that the browser is old, if either is so. */
async function warn(stopped?: boolean): Promise<void> {
  await parsed;
  const warning = document.getElementById('page-warning') as HTMLElement;
  warning.hidden = !stopped && !isOld;
  if (warning.hidden) return;
  warning.setAttribute('role', 'alert');
  warning.textContent = warning.dataset[stopped ? 'stopped' : 'old'] as string;
}

async function download(chunks: string[]): Promise<void> {
  await retry(() =>
    Promise.all(chunks.map((chunk) => downloadScript(chunk))).catch((error: Error) => {
      if (error.cause === 404) void warn(true);
      throw error;
    }),
  );
  void warn();
}

/** A prerendered page paints first, downloads its scripts next, and runs them once they are needed. */
async function untilNeeded(chunks: string[], version: string): Promise<void> {
  const needed = new Promise<unknown>((run) => {
    for (const type of ['click', 'keyup', 'input', 'scroll'])
      addEventListener(type, () => setTimeout(run, AFTER_TOUCH_MS), { capture: true, once: true });
    // If the device holds another version of the site, one of the two has to be brought up to date.
    const isOther = (onDevice.read('vitrine:site') ?? version) !== version;
    if (isOther || location.hash || isInstalledApp()) run(0);
    // A draft, a lead that waits or its receipt may be here.
    hasBegunForm()
      .then(async (begun) => {
        if (!begun) return;
        run(0);
        const waiting = await readKeptLeads();
        document.documentElement.toggleAttribute('data-waiting', waiting.length > 0);
      })
      .catch(run);
  });
  await new Promise((painted) => {
    setTimeout(painted, PAINT_WAIT_MS);
    new PerformanceObserver(painted).observe({ type: 'paint', buffered: true });
  });
  await download(chunks);
  navigator.serviceWorker?.register('/service-worker.js').catch(() => undefined);
  await Promise.race([needed, pause(UNTOUCHED_MS)]);
}

/** `chunks` are the entry and then what it imports. The shell has no `version`, and nothing to show without them. */
export async function loadScripts(chunks: string[], version?: string): Promise<void> {
  void warn();
  try {
    if (version) await untilNeeded(chunks, version);
    // An import gets one try, so the scripts must be in the cache at this moment.
    await Promise.all([download(chunks), parsed]);
    await import(/* @vite-ignore */ chunks[0] as string);
  } catch (error) {
    console.error(error);
    void warn(true);
  }
}
