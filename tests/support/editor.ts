import { expect } from '@playwright/test';

export const section = (page, name) => page.getByRole('region', { name, exact: true });

export const box = (within, name) => within.getByRole('textbox', { name, exact: true });

/** Follows a link of the sidebar, with no page load, so it works offline with no service worker. */
export const openScreen = (page, path) => page.locator(`a[href="${path}"]:visible`).first().click();

export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** Presses the screen's save button and waits until the store has the changes. */
export async function save(page) {
  await expect(page.getByText('Alterações não salvas')).toBeVisible();
  await page.getByRole('button', { name: /^Salvar/ }).click();
  await expect(page.getByText('Nenhuma alteração por salvar')).toBeAttached();
}

/** A document's stored values, as the server publishes them. */
export async function published(backend, key) {
  const [{ site }] = await backend.query('select public.pull_site() as site');
  return site.documents[key];
}

/** Makes an open page pull now, as it does when its connection returns. */
export const pullNow = (page) => page.evaluate(() => dispatchEvent(new Event('online')));
