import { expect, test } from '../support/fixtures';
import { collectErrors, expectAccessible, offlineReady, visit } from '../support/page';

const ESTIMATE = 'estimativas, não garantia';
const model = (name, ...texts) => [
  `Modelo ${name}`,
  'Treinamento e integração',
  ESTIMATE,
  ...texts,
];
const segment = (figures, titles) => [...figures.split(', '), ...titles.split(', '), ESTIMATE];

/** What each page must say, written out apart from the defaults so that a slip in them shows. */
const PAGES = {
  '/': [
    '+10',
    '+500',
    'R$ 1,5 mi',
    'R$ 14.997',
    'R$ 19.997',
    'R$ 44.997',
    'R$ 99.997',
    'R$ 25.000 a R$ 50.000',
    'R$ 20.000 a R$ 30.000',
    '6 a 12 meses',
    '7 anos',
    '+20.000',
    'Reconhecimentos e Premiações',
    ESTIMATE,
  ],
  '/modelo-home': model(
    'Home',
    'Investimento inicial R$ 14.997',
    'mensal R$ 1.000.000',
    'retorno 6 a 12 meses',
    'Não Cobra',
    'parcelamento',
  ),
  '/modelo-office': model(
    'Office',
    'Investimento inicial R$ 19.997',
    'mensal R$ 500.000 a R$ 1.000.000',
    'retorno 8 a 14 meses',
  ),
  '/modelo-loja': model(
    'Loja',
    'Investimento inicial R$ 44.997',
    'mensal R$ 30.000 a R$ 60.000',
    'retorno 12 a 18 meses',
  ),
  '/modelo-prime': model(
    'Prime',
    'Investimento inicial R$ 99.997',
    'mensal R$ 60.000 a R$ 120.000',
    'retorno 18 a 24 meses',
    'Tecnologia avançada',
    'Scripts testados',
    'Equipe dedicada',
  ),
  '/segmentos/advogados': segment(
    '+500, 95%, R$ 15k, 3 meses',
    'Expertise Jurídica, Base de Clientes, Nova Receita, Credibilidade',
  ),
  '/segmentos/bancarios': segment(
    '+300, 97%, R$ 18k, 2 meses',
    'Conhecimento Financeiro, Foco em Resultados, Relacionamento, Independência',
  ),
  '/segmentos/contadores': segment(
    '+200, 96%, R$ 12k, 4 meses',
    'Análise Financeira, Documentação, Base de Clientes, Consultoria Completa',
  ),
  '/segmentos/imobiliarias': segment(
    '+150, 94%, R$ 22k, 3 meses',
    'Soluções Completas, Relacionamento, Fluxo de Clientes, Valor Agregado',
  ),
  '/segmentos/eletro': segment(
    '+250, 99%, R$ 25k, 2 meses',
    'Aprovação Rápida, Mais Vendas, Fidelização, Comissões',
  ),
  '/expo-abf-2025': [
    'Evento exclusivo',
    '25 a 28 de junho de 2025',
    'São Paulo',
    'Mais de 50.000 visitantes',
    'Quinta25 de junho13h às 21h',
    'Domingo28 de junho13h às 19h',
    'Pavilhão Branco',
    'A137',
    'às 15h e às 18h',
    '15% de desconto',
    '3 meses de consultoria VIP',
    '50 primeiras pessoas',
  ],
  '/privacidade': ['Política de Privacidade', 'LGPD'],
  '/termos': ['Termos de Uso', 'Lei 13.966/2019'],
};
/** One page of each template. */
const TEMPLATES = [
  '/',
  '/modelo-prime',
  '/segmentos/imobiliarias',
  '/expo-abf-2025',
  '/privacidade',
];

async function expectPage(page, path) {
  // The head follows the address at once, and the body only when its script has loaded.
  const missing = async () => {
    const text = (await page.getByRole('main').textContent()).replace(/\s+/g, ' ');
    return PAGES[path].filter((wanted) => !text.includes(wanted));
  };
  await expect.poll(missing, path).toEqual([]);
  await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
}

/** A drawing whose file did not load has no size. */
async function expectDrawings(page) {
  const blank = (all) => all.filter((svg) => svg.getBBox().width === 0).length;
  await expect
    .poll(() => page.locator('main svg:not(.lucide, [hidden])').evaluateAll(blank))
    .toBe(0);
}

test('every page starts with its figures, its own head and no third party, and passes axe', async ({
  newVisitor,
  server,
}) => {
  const page = await newVisitor({ serviceWorkers: 'block', viewport: { width: 360, height: 740 } });
  const errors = collectErrors(page.context());
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  const heads = new Set();
  for (const path of Object.keys(PAGES)) {
    expect((await visit(page, path)).status()).toBe(200);
    await expectPage(page, path);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
    if (TEMPLATES.includes(path)) await expectAccessible(page, [360, 820, 1440]);
    // From a laptop's width, the header shows its menu.
    if (path === '/') await expectAccessible(page, [1440]);
    const meta = (name) => page.locator(`head meta[${name}]`).getAttribute('content');
    heads.add(await page.title()).add(await meta('name=description'));
    await expect(page.locator('head link[rel=canonical]')).toHaveAttribute(
      'href',
      server.url + path,
    );
    const share = await fetch(await meta('property="og:image"'));
    expect(share.headers.get('content-type'), path).toBe('image/png');
  }
  expect(heads.size).toBe(Object.keys(PAGES).length * 2);
  expect([...origins]).toEqual([server.url]);
  expect(errors).toEqual([]);

  const sitemap = await (await fetch(`${server.url}/sitemap.xml`)).text();
  expect(sitemap.match(/(?<=<loc>).*(?=<\/loc>)/g)).toEqual(
    Object.keys(PAGES).map((path) => server.url + path),
  );
});

test('after one visit to the front page, every page opens offline with its drawings', async ({
  page,
  context,
  errors,
}) => {
  await visit(page, '/');
  await offlineReady(page);
  await context.setOffline(true);
  await visit(page, '/expo-abf-2025');
  for (const path of Object.keys(PAGES)) {
    // Every address gets the same shell, so the router can take it from here.
    await page.evaluate((address) => history.pushState({}, '', address), path);
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', page.url());
    await expectPage(page, path);
    await expectDrawings(page);
  }
  const status = page.getByText('Sem internet. Você pode continuar.');
  await expect(status).toBeVisible();
  await context.setOffline(false);
  await expect(status).toBeHidden();
  expect(errors).toEqual([]);
});

test('without scripts the front page is whole, and its FAQ opens one answer at a time', async ({
  newVisitor,
}) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto('/');
  await expectPage(page, '/');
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

test('an unknown path answers 404, logs itself and offers a way back', async ({ newVisitor }) => {
  const page = await newVisitor({ serviceWorkers: 'block' });
  const errors = collectErrors(page.context());
  for (const path of ['/modelo-nenhum', '/segmentos/nenhum', '/nao/existe']) {
    expect((await visit(page, path)).status()).toBe(404);
    await expect(page.getByRole('heading', { name: 'Página não encontrada' })).toBeVisible();
    await expect.poll(() => errors.join()).toContain(`página não encontrada: ${path}`);
  }
  await expectAccessible(page, [360, 820, 1440]);
  await expect(page.getByRole('link', { name: 'Fazer login' })).toHaveAttribute('href', '/auth');
  await page.getByRole('link', { name: 'Voltar para Home' }).click();
  await expect(page).toHaveTitle('Franquia de soluções financeiras | Cota Clara');
});
