import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, onTestFinished, vi } from 'vitest';
import { deviceStore as db } from '../../src/store/database';
import { getMeta, setMeta } from '../../src/store/meta';
import { ADMIN } from './backend';
import { renderApp } from './render';
import { seedAccount } from './seed';

// What a person does in a component test. Each step waits for its target, which `scope` narrows.

const inside = (scope) => (scope ? within(scope) : screen);

export const find = (role, name, scope) => inside(scope).findByRole(role, { name });
export const region = (name) => find('region', name);
export const box = (name, scope) => find('textbox', name, scope);
export const labelled = (label, scope) => inside(scope).findByLabelText(label);

/** Waits for the control to be enabled, since a click before then would do nothing. */
export async function click(role, name, scope) {
  const control = await waitFor(() => {
    const found = inside(scope).getByRole(role, { name });
    expect(found).toBeEnabled();
    return found;
  });
  await userEvent.click(control);
}
export const press = (name, scope) => click('button', name, scope);

/** Replaces what a control holds, as a paste would. */
export async function fill(control, value) {
  const element = await control;
  element.focus();
  fireEvent.input(element, { target: { value } });
}

export async function select(control, text) {
  const element = await control;
  await userEvent.selectOptions(element, within(element).getByRole('option', { name: text }));
}

/** Opens the menu of the button `menu`, and chooses `item`. */
export async function choose(menu, item, scope) {
  await press(menu, scope);
  await click('menuitem', item);
}

export const chooseFromAccountMenu = (item) => choose(/^(Menu da conta|Account menu)/, item);

export const pressInDialog = async (name, title) => press(name, await find('dialog', title));

export const expectText = async (text, scope) =>
  expect(await inside(scope).findByText(text)).toBeVisible();

/** Waits until the only element of this role and name holds `text`. */
export const expectIn = (role, name, text) =>
  expect.poll(() => find(role, name)).toHaveTextContent(text);

export const expectAlert = (text) => expectIn('alert', undefined, text);

export const textsOf = (role, scope) =>
  within(scope)
    .queryAllByRole(role)
    .map(({ textContent }) => textContent);

/** Waits until the items of a list, given by the role and name of what holds it, match in order. */
export const expectItems = (role, name, patterns) =>
  expect
    .poll(async () => textsOf('listitem', await find(role, name)))
    .toEqual(patterns.map((pattern) => expect.stringMatching(pattern)));

export const expectPath = (router, path) =>
  expect.poll(() => router.state.location.href).toBe(path);

/** Opens `path` as an admin whom the backend knows. */
export async function openAdmin(backend, path, user = ADMIN) {
  await seedAccount((await backend.signIn(user)).account);
  return renderApp(path);
}

/** Leaves the device's access token as two hours would, without waking the engine. */
export async function expireToken(backend) {
  const account = await getMeta(db, 'account');
  const accessToken = await backend.expired(account.accessToken);
  await setMeta(db, 'account', { ...account, accessToken });
}

export const openSection = async (name) =>
  click('link', name, await find('navigation', /^(Seções do painel|Panel sections)$/));

/**
 * Waits until the sync indicator says exactly `state`, such as 'Offline · 1 pendente'. The indicator
 * is drawn a moment after a change is stored, so 'Sincronizado' also waits for the queue to be empty.
 */
export async function expectSync(state) {
  if (state === 'Sincronizado') await expect.poll(() => db.actions.count()).toBe(0);
  await expect
    .poll(() => labelled(/^Sincronização: /))
    .toHaveAccessibleName(`Sincronização: ${state}`);
}

export async function openSyncPanel() {
  await press(/^Sincronização: /, await find('banner'));
  return find('dialog', 'Sincronização');
}

/** Wakes the sync engine as a returning connection would. */
export const syncNow = () => window.dispatchEvent(new Event('online'));

/** Presses an editor's save button and waits until the store has the changes. It gives a `warning` its yes. */
export async function save(warning) {
  await expectText('Alterações não salvas');
  await userEvent.click(screen.getByText(/^Salvar (?!rascunho)/));
  if (warning) {
    await expectIn('dialog', undefined, warning);
    await pressInDialog('Publicar');
  }
  await screen.findByText('Nenhuma alteração para salvar');
}

export function failOnConsoleErrors() {
  const { calls } = vi.spyOn(console, 'error').mock;
  onTestFinished(() => expect(calls, 'console errors').toEqual([]));
}

/** For a fault that the test causes, and that the app is right to log. */
export function muteConsole() {
  for (const level of ['error', 'warn']) vi.spyOn(console, level).mockImplementation(() => {});
}

export const inEnglish = () => vi.spyOn(navigator, 'language', 'get').mockReturnValue('en-GB');

/** The text of the file that `act` downloads. */
export async function downloaded(act) {
  const file = new Promise((resolve) => {
    vi.spyOn(URL, 'createObjectURL').mockImplementation((blob) => (resolve(blob), 'blob:file'));
  });
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => undefined);
  await act();
  return (await file).text();
}

/** Everything that the device keeps, as one text. */
export async function deviceContents() {
  const tables = await Promise.all(db.tables.map((table) => table.toArray()));
  return JSON.stringify([tables, { ...localStorage }, { ...sessionStorage }, document.cookie]);
}
