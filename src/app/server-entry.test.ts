import { existsSync } from 'node:fs';
import { Window } from 'happy-dom';
import { expect, test } from 'vitest';
import { events } from '@/domain/site/content/events';
import { EMPTY_SNAPSHOT } from '@/domain/sync/snapshot';
import { publicPaths, render } from './server-entry';

const ORIGIN = 'https://example.com';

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

/** Where each button of a page leads. */
const BUTTONS = {
  '/': {
    'Quero saber mais': '#contato',
    'Conhecer os modelos': '#franquias',
    'Como funciona': '#como-funciona',
    Benefícios: '#beneficios',
    Depoimentos: '#depoimentos',
    'Sobre nós': '#sobre',
    Dúvidas: '#faq',
  },
  '/modelo-prime': {
    'Quero ser um franqueado': '#contato',
    'Saber mais': '#contato',
    'Quero conhecer a operação Prime': '#contato',
  },
  '/segmentos/eletro': {
    'Quero ser franqueado': '#contato',
    'Ver benefícios': '#beneficios',
    'Fale conosco': '#contato',
  },
  '/expo-abf-2025': { 'Agendar Reunião': '#agendamento', 'Ver Localização': '#estande' },
};

const { document } = new Window();

async function open(path, documents = {}) {
  const published = { ...EMPTY_SNAPSHOT, documents };
  const { head, body } = await render(path, { published, origin: ORIGIN });
  const page = Object.assign(document.createElement('div'), { innerHTML: head + body });
  const all = (selector) => [...page.querySelectorAll(selector)];
  return {
    all,
    text: all('main')[0].textContent.replace(/\s+/g, ' '),
    attribute: (selector, name) => all(selector)[0].getAttribute(name),
    links: (name) =>
      all('a')
        .filter(({ textContent }) => textContent.trim() === name)
        .map((link) => link.getAttribute('href')),
  };
}

test('every page starts with its figures, one heading and its own head', async () => {
  expect(publicPaths({})).toEqual(Object.keys(PAGES));
  const heads = new Set();
  for (const [path, wanted] of Object.entries(PAGES)) {
    const { all, text, attribute } = await open(path);
    expect(
      wanted.filter((each) => !text.includes(each)),
      path,
    ).toEqual([]);
    expect(all('h1'), path).toHaveLength(1);
    heads.add(all('title')[0].textContent).add(attribute('meta[name=description]', 'content'));
    expect(attribute('link[rel=canonical]', 'href')).toBe(ORIGIN + path);
    const picture = attribute('meta[property="og:image"]', 'content');
    expect(picture).toMatch(/\.png$/);
    expect(existsSync(picture.replace(ORIGIN, 'public')), picture).toBe(true);
    const sources = all('[src]').map((each) => each.getAttribute('src'));
    expect(
      sources.filter((source) => !/^\/\w/.test(source)),
      'third parties',
    ).toEqual([]);
  }
  expect(heads.size).toBe(Object.keys(PAGES).length * 2);
});

test.each(Object.entries(BUTTONS))(
  'the buttons of %s lead to its sections',
  async (path, targets) => {
    const { all, links } = await open(path);
    for (const [name, anchor] of Object.entries(targets)) {
      expect(new Set(links(name)), name).toEqual(new Set([anchor]));
      expect(all(anchor), anchor).toHaveLength(1);
    }
  },
);

test('the sample front page marks its testimonials, and links to no contact or seal', async () => {
  const { all } = await open('/');
  expect(all('#depoimentos-video, #parceiros')).toHaveLength(2);
  expect(all('#depoimentos')[0].textContent.match(/Exemplo/g)).toHaveLength(3);
  expect(all('a[href*="wa.me"], a[href^="tel:"], a[href*=instagram], #ra-verified-seal')).toEqual(
    [],
  );
});

test("WhatsApp's message names the page's model", async () => {
  const { attribute } = await open('/modelo-loja', {
    'settings/contacts': { whatsapp: '(23) 98765-4321' },
  });
  expect(attribute('[aria-label="Conversar pelo WhatsApp"]', 'href')).toMatch(/o%20modelo%20Loja/);
});

test('the next event needs only a name, an address and its days', async () => {
  const next = {
    id: 'next',
    name: 'Feira de Exemplo',
    slug: 'feira-2100',
    days: [{ id: '1', date: '2100-03-02', opens: '09:30', closes: '12:00' }],
    bookingsOpen: true,
  };
  const { all, text } = await open('/feira-2100', {
    [events.key]: { items: [...events.defaults.items, next] },
  });
  expect(all('h1')[0].textContent).toContain(next.name);
  expect(text).toContain('2 de março de 2100');
  expect(text).not.toMatch(/A137|Mais de 0|Benefícios garantidos/);
  expect(
    all('[name^=preferred] option')
      .map(({ value }) => value)
      .filter(Boolean),
  ).toEqual(['terca-2', '9h30-11h30', '11h30-12h']);
});
