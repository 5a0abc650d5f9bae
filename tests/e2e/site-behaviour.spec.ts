import { expect, test } from '../support/fixtures';
import { expectAccessible, started, visit } from '../support/page';
import { publish } from '../support/site-documents';

test.use({ serviceWorkers: 'block' });

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function expectAnchored(page, id) {
  const top = () =>
    page.locator(`#${id}`).evaluate((section) => section.getBoundingClientRect().top);
  await expect.poll(top, `#${id} is 80 px from the top`).toBeCloseTo(80, -0.5);
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'no-preference' }));

test('buttons and anchors lead to their sections, from any page', async ({ page, errors }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await visit(page, '/');
  await link(page, 'Conhecer os modelos').click();
  await expectAnchored(page, 'franquias');
  await expect(page).toHaveURL('/#franquias');

  await test.step("a card opens its model's form, scrolling smoothly, with the price chosen", async () => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await expect(page.locator('html')).toHaveCSS('scroll-behavior', 'smooth');
    await link(page, 'Ver detalhes do modelo Loja').click();
    await expect(page).toHaveURL('/modelo-loja#contato');
    await expectAnchored(page, 'contato');
    await expect(page.locator('[name=investmentAmount]')).toHaveValue('R$ 44.997');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await link(page, 'Modelo Office').click();
    await expect(page.locator('[name=investmentAmount]')).toHaveValue('R$ 19.997');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  });

  await test.step("the comparison leads to the top of another model's page", async () => {
    await link(page.getByRole('table'), 'Prime').click();
    await expect(page).toHaveURL('/modelo-prime');
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  });

  await test.step('a page with no such section goes to the front page', async () => {
    await link(page, 'Benefícios').click();
    await expectAnchored(page, 'beneficios');
    await link(page, 'Termos de Uso').click();
    await expect(page).toHaveTitle(/Termos/);
    await link(page, 'Fale conosco').click();
    await expect(page).toHaveURL('/#contato');
    await expectAnchored(page, 'contato');
  });
  expect(errors).toEqual([]);
});

test('at the largest base size, a long brand and a long word are shown whole', async ({
  page,
  backend,
}) => {
  await publish(backend, 'styles/typography', { baseSize: '20px' });
  await publish(backend, 'settings/logo', { text: 'Crédito Fácil Brasil' });
  await publish(backend, 'content/home/hero', { title: 'Franquia'.repeat(10) });
  await page.goto('/');
  await page.evaluate(() => document.fonts.ready);
  const header = page.getByRole('banner');
  for (const width of [360, 1280, 1440]) {
    await page.setViewportSize({ width, height: 720 });
    const hiddenLines = await header
      .getByText('Crédito Fácil Brasil')
      .evaluate((text) => Math.round((text.scrollHeight - text.clientHeight) / 20));
    const overflow = await page.locator('h1').evaluate((h1) => h1.scrollWidth - h1.clientWidth);
    expect([hiddenLines, overflow], `at ${width} px`).toEqual([0, 0]);
    await expect(button(header, 'Abrir menu').or(link(header, 'Modelo Loja'))).toHaveCount(1);
  }
});

test('the banner and both menus work by keyboard', async ({ page }) => {
  await visit(page, '/termos');
  // The pointer starts over the banner, which pauses under it.
  await page.mouse.move(0, 400);
  const header = page.getByRole('banner');
  const banner = link(page, 'Nos visite na ABF Expo 2025');

  await test.step('the banner pauses, and stays closed until a reload', async () => {
    await page.keyboard.press('Tab');
    await expect(link(page, 'Pular para o conteúdo')).toBeFocused();
    await expect(banner).toHaveAttribute('href', '/expo-abf-2025');
    const motion = () =>
      banner.evaluate((strip) => strip.getAnimations({ subtree: true })[0]?.playState);
    await expect.poll(motion).toBe('running');
    await button(page, 'Pausar banner').press('Enter');
    await expect.poll(motion).toBe('paused');
    await button(page, 'Fechar banner').press('Enter');
    await link(header, 'Modelo Home').press('Enter');
    await expect(page).toHaveTitle(/Franquia Home/);
    await expect(banner).toBeHidden();
    await page.reload();
    await started(page);
    await expect(banner).toBeVisible();
  });

  await test.step('the header turns solid past 10 px', async () => {
    await page.evaluate(() => scrollTo({ top: 10, behavior: 'instant' }));
    await expect(header).toHaveCSS('box-shadow', 'none');
    await page.evaluate(() => scrollTo({ top: 11, behavior: 'instant' }));
    await expect(header).not.toHaveCSS('box-shadow', 'none');
  });

  await test.step('the segment menu', async () => {
    const opener = header.locator('summary', { hasText: 'Por segmento' });
    await opener.press('Enter');
    await page.keyboard.press('Tab');
    await expect(link(header, 'Advogados')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
    await expect(link(header, 'Advogados')).toBeHidden();
    await opener.press('Space');
    await link(header, 'Contadores').press('Enter');
    await expect(page).toHaveURL('/segmentos/contadores');
    await expect(link(header, 'Advogados')).toBeHidden();
    await started(page);
  });

  await test.step("the phone's menu", async () => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.setViewportSize({ width: 360, height: 740 });
    const [opener, menu] = [button(page, 'Abrir menu'), page.getByRole('dialog', { name: 'Menu' })];
    await opener.press('Enter');
    await expect(link(menu, 'Login')).toHaveAttribute('href', '/auth');
    await expectAccessible(page, undefined, menu);
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
    await opener.press('Enter');
    await link(menu, 'Modelo Prime').press('Enter');
    await expect(page).toHaveURL('/modelo-prime');
    await expect(menu).toBeHidden();
    await started(page);
    await opener.press('Enter');
    await link(menu, 'Fale conosco').click();
    await expectAnchored(page, 'contato');
  });
});

