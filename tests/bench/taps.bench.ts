import { offlineReady, visit } from '../support/page';
import { FORMS, mediansOf, slowCpu, startPhones } from '../support/phone';
import { SCRIPT_FREE, serveScriptFreeCopies } from '../support/script-free';

/** Nobody fills in a form faster than this, so the tap is not timed against the page's start. */
const TYPING_MS = 2000;
const SETTLE_MS = 700;

const { server, onNewPhone, close } = await startPhones();
await serveScriptFreeCopies(server, Object.keys(FORMS));

/** Runs in the page: from the finger lifting to the frame after `answer` is on screen. */
function timeNextTap(answer) {
  window.tapTime = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('The tap was not answered')), 10_000);
    addEventListener('pointerup', async ({ timeStamp }) => {
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(answer));
      // A task that is posted in a frame runs once that frame has been painted.
      await scheduler.postTask(() => {}, { priority: 'user-blocking' });
      resolve(performance.now() - timeStamp);
    });
  });
}

async function tap(page, target, answer) {
  const { x, y, width, height } = await page.locator(target).boundingBox();
  await page.evaluate(timeNextTap, answer);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  return page.evaluate(() => window.tapTime);
}

const scrollTo = (page, target) =>
  page
    .locator(target)
    .evaluate((at) => at.scrollIntoView({ block: 'center', behavior: 'instant' }));

/** Runs in the page: the least that any form could do, which is one durable write and one line of text. */
async function answerWithoutTheApp() {
  const opening = indexedDB.open('floor');
  opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('leads'));
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  addEventListener('submit', ({ target: form }) => {
    const write = opening.result.transaction('leads', 'readwrite', { durability: 'strict' });
    write.objectStore('leads').add(Object.fromEntries(new FormData(form)), 1);
    write.addEventListener('complete', () => {
      form.outerHTML = '<p data-confirmation>Salvo neste aparelho</p>';
    });
  });
}

const OPENINGS = {
  async app(page, path) {
    await visit(page, path);
    await offlineReady(page);
  },
  async html(page, path) {
    await page.route('**/*.js', (route) => route.abort());
    await page.goto(path);
  },
  async floor(page, path) {
    await page.goto(path + SCRIPT_FREE);
    await page.evaluate(answerWithoutTheApp);
  },
};

function sendTap(path, opening) {
  return onNewPhone(async (page, context) => {
    const button = 'form[data-capture] [type=submit]';
    await OPENINGS[opening](page, path);
    await context.setOffline(true);
    await page.locator('[name=name]').tap();
    await FORMS[path](page);
    await page.waitForTimeout(TYPING_MS);
    await scrollTo(page, button);
    await page.waitForTimeout(SETTLE_MS);
    await slowCpu(page);
    return tap(page, button, '[data-confirmation]');
  });
}

const TOUCHES = {
  menu: ['[aria-label="Abrir menu"]', 'dialog[open]'],
  field: ['[name=name]', '[name=name]:focus'],
};

/** The scripts have downloaded and not run. Scrolling to the field starts them, and `afterMs` later it is tapped. */
function firstTouch(address, touch, afterMs = 0) {
  return onNewPhone(async (page) => {
    const [target, answer] = TOUCHES[touch];
    await page.goto(address);
    await page.waitForTimeout(TYPING_MS);
    await slowCpu(page);
    if (touch === 'field') await scrollTo(page, target);
    await page.waitForTimeout(afterMs);
    return tap(page, target, answer);
  });
}

/** A tap on the field is timed at each of these moments of the scripts' start, and the worst median counts. */
const MOMENTS_MS = [0, 200, 400, 600];

const [sends, touches] = [{}, {}];
for (const path of Object.keys(FORMS)) {
  const send = await mediansOf({
    'tap ms': () => sendTap(path, 'app'),
    'with only the HTML': () => sendTap(path, 'html'),
    floor: () => sendTap(path, 'floor'),
  });
  sends[path] = { ...send, ratio: Number((send['tap ms'] / send.floor).toFixed(2)) };
  touches[path] = await mediansOf({
    'menu ms': () => firstTouch(path, 'menu'),
    'menu floor': () => firstTouch(path + SCRIPT_FREE, 'menu'),
    ...Object.fromEntries(
      MOMENTS_MS.map((ms) => [`field at ${ms}`, () => firstTouch(path, 'field', ms)]),
    ),
    'field floor': () => firstTouch(path + SCRIPT_FREE, 'field'),
  });
}
console.table(sends);
console.table(touches);
console.log('Targets: a ratio of 1.5, and 200 ms for a first touch.');

await close();
