import { workEarlyForm } from '@/features/capture/early/early-form';
import { banner, drawer, header } from '@/features/site/behaviours/frame';
import { video } from '@/features/site/behaviours/media';
import { noteVisit } from '@/store/browser/trail';
import { attachAll } from '@/ui/behaviour';
import { loadScripts } from './load-scripts';
import { showAsBefore } from './show-as-before';

// This is built on its own, and written into the head of every page. It is all that a page needs to
// answer taps and to keep a lead, so `tests/e2e/light-page.spec.ts` holds it to 5 kB.

const { chunks = '', version } = (document.currentScript as HTMLElement).dataset;

const answerTaps = (): void => attachAll({ banner, drawer, header, video });

workEarlyForm();
showAsBefore(version);
void loadScripts(chunks.split(' '), version);
if (version) noteVisit();
// A tap can come while the rest of the page is still arriving.
for (const type of ['DOMContentLoaded', 'click'])
  addEventListener(type, answerTaps, { capture: true, once: true });
