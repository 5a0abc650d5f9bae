import type { Message } from '../../language';
import type { DocumentDefinition } from '../fields/document';
import { field, type TextField } from '../fields/fields';

// Short texts that many pages share. What the site says about a lead's delivery is not here, because
// it has to stay true.

export const NAMED = {
  pt: '{modelo} vira o nome do modelo.',
  en: "{modelo} becomes the model's name.",
};

/** Each field is labelled with its own default, which is how an editor knows it. */
function wording<Name extends string>(
  name: string,
  title: Message,
  defaults: Record<Name, string>,
): DocumentDefinition<Record<Name, TextField>> {
  const fields = Object.entries<string>(defaults).map(([key, text]) => [
    key,
    field.text({
      label: { pt: text, en: text },
      required: true,
      maxLength: text.length > 30 ? 200 : 60,
      hint: text.includes('{modelo}') ? NAMED : undefined,
    }),
  ]);
  return {
    key: `content/wording/${name}`,
    title,
    fields: Object.fromEntries(fields),
    defaults,
  } as DocumentDefinition<Record<Name, TextField>>;
}

export function withModel(text: string, { name }: { name: string }): string {
  return text.replace(/\{\s*modelo\s*\}/gi, () => name);
}

export const menuWording = wording(
  'menus',
  { pt: 'Menus e rodapé', en: 'Menus and footer' },
  {
    home: 'Home',
    model: 'Modelo {modelo}',
    models: 'Franquias',
    segments: 'Por segmento',
    login: 'Login',
    quickLinks: 'Links rápidos',
    benefits: 'Benefícios',
    steps: 'Como funciona',
    testimonials: 'Depoimentos',
    about: 'Sobre nós',
    faq: 'Dúvidas',
    products: 'Produtos',
    contact: 'Contato',
    rights: 'Todos os direitos reservados.',
    privacy: 'Política de Privacidade',
    terms: 'Termos de Uso',
    chat: 'Olá! Quero saber mais sobre a franquia.',
    modelChat: 'Olá! Quero saber mais sobre o modelo {modelo} da franquia.',
  },
);

export const modelWording = wording(
  'models',
  { pt: 'Cartões e tabela dos modelos', en: "Models' cards and table" },
  {
    model: 'Modelo',
    investment: 'Investimento inicial',
    revenue: 'Faturamento médio mensal',
    payback: 'Prazo de retorno',
    place: 'Onde funciona',
    team: 'Equipe',
    royalties: 'Royalties',
    advertisingFee: 'Taxa de publicidade',
    details: 'Ver detalhes',
    reminder: 'Ver vantagens e números',
    investmentNotes: 'O que está incluído',
    revenueNotes: 'De onde vem',
    paybackNotes: 'Do que depende',
  },
);

export const captions = wording(
  'captions',
  { pt: 'Legendas', en: 'Captions' },
  {
    awards: 'prêmios',
    franchisees: 'franqueados',
    monthlySales: 'em vendas por mês',
    years: 'de mercado',
    properties: 'imóveis',
    investmentMin: 'Investimento a partir de',
    partners: 'parceiros',
    satisfaction: 'de satisfação',
    revenue: 'de faturamento médio',
    roiMonths: 'para o retorno',
    noVideo: 'Vídeo em breve',
  },
);

export const eventWording = wording(
  'events',
  { pt: 'Rótulos das feiras', en: "Fairs' labels" },
  {
    when: 'Quando',
    where: 'Onde',
    audience: 'Público',
    moreThan: 'Mais de',
    visitors: 'visitantes',
    address: 'Endereço',
    parking: 'De carro',
    transit: 'De transporte público',
    team: 'Nossa equipe',
    presentations: 'Apresentações',
    contact: 'Contato direto',
    place: 'Localização',
    offer: 'Benefícios garantidos',
  },
);

export const notFoundWording = wording(
  'not_found',
  { pt: 'Página não encontrada', en: 'Page not found' },
  {
    title: 'Página não encontrada',
    text: 'A página que você procura não existe ou foi movida.',
    home: 'Voltar para Home',
    login: 'Fazer login',
  },
);

/** Only what the visitor reads. Each key is the value that the lead holds, which integrations rely on. */
export const optionWording = wording(
  'options',
  { pt: 'Opções das respostas', en: 'Answer options' },
  {
    Imediato: 'Imediato',
    'Ainda essa semana': 'Ainda essa semana',
    'Em até 2 semanas': 'Em até 2 semanas',
    'Em até 30 dias': 'Em até 30 dias',
    'Acima de 30 dias': 'Acima de 30 dias',
    'A vista': 'A vista',
    'Entrada + Parcelamento Cartão': 'Entrada + Parcelamento Cartão',
    'Parcelamento Cartão': 'Parcelamento Cartão',
    Franquia: 'Franquia',
    Empréstimo: 'Empréstimo',
    'ate-25k': 'Até R$ 25 mil',
    '25k-50k': 'R$ 25 mil a R$ 50 mil',
    '50k-100k': 'R$ 50 mil a R$ 100 mil',
    'acima-100k': 'Acima de R$ 100 mil',
    noLoans:
      'Este canal não realiza empréstimos. Por favor, entre em contato com um de nossos franqueados.',
  },
);

export type OptionLabels = typeof optionWording.defaults;

export const kioskWording = wording(
  'kiosk',
  { pt: 'Textos do estande', en: "The stand's texts" },
  {
    start: 'Toque para começar',
    code: 'Aponte a câmera e continue no seu celular',
    prices: 'Investimento inicial de cada modelo',
    models: 'Modelos',
    lead: 'Deixar contato',
    meeting: 'Agendar reunião',
    end: 'Encerrar',
    modelsTitle: 'Qual modelo combina com você?',
    choice: 'Sua escolha',
    choose: 'Quero {modelo}',
    leadTitle: 'Vamos conversar?',
    modelTitle: 'Vamos conversar sobre o modelo {modelo}?',
    phone: 'WhatsApp com DDD',
    more: 'Conte mais, com um toque',
    interest: 'Modelo de interesse',
    book: 'Marcar um horário',
    meetingTitle: 'Escolha seu horário',
  },
);
