import { expect } from '@playwright/test';

export const section = (page, name) => page.getByRole('region', { name, exact: true });

export const box = (within, name) => within.getByRole('textbox', { name, exact: true });

export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** Presses the screen's save button and waits until the store has the changes. */
export async function save(page) {
  await expect(page.getByText('Alterações não salvas')).toBeVisible();
  await page.getByRole('button', { name: /^Salvar (?!rascunho)/ }).click();
  await expect(page.getByText('Nenhuma alteração para salvar')).toBeAttached();
}

/** Clicks something in the preview. Playwright's own click takes no account of the frame's scale. */
export async function clickInPreview(locator) {
  const { x, y } = await locator.evaluate(async (element) => {
    await document.fonts.ready;
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    const [own, frame] = [element.getBoundingClientRect(), frameElement.getBoundingClientRect()];
    const scale = frame.width / innerWidth;
    return {
      x: frame.x + (own.x + own.width / 2) * scale,
      y: frame.y + (own.y + own.height / 2) * scale,
    };
  });
  await locator.page().mouse.click(x, y);
}
