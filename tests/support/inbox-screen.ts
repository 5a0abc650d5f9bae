import { screen, within } from '@testing-library/react';
import { expect } from 'vitest';
import { storeLeads } from './leads';
import { click, expectIn, expectItems, find, openAdmin, press, region } from './screens';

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

export const expectRows = (patterns) => expectItems('list', 'Leads', patterns);

export const detail = () => region('Lead aberto');
export const expectDetail = (text) => expectIn('region', 'Lead aberto', text);

export const openView = async (name) => press(name, await find('group', 'Listas'));

export async function openLead(name) {
  await press(new RegExp(name), await find('list', 'Leads'));
  await find('heading', name, await detail());
}

/** Follows the open lead's link `name`, and gives its address. Leaving the page is the browser's part. */
export async function dial(name = 'Ligar') {
  const link = await find('link', name, await detail());
  link.addEventListener('click', (event) => event.preventDefault());
  await click('link', name, await detail());
  return link.href;
}
