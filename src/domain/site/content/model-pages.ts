import { defineDocument, type DocumentDefinition } from '../fields/document';
import { field, type Values } from '../fields/fields';
import { featureFields, features, headingFields, ONE_PER_LINE, siteField } from './site-fields';
import { NAMED } from './wording';

const fields = {
  badge: { ...siteField.eyebrow, hint: NAMED },
  button: siteField.button,
  secondButton: siteField.secondButton,
  advantagesEyebrow: siteField.eyebrow,
  advantagesTitle: field.text({
    label: { pt: 'Título das vantagens', en: 'Advantages title' },
    required: true,
  }),
  advantages: field.list({ label: { pt: 'Vantagens', en: 'Advantages' }, item: featureFields }),
  financeEyebrow: siteField.eyebrow,
  financeTitle: field.text({
    label: { pt: 'Título dos números', en: 'Financial details title' },
    required: true,
  }),
  investmentNotes: field.longText({
    label: { pt: 'O investimento inclui', en: 'The investment covers' },
    ...ONE_PER_LINE,
  }),
  revenueNotes: field.longText({
    label: { pt: 'De onde vem a receita', en: 'Where revenue comes from' },
    ...ONE_PER_LINE,
  }),
  paybackNotes: field.longText({
    label: { pt: 'O retorno depende de', en: 'Payback depends on' },
    ...ONE_PER_LINE,
  }),
  trainingEyebrow: siteField.eyebrow,
  trainingTitle: field.text({
    label: { pt: 'Título do treinamento', en: 'Training title' },
    required: true,
  }),
  training: field.longText({
    label: { pt: 'Etapas do treinamento', en: 'Training stages' },
    ...ONE_PER_LINE,
  }),
  trainingImage: field.image({ label: { pt: 'Imagem do treinamento', en: 'Training image' } }),
};

type Page = Values<typeof fields>;

const shared = {
  badge: 'Modelo {modelo}',
  button: 'Quero ser um franqueado',
  secondButton: 'Saber mais',
  advantagesEyebrow: 'Vantagens',
  financeEyebrow: 'Detalhes financeiros',
  trainingEyebrow: 'Treinamento e integração',
  financeTitle: 'Os números, às claras',
  trainingImage: '/art/training.svg',
};

function page(id: string, own: Omit<Page, keyof typeof shared>): DocumentDefinition<typeof fields> {
  return defineDocument({
    key: `content/${id}/details`,
    title: { pt: 'Vantagens e detalhes', en: 'Advantages and details' },
    fields,
    defaults: { ...shared, ...own },
  });
}

const list = (...lines: string[]): string => lines.join('\n');

