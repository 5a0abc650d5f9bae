import { en, type Messages, pt } from '../../language';

export const messages = {
  title: { pt: 'Antes de publicar', en: 'Before going live' },
  description: {
    pt: 'Conferido a partir dos dados do site. Cada item sai da lista quando é corrigido.',
    en: "Worked out from the site's data. Each item leaves the list once it is fixed.",
  },
  progress: (done: number, total: number) => ({
    pt: `${done} de ${total} prontos`,
    en: `${done} of ${total} done`,
  }),
  ready: { pt: 'Tudo conferido', en: 'All checked' },
  readyHint: {
    pt: 'Os números batem, os exemplos foram trocados e o webhook está configurado.',
    en: 'The figures agree, the samples are replaced and the webhook is set.',
  },
  investment: {
    pt: 'A faixa de investimento não bate com os modelos',
    en: 'The investment range disagrees with the models',
  },
  investmentDetail: (claimed: string, actual: string) => ({
    pt: `O site anuncia ${claimed}, e os modelos custam ${actual}.`,
    en: `The site claims ${claimed}, and the models cost ${actual}.`,
  }),
  range: (from: string, to: string) => ({ pt: `de ${from} a ${to}`, en: `${from} to ${to}` }),
  revenue: {
    pt: 'O modelo mais barato mostra o maior faturamento',
    en: 'The cheapest model shows the highest revenue',
  },
  revenueDetail: (name: string, price: string, revenue: string) => ({
    pt: `${name} custa ${price} e anuncia até ${revenue} por mês.`,
    en: `${name} costs ${price} and claims up to ${revenue} a month.`,
  }),
  payback: {
    pt: 'Os segmentos prometem retorno antes de qualquer modelo',
    en: 'Segments promise a return sooner than any model',
  },
  paybackDetail: (name: string, months: number, model: number) => ({
    pt: `A página “${name}” anuncia retorno em ${pt(months, '# mês', '# meses')}, e o modelo mais rápido leva ${model}.`,
    en: `“${name}” claims a return in ${en(months, '# month', '# months')}, and the quickest model takes ${model}.`,
  }),
  partners: {
    pt: 'Os segmentos somam mais parceiros do que a rede anuncia',
    en: 'Segments add up to more partners than the network claims',
  },
  partnersDetail: (sum: string, claimed: string) => ({
    pt: `São ${sum} parceiros, contra “+${claimed} franqueados”.`,
    en: `That is ${sum} partners, against “+${claimed} franchisees”.`,
  }),
  pastEvent: {
    pt: 'O site divulga uma feira que já passou',
    en: 'The site advertises a fair that is over',
  },
  pastEventDetail: (name: string, day: string) => ({
    pt: `${name} terminou em ${day}. Feche os agendamentos e tire a faixa. Para a próxima, adicione outro evento.`,
    en: `${name} ended on ${day}. Close its bookings and remove its banner. Add the next one as another event.`,
  }),
  weekdays: {
    pt: 'Os dias da semana da feira não batem com o calendário',
    en: "The fair's weekdays disagree with the calendar",
  },
  weekdaysDetail: (day: string, announced: string, actual: string) => ({
    pt: `${day} aparece como “${announced}”, mas é “${actual}”. Com novas datas, os dias se acertam.`,
    en: `${day} is shown as “${announced}”, but is “${actual}”. New dates get their true weekdays.`,
  }),
  fairOffer: {
    pt: 'A oferta da feira fala em fechar contrato no local',
    en: "The fair's offer speaks of signing on the spot",
  },
  fairOfferDetail: (name: string) => ({
    pt: `A Lei 13.966/2019 exige a entrega da COF pelo menos 10 dias antes da assinatura. Em ${name}, ofereça a condição a quem se cadastrar na feira.`,
    en: `Law 13.966/2019 requires the COF at least 10 days before signing. At ${name}, make the offer to those who register at the fair.`,
  }),
  lowPrice: { pt: 'Um preço parece digitado errado', en: 'A price looks mistyped' },
  lowPriceDetail: (name: string, price: string) => ({
    pt: `${name} aparece no site por ${price}.`,
    en: `The site shows ${name} at ${price}.`,
  }),
  brand: { pt: 'A marca ainda é a de exemplo', en: 'The brand is still the sample' },
  brandDetail: {
    pt: 'Troque o nome, o logo e o ícone, que aparece na aba, no aplicativo e nos links compartilhados.',
    en: 'Replace the name, the logo and the icon, which shows in the tab, the app and shared links.',
  },
  company: { pt: 'Faltam os dados da empresa', en: "The company's details are missing" },
  companyDetail: {
    pt: 'Razão social, CNPJ e endereço aparecem no rodapé e nas páginas legais.',
    en: 'The legal name, CNPJ and address show in the footer and on the legal pages.',
  },
  modelCount: {
    pt: 'Um texto ainda fala em quatro modelos',
    en: 'A text still speaks of four models',
  },
  modelCountDetail: (count: number) => ({
    pt: `O site mostra ${pt(count, '# modelo', '# modelos')}.`,
    en: `The site shows ${en(count, '# model', '# models')}.`,
  }),
  samples: { pt: 'Ainda há conteúdo de exemplo', en: 'Sample content is still in place' },
  samplesDetail: (count: number) => ({
    pt: `${pt(count, '# item aparece', '# itens aparecem')} no site com a marca “Exemplo”.`,
    en: `${en(count, '# item shows', '# items show')} on the site with the “Exemplo” mark.`,
  }),
  retention: {
    pt: 'Falta decidir por quanto tempo guardar leads perdidos',
    en: 'How long to keep lost leads is undecided',
  },
  retentionDetail: {
    pt: 'A LGPD pede que dados pessoais não sejam guardados além do necessário. Guardar sem prazo também conta como decisão.',
    en: 'The LGPD asks that personal data be kept no longer than needed. Keeping them with no limit also counts as a decision.',
  },
  chooseRetention: { pt: 'Retenção de dados', en: 'Data retention' },
  webhook: { pt: 'Há formulário sem webhook', en: 'A form has no webhook' },
  webhookDetail: {
    pt: 'Os envios chegam ao painel, mas nenhum outro sistema é avisado. Um destino em Integrações também resolve.',
    en: 'Leads reach the panel, but no other system is told. A destination under Integrations settles this too.',
  },
} satisfies Messages;
