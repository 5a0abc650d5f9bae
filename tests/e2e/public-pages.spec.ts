import { publicPaths } from '../../src/domain/site/pages/pages';
import { expect, test } from '../support/fixtures';
import { expectAccessible, visit } from '../support/page';

test.use({ serviceWorkers: 'block' });

/** One page of each template. */
const TEMPLATES = [
  '/',
  '/modelo-prime',
  '/segmentos/imobiliarias',
  '/expo-abf-2025',
  '/privacidade',
];

test('each template starts with no error and no third party, and passes axe', async ({
  page,
  server,
  errors,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  for (const path of TEMPLATES) {
    expect((await visit(page, path)).status()).toBe(200);
    // Every page has the same header and footer.
    await expectAccessible(page, [360, 820, 1440], path === '/' ? undefined : 'main');
    // From a laptop's width, the header shows its menu.
    if (path === '/') await expectAccessible(page, [1440], page.getByRole('banner'));
  }
  expect([...origins]).toEqual([server.url]);
  expect(errors).toEqual([]);

  const sitemap = await (await fetch(`${server.url}/sitemap.xml`)).text();
  expect(sitemap.match(/(?<=<loc>).*(?=<\/loc>)/g)).toEqual(
    publicPaths({}).map((path) => server.url + path),
  );
});

test('without scripts the front page is whole, and its FAQ opens one answer at a time', async ({
  newVisitor,
}) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Reconhecimentos e Premiações' })).toBeVisible();
  await expect(page.getByRole('img', { name: /loja com call center/ })).toBeVisible();

  const [first, second] = [
    page.locator('#faq summary').first(),
    page.locator('#faq summary').nth(1),
  ];
  const answers = page.locator('#faq details p:visible');
  await first.press('Enter');
  await expect(answers).toHaveText([/R\$\s25\.000 a R\$\s50\.000/]);
  await second.press('Enter');
  await expect(answers).toHaveText([/6 a 12 meses/]);
  await second.press('Enter');
  await expect(answers).toHaveCount(0);

  const data = JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());
  expect(data.mainEntity.map(({ name }) => name)).toEqual(
    await page.locator('#faq summary').allTextContents(),
  );
});

test('an unknown path answers 404, logs itself and offers a way back', async ({
  page,
  request,
  errors,
}) => {
  for (const path of ['/segmentos/nenhum', '/nao/existe'])
    expect((await request.get(path)).status()).toBe(404);
  expect((await visit(page, '/modelo-nenhum')).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Página não encontrada' })).toBeVisible();
  await expect.poll(() => errors.join()).toContain('página não encontrada: /modelo-nenhum');
  await expectAccessible(page, [360, 820, 1440], 'main');
  await expect(page.getByRole('link', { name: 'Fazer login' })).toHaveAttribute('href', '/auth');
  await page.getByRole('link', { name: 'Voltar para Home' }).click();
  await expect(page).toHaveTitle('Franquia de soluções financeiras | Cota Clara');
});
