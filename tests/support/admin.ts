import { expect } from '@playwright/test';
import { onStore } from './outbox';

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

const syncButton = (page) => page.getByRole('button', { name: /^Sincronização: / });

/** Waits until the sync indicator says exactly `state`, such as 'Offline · 1 pendente'. */
export const expectSync = (page, state) =>
  expect(syncButton(page)).toHaveAccessibleName(`Sincronização: ${state}`);

export async function openSyncPanel(page) {
  await syncButton(page).click();
  return page.getByRole('dialog', { name: 'Sincronização' });
}

/** Wakes the sync worker as a returning connection would. */
export const syncNow = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

/** Ends a fault of the server's, and tells the page as a returning connection would. */
export function reconnect(page, server) {
  server.intercept();
  return syncNow(page);
}

export async function chooseFromAccountMenu(page, name) {
  await page.getByRole('button', { name: /^(Menu da conta|Account menu)/ }).click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}

export const openSection = (page, name) =>
  page.getByRole('navigation', { name: 'Seções do painel' }).getByRole('link', { name }).click();

/** Every row of every table in the device's store, by table. */
export const storeContents = (page) => page.evaluate(onStore, { read: 'all' });

const storedAccount = async (page) =>
  (await storeContents(page)).meta.find(({ key }) => key === 'account')?.value;

/** Leaves the device's access token as two hours would. */
export async function expireToken(page, backend) {
  const account = await storedAccount(page);
  const value = { ...account, accessToken: await backend.expired(account.accessToken) };
  await page.evaluate(onStore, { put: { meta: [{ key: 'account', value }] } });
}

export const submissionsCounter = (page) =>
  page.getByRole('listitem').filter({ hasText: 'Leads recebidos' }).locator('p').last();
