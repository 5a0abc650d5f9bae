// The steps that differ on release 1's screens.
import { readFile } from 'node:fs/promises';
import { sendLead } from '../support/forms';
import { button, openForm } from '../support/stand';
import { expect } from './fixtures';

export const offlineReady = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');

export async function takeLead(page, answers) {
  await openForm(page);
  await sendLead(page, answers);
  await button(page, 'Concluir').click();
}

export async function saveField(page, label, value) {
  await page.getByRole('textbox', { name: label, exact: true }).first().fill(value);
  await page.locator('main [type=submit]').click();
  await expect(button(page, 'Descartar')).toBeHidden();
}

/** The file that the button `name` downloads, in the form that a file input takes. */
export async function download(page, name) {
  const started = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  const file = await started;
  const buffer = await readFile(await file.path());
  return { name: file.suggestedFilename(), mimeType: 'application/json', buffer };
}