test('partners advance only while seen, and awards appear in turn', async ({ page }) => {
  await page.clock.install();
  await visit(page, '/');
  const show = (id) =>
    page.locator(id).evaluate((section) => section.scrollIntoView({ behavior: 'instant' }));
  const partners = page.locator('#parceiros').getByRole('listitem');
  /** Lets the page's timers run, and gives the index of the partner at the left edge. */
  async function firstAfter(ms) {
    await page.clock.runFor(ms);
    return partners.evaluateAll((all) => {
      const edge = all[0].parentElement.parentElement.getBoundingClientRect().left;
      return all.findIndex((slide) => Math.abs(slide.getBoundingClientRect().left - edge) < 40);
    });
  }
  const awards = page.locator('#premios').getByRole('listitem');
  await expect(partners).toHaveCount(28);
  await expect(awards).toHaveCount(8);
  await show('#franquias');
  await expect(awards.last()).toHaveCSS('opacity', '0');

  await show('#parceiros');
  await expect(button(page, 'Pausar carrossel')).toBeEnabled();
  await expect.poll(() => firstAfter(500)).toBeGreaterThan(0);
  await button(page, 'Pausar carrossel').press('Enter');
  const paused = await firstAfter(1500);
  expect(await firstAfter(3500)).toBe(paused);
  for (let step = 0; step <= paused; step += 1)
    await button(page, 'Parceiros anteriores').press('Enter');
  expect(await firstAfter(2000), 'it loops').toBe(27);

  await button(page, 'Retomar carrossel').press('Enter');
  await show('#premios ul');
  await expect(awards.last()).toHaveCSS('animation-delay', '1.4s');
  await expect(awards.last()).toHaveCSS('opacity', '1');
  const outOfSight = await firstAfter(1500);
  expect(await firstAfter(3500)).toBe(outOfSight);
});

test('videos, the seal, WhatsApp and social links appear once they are set up', async ({
  page,
  context,
  backend,
}) => {
  await publish(backend, 'settings/contacts', { whatsapp: '(55) 99876-5432', sample: false });
  await publish(backend, 'settings/socialLinks', { instagram: 'https://example.com/instagram' });
  await publish(backend, 'settings/seal', { dataId: 'abc123' });
  await publish(backend, 'settings/logo', { imageUrl: '/samples/missing.png' });
  await publish(backend, 'content/home/about', { videoUrl: 'https://youtu.be/AAAAAAAAAAA' });
  await publish(backend, 'content/home/faq', { items: [] });
  const asked = [];
  await context.route(/youtube-nocookie|amazonaws/, (route) => {
    asked.push(new URL(route.request().url()).hostname);
    return route.fulfill({ body: '' });
  });
  await visit(page, '/');

  await expect(link(page, 'Conversar pelo WhatsApp')).toHaveAttribute(
    'href',
    /wa\.me\/5555998765432\?/,
  );
  await expect(page.locator('#faq, a[href="#faq"]')).toHaveCount(0);
  await expect(link(page, 'Instagram')).toBeVisible();
  await expect(link(page, 'Facebook')).toHaveCount(0);
  await expect(link(page, '(44) 0000-0000')).toHaveAttribute('href', 'tel:4400000000');
  await expect(link(page.getByRole('banner'), 'Cota Clara').locator('use')).toHaveAttribute(
    'href',
    '/art/no-logo.svg#art',
  );
  await expect(page.locator('#premios script[data-id=abc123][data-model="2"]')).toBeAttached();
  await expect.poll(() => asked).toEqual(['s3.amazonaws.com']);

  await context.setOffline(true);
  await expect(page.getByText('O vídeo precisa de internet')).toBeVisible();
  await expect(page.locator('#premios script')).toHaveCount(0);
  await context.setOffline(false);
  await page.getByRole('button', { name: /Assistir ao vídeo/ }).press('Enter');
  await expect(page.locator('#sobre iframe')).toHaveAttribute('src', /embed\/AAAAAAAAAAA/);
  await expect.poll(() => asked).toContain('www.youtube-nocookie.com');
});
