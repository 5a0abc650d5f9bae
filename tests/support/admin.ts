import { expect } from '@playwright/test';
import { onStore } from './outbox';

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export const toast = (page, text) => expect(page.getByText(text, { exact: true })).toBeVisible();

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

export async function chooseFromAccountMenu(page, name) {
  await page.getByRole('button', { name: /^(Menu da conta|Account menu)/ }).click();
  await page.getByRole('menuitem', { name, exact: true }).click();
}

export const openSection = (page, name) =>
  page.getByRole('navigation', { name: 'Seções do painel' }).getByRole('link', { name }).click();

/** Every row of every table in the device's store, by table. */
export const storeContents = (page) => page.evaluate(onStore, { read: 'all' });

export const storedAccount = async (page) =>
  (await storeContents(page)).meta.find(({ key }) => key === 'account')?.value;

/** Leaves the device's access token as two hours would. */
export async function expireToken(page, backend) {
  const account = await storedAccount(page);
  const value = { ...account, accessToken: await backend.expired(account.accessToken) };
  await page.evaluate(onStore, { put: { meta: [{ key: 'account', value }] } });
}

/** Inserts leads named 'Visitante Teste 1' and so on, as a script with the secret key would. */
export const insertLeads = (backend, count, first = 1) =>
  backend.query(
    `insert into public.form_submissions (form_id, data, created_at)
     select 'contact', jsonb_build_object('name', 'Visitante Teste ' || n, 'phone', '11987654321'), now()
     from generate_series($1::int, $2::int) as n returning id`,
    [first, first + count - 1],
  );

export const publishedDocuments = async (backend) =>
  (await backend.client().rpc('pull_site', { known: '' })).data.documents;

export const submissionsCounter = (page) =>
  page.getByRole('listitem').filter({ hasText: 'Submissões de formulário' }).locator('p').last();
