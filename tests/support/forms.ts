import { expect } from '@playwright/test';
import { BOOKING, LEAD } from './answers';

export { BOOKING, LEAD };

/** The capture form on screen, in a page or in a part of one. */
export const captureForm = (scope) => scope.locator('form[data-capture]:visible');

export async function fill(scope, answers) {
  const form = captureForm(scope);
  await form.waitFor();
  const selects = await form.locator('select').evaluateAll((all) => all.map(({ name }) => name));
  for (const [name, value] of Object.entries(answers)) {
    const control = form.locator(`[name=${name}]`);
    await (selects.includes(name) ? control.selectOption(value) : control.fill(value));
  }
}

export const fillLead = (scope, changes = {}) => fill(scope, { ...LEAD, ...changes });
export const fillBooking = (scope, changes = {}) => fill(scope, { ...BOOKING, ...changes });
export const submitForm = (scope) => captureForm(scope).locator('[type=submit]').click();

export const saved = (scope) => scope.getByRole('heading', { name: 'Salvo neste aparelho' });
export const received = (scope) => scope.getByRole('heading', { name: 'Recebido', exact: true });

/** Fills in the lead form, submits it, and waits for either confirmation. */
export async function sendLead(scope, changes) {
  await fillLead(scope, changes);
  await submitForm(scope);
  await expect(saved(scope).or(received(scope))).toBeVisible();
}
