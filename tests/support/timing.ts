import { setTimeout as sleep } from 'node:timers/promises';
import { median } from './median';
import { visit } from './page';

const RUNS = 5;

export async function medianOf(measure) {
  const values = [];
  for (let run = 0; run < RUNS; run += 1) values.push(await measure());
  return median(values);
}

/** Runs in the page: notes when the frame after each key, and after the first row, is painted. */
function watchFrames() {
  const painted = (note) => requestAnimationFrame(() => setTimeout(() => note(performance.now())));
  window.keys = [];
  addEventListener('click', ({ timeStamp }) => (window.clickedAt = timeStamp), true);
  addEventListener('input', () => painted((now) => window.keys.push(now - window.keyAt)));
  addEventListener('keydown', ({ timeStamp }) => (window.keyAt = timeStamp));
  window.listed = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[aria-posinset], tbody [aria-rowindex]')) return;
      observer.disconnect();
      painted(resolve);
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Collects the calls to the API, with the size of each reply, headers included. */
export function watchCalls(server) {
  const calls = [];
  server.intercept((request, response, next) => {
    if (request.url.startsWith('/rest/')) {
      const { socket } = request;
      const [at, before] = [performance.now(), socket.bytesWritten];
      response.on('finish', () =>
        calls.push({ url: request.url, at, bytes: socket.bytesWritten - before }),
      );
    }
    next(request, response);
  });
  return calls;
}

/** Of a finished pull's calls: from the first to the empty page, which is asked for once the rest are stored. */
export function pullTime(calls) {
  const pulls = calls.filter(({ url }) => url.includes('pull_changes'));
  return pulls[pulls.findLastIndex(({ bytes }) => bytes > 2000) + 1].at - pulls[0].at;
}

/** tsx wraps named functions in a helper that the page lacks. */
export const timeFrames = (page) =>
  page.addInitScript(`{ const __name = (wrapped) => wrapped; (${watchFrames})(); }`);

/** From a click on the menu's "Leads" to its first painted row. */
export async function openFromMenu(page) {
  await visit(page, '/admin/settings');
  // The app's own start is another figure's, so let it finish.
  await sleep(700);
  await page.getByRole('link', { name: 'Leads', exact: true }).click();
  return page.evaluate(async () => (await window.listed) - window.clickedAt);
}

/** The same for a view that the menu has no link to. The router follows the browser's history. */
export async function openFromHistory(page, address) {
  await visit(page, '/admin/settings');
  await sleep(700);
  return page.evaluate(async (to) => {
    const start = performance.now();
    history.pushState(null, '', to);
    return (await window.listed) - start;
  }, address);
}

/** Prints the same figures at two sizes, and how each grew. */
export function printGrowth(sizes, small, large) {
  console.table(
    Object.fromEntries(
      Object.keys(small).map((name) => [
        name,
        {
          [sizes[0]]: Math.round(small[name]),
          [sizes[1]]: Math.round(large[name]),
          growth: Number((large[name] / small[name]).toFixed(1)),
        },
      ]),
    ),
  );
}
