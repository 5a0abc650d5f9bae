import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { hashSync } from 'bcryptjs';
import { AT_STAND, SLOT } from './answers';
import { fill, received, saved, submitForm } from './forms';
import { seedMeta, visit } from './page';

const PIN = '2468';
export const TABLET = { viewport: { width: 1180, height: 820 }, hasTouch: true };

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const attract = (page) => button(page, 'Toque para começar');
export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** What an iPad tells a page that was opened from the home screen. */
export const asInstalledApp = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator, 'standalone', { value: true }));

async function choosePin(page, pin) {
  await page.getByLabel('PIN da equipe').fill(pin);
  await page.getByLabel('Repita o PIN').fill(pin);
}

/** From the set-up screen to the readiness checks. */
export async function setUp(page, name, event = 'ABF Expo 2025') {
  await page.getByLabel('Nome do tablet').fill(name);
  await page.getByLabel('Evento').selectOption({ label: event });
  await choosePin(page, PIN);
  await button(page, 'Ativar modo estande').click();
  await expect(page.getByRole('heading', { name: 'Painel da equipe' })).toBeVisible();
}

/** Opens the attract screen on a device that has not run the app. It is quicker than `setUp`. */
export async function openKiosk(page, deviceName, consultant = '') {
  const stand = { deviceName, consultant, event: 'expo-abf-2025', lastNumber: 0 };
  await seedMeta(page, 'stand', { ...stand, deviceId: randomUUID(), pinHash: hashSync(PIN, 4) });
  await visit(page, '/estande');
}

/** From the attract screen to the staff panel. */
export async function unlock(page, pin = PIN) {
  await button(page, 'Equipe').click();
  await page.getByLabel('PIN', { exact: true }).fill(pin);
  await button(page, 'Entrar').click();
}

export const lock = (page) => button(page, 'Abrir o estande').click();

export async function openForm(page, step = 'Deixar contato') {
  await attract(page).click();
  await button(page.getByRole('navigation'), step).click();
}

/** Fills in the short form on screen, and waits for either confirmation. */
export async function sendAtStand(page, changes) {
  await fill(page, { ...AT_STAND, ...changes });
  await submitForm(page);
  await expect(saved(page).or(received(page))).toBeVisible();
}

/** A whole visit, from the attract screen back to it. */
export async function takeLead(page, name) {
  await openForm(page);
  await sendAtStand(page, { name });
  await button(page, 'Concluir').click();
}

export async function takeBooking(page, changes) {
  await openForm(page, 'Agendar reunião');
  await sendAtStand(page, { ...SLOT, ...changes });
  await button(page, 'Concluir').click();
}

export async function expectCounts(page, captured, arrived) {
  const counts = page.getByRole('region', { name: 'Contatos deste tablet' }).getByRole('listitem');
  await expect(counts).toHaveText([
    `${captured} Captados`,
    `${arrived} Recebidos`,
    `${captured - arrived} Pendentes`,
  ]);
}

/** Exports the rescue file and shows the tablet that it was saved. Gives it in the form that `importFile` takes. */
export async function exportFile(page) {
  const started = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Exportar/ }).click();
  const file = await started;
  const buffer = await readFile(await file.path());
  const picked = { name: file.suggestedFilename(), mimeType: 'application/json', buffer };
  await chooseFile(page, picked, 'Conferir arquivo');
  await expect(page.getByText('Exportação em dia')).toBeVisible();
  return picked;
}

/** In the panel, where the import is folded unless a tablet has leads missing. */
export async function importFile(page, file) {
  const fold = page.getByRole('group').filter({ hasText: 'Importar arquivo de resgate' });
  if ((await fold.getAttribute('open')) === null) await fold.locator('summary').click();
  await chooseFile(page, file, 'Escolher arquivos');
}

async function chooseFile(page, file, label) {
  const opened = page.waitForEvent('filechooser');
  await button(page, label).click();
  await (await opened).setFiles(file);
}
