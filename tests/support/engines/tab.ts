import { expect } from '@playwright/test';
import { By } from 'selenium-webdriver';
import { LEAD } from '../forms';
import { holdsOfflineCopy, startScripts } from '../page';

const PATIENCE = { timeout: 30_000, intervals: [200] };

/** What a person does in a WebDriver session. Each step waits for what it needs. */
export function tabOf(session, baseURL) {
  const run = (script, ...args) => session.executeScript(script, ...args);
  /** A script fails while its page is being replaced, which only means "not yet". */
  const poll = (script, ...args) =>
    expect.poll(() => run(script, ...args).catch((error) => error.name), PATIENCE);

  async function find(selector, text = '') {
    const search = (css, start) =>
      [...document.querySelectorAll(css)].find(
        (found) => found.offsetWidth > 0 && found.textContent.trim().startsWith(start),
      );
    // Scrolled to, and with nothing over it.
    await poll(
      `const found = (${search})(...arguments);
       found?.scrollIntoView({ block: 'center', behavior: 'instant' });
       const box = found?.getBoundingClientRect();
       return found?.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));`,
      selector,
      text,
    ).toBe(true);
    return run(search, selector, text);
  }

  const tab = {
    run,
    poll,
    go: (path) => session.get(baseURL + path),
    async visit(path) {
      await tab.go(path);
      await poll(startScripts).toBe(true);
    },
    /** Moves within the running app, as one of its links does. */
    follow: (path) => run((address) => history.pushState({}, '', address), path),
    offlineReady: () => poll(holdsOfflineCopy).toBe(true),
    sees: (text) => poll(() => document.body.innerText).toContain(text),
    press: async (name) => (await find('button', name)).click(),
    async fill(values) {
      for (const [name, value] of Object.entries(values)) {
        const control = await find(`[name=${name}]`);
        if ((await control.getTagName()) !== 'select') await control.sendKeys(value);
        else await control.findElement(By.css(`[value="${value}"]`)).click();
      }
    },
    async sendLead(name) {
      await tab.fill({ ...LEAD, name });
      await tab.press('Quero ser um franqueado');
    },
    type: async (selector, text) => (await find(selector)).sendKeys(text),
  };
  return tab;
}
