import { screen, waitFor, within } from '@testing-library/react';
import { expect } from 'vitest';
import { storeLeads } from './leads';
import { choose, click, expectIn, find, openAdmin, press, region } from './screens';

/** Stores `leads` on the server, and opens the inbox once it counts `total` of them. */
export async function openInbox(backend, leads, total = leads.length) {
  await storeLeads(backend, leads);
  const app = await openAdmin(backend, '/admin/leads');
  await expectTotal(total);
  return app;
}

export const expectTotal = (count) =>
  expect
    .poll(
      async () => (await within(await screen.findByRole('main')).findByRole('status')).textContent,
    )
    .toBe(`${count} ${count === 1 ? 'lead' : 'leads'}`);

/** The table's body or, in the agenda and on a phone, the list. */
const listed = () =>
  waitFor(
    () =>
      screen.queryByRole('table', { name: 'Leads' })?.querySelector('tbody') ??
      screen.getByRole('list', { name: 'Leads' }),
  );

export const expectRows = (patterns) =>
  expect
    .poll(async () => [...(await listed()).children].map(({ textContent }) => textContent))
    .toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));

export const detail = () => region('Lead aberto');
export const expectDetail = (text) => expectIn('region', 'Lead aberto', text);

/** Spam and the trash are in the menu. */
export const openView = async (name) =>
  /spam|Lixeira/.test(name)
    ? choose('Mais', new RegExp(name))
    : press(name, await find('group', 'Listas'));

export async function openLead(name) {
  await press(new RegExp(name), await listed());
  await find('heading', name, await detail());
}

/** Follows the open lead's link `name`, and gives its address. Leaving the page is the browser's part. */
export async function dial(name = 'Ligar') {
  const link = await find('link', name, await detail());
  link.addEventListener('click', (event) => event.preventDefault());
  await click('link', name, await detail());
  return link.href;
}
