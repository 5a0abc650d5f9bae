import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { openAsAdmin } from './page';

/** Opens the inbox, and waits until the device has pulled all `count` leads. */
export async function openInbox(page, backend, count, user) {
  await openAsAdmin(page, backend, '/admin/leads', user);
  await expectTotal(page, count);
}

export const expectTotal = (page, count) =>
  expect(page.getByRole('main').getByRole('status')).toHaveText(
    `${count.toLocaleString('pt-BR')} ${count === 1 ? 'lead' : 'leads'}`,
  );

/** Of the table or, in the agenda and on a phone, of the list. */
export const rows = (page) =>
  page.locator('table[aria-label=Leads] > tbody > tr, ul[aria-label=Leads] > li');
export const detail = (page) => page.getByRole('region', { name: 'Lead aberto' });

export const openView = (page, name) =>
  page.getByRole('group', { name: 'Listas' }).getByRole('button', { name }).click();

export async function openLead(page, name) {
  await rows(page).getByRole('button', { name }).click();
  await expect(page.getByRole('heading', { level: 2, name })).toBeVisible();
}

/** Opens the menu of the button `menu` inside `scope`, and chooses `item`. */
async function choose(scope, menu, item) {
  await scope.getByRole('button', { name: menu }).click();
  await scope.page().getByRole('menuitem', { name: item }).click();
}

/** The bytes of the file that `act` downloads. */
async function downloaded(page, act) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 120_000 }),
    act(),
  ]);
  return readFile(await download.path());
}

export const exported = (page, format) =>
  downloaded(page, () => choose(page.getByRole('main'), /^Mais$/, format));