export const modelPages = {
  home_franchise: page('home_franchise', {
    advantagesTitle: 'O jeito mais leve de começar',
    advantages: features(
      [
        'wallet',
        'Custo fixo mínimo',
        'Sem ponto comercial nem folha de pagamento, sobra mais de cada comissão para você.',
      ],
      [
        'clock',
        'Horário que é seu',
        'Comece nas horas livres ou em tempo integral. A agenda acompanha a sua vida.',
      ],
      [
        'laptop',
        'Operação digital',
        'Simulação, proposta e assinatura a distância, para clientes de qualquer bairro.',
      ],
    ),
    investmentNotes: list(
      'Taxa de franquia',
      'Acesso ao sistema de vendas',
      'Treinamento inicial',
      'Possibilidade de parcelamento',
    ),
    revenueNotes: list(
      'Comissões de consórcios e seguros',
      'Crédito consignado e cartões',
      'Financiamento imobiliário',
    ),
    paybackNotes: list(
      'Horas dedicadas por semana',
      'Tamanho da sua rede de contatos',
      'Constância na prospecção',
    ),
    trainingTitle: 'Treinamento sem sair de casa',
    training: list(
      'Aulas on-line sobre cada produto',
      'Prática no sistema, com casos do dia a dia',
      'Roteiros para vender por telefone e WhatsApp',
      'Acompanhamento nas primeiras propostas',
    ),
  }),
  office: page('office', {
    advantagesTitle: 'Presença profissional, estrutura enxuta',
    advantages: features(
      [
        'building',
        'Endereço que dá confiança',
        'Quem vai financiar um imóvel quer saber onde encontrar você.',
      ],
      [
        'handshake',
        'Venda consultiva',
        'Reuniões com hora marcada abrem espaço para contratos maiores e clientes empresariais.',
      ],
      [
        'people',
        'Espaço para crescer',
        'Comece com pouca gente e traga novos consultores conforme a carteira aumenta.',
      ],
    ),
    investmentNotes: list(
      'Taxa de franquia',
      'Identidade visual da sala',
      'Acesso ao sistema de vendas',
      'Treinamento inicial',
    ),
    revenueNotes: list(
      'Consórcios e financiamento imobiliário',
      'Seguros para pessoas e empresas',
      'Crédito consignado e cartões',
    ),
    paybackNotes: list('Volume de reuniões', 'Parcerias com empresas da região', 'Custo da sala'),
    trainingTitle: 'Integração para abrir com a agenda cheia',
    training: list(
      'Imersão nos produtos e no sistema',
      'Técnicas de venda consultiva',
      'Orientação para montar a sala',
      'Plano de prospecção para a sua cidade',
    ),
  }),
  store: page('store', {
    advantagesTitle: 'Quem é visto é lembrado',
    advantages: features(
      [
        'store',
        'Fachada que vende',
        'A sua marca trabalha na rua o dia inteiro e traz quem ainda não conhecia você.',
      ],
      [
        'people',
        'Atendimento de balcão',
        'Muita gente só contrata crédito conversando pessoalmente. A sua porta está aberta.',
      ],
      [
        'growth',
        'Equipe multiplica',
        'Com vendedores treinados, o resultado deixa de depender só das suas horas.',
      ],
    ),
    investmentNotes: list(
      'Taxa de franquia',
      'Projeto da loja e da fachada',
      'Identidade visual',
      'Treinamento da equipe',
    ),
    revenueNotes: list(
      'Crédito consignado e cartões',
      'Seguros e suas renovações',
      'Consórcios e financiamentos',
    ),
    paybackNotes: list('Movimento do ponto', 'Desempenho da equipe', 'Divulgação local'),
    trainingTitle: 'Do ponto à inauguração, com você',
    training: list(
      'Apoio na escolha do ponto',
      'Treinamento de gestão para o franqueado',
      'Capacitação da equipe de atendimento',
      'Campanha de inauguração',
    ),
  }),
  prime: page('prime', {
    advantagesTitle: 'Feito para quem pensa grande',
    advantages: features(
      [
        'store',
        'Loja física + call center',
        'Dois canais na mesma operação: o balcão atende a cidade e o telefone alcança o país.',
      ],
      [
        'growth',
        'Escalabilidade do negócio',
        'Para vender mais, você abre novas posições de atendimento, não novos endereços.',
      ],
      [
        'people',
        'Equipe especializada',
        'Cada pessoa domina um produto e uma etapa da venda, com metas claras.',
      ],
    ),
    investmentNotes: list(
      'Taxa de franquia',
      'Projeto arquitetônico da loja e do call center',
      'Mobiliário e equipamentos',
      'Telefonia e discador',
      'Base inicial de leads',
      'Identidade visual',
      'Treinamento da equipe',
    ),
    revenueNotes: list(
      'Comissões de crédito consignado',
      'Seguros',
      'Cartões de crédito',
      'Consórcios',
      'Convênios com empresas e órgãos públicos',
      'Vendas ativas por telefone em todo o Brasil',
    ),
    paybackNotes: list(
      'Eficiência do telemarketing',
      'Qualidade da equipe de vendas',
      'Gestão dos leads',
      'Localização',
    ),
    trainingTitle: 'Implantação acompanhada de perto',
    training: list(
      'Formação em gestão de operações',
      'Apoio na seleção da equipe',
      'Treinamento de operadores e supervisores',
      'Leitura de indicadores nos primeiros meses',
    ),
  }),
};

export const callCenter = defineDocument({
  key: 'content/prime/call_center',
  title: { pt: 'Destaque com imagem', en: 'Highlight with a picture' },
  fields: {
    ...headingFields,
    items: field.list({ label: { pt: 'Itens', en: 'Items' }, item: featureFields }),
    button: siteField.button,
    image: siteField.image,
  },
  defaults: {
    eyebrow: 'Call center',
    title: 'Você não espera o cliente entrar. Você liga.',
    subtitle: 'A operação chega montada, com ferramentas, roteiro e gente preparada.',
    items: features(
      [
        'headset',
        'Tecnologia avançada',
        'Discagem automática, gravação e monitoramento das chamadas.',
      ],
      ['document', 'Scripts testados', 'Roteiros de abordagem e de fechamento para cada produto.'],
      ['people', 'Equipe dedicada', 'Operadores focados só em vender por telefone.'],
    ),
    button: 'Quero conhecer a operação Prime',
    image: '/art/call-center.svg',
  },
});
