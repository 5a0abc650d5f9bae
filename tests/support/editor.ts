import { expect } from '@playwright/test';

export const section = (page, name) => page.getByRole('region', { name, exact: true });

export const box = (within, name) => within.getByRole('textbox', { name, exact: true });

export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** Presses the screen's save button and waits until the store has the changes. */
export async function save(page) {
  await expect(page.getByText('Alterações não salvas')).toBeVisible();
  await page.getByRole('button', { name: /^Salvar/ }).click();
  await expect(page.getByText('Nenhuma alteração para salvar')).toBeAttached();
}
