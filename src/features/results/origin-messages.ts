import type { Messages } from '@/domain/language';

export const messages = {
  title: { pt: 'Por origem', en: 'By origin' },
  about: {
    pt: 'Pelo dia da chegada: até onde foram, até hoje, os leads que chegaram no período.',
    en: 'By day of arrival: how far the leads who arrived in the period have got by today.',
  },
  by: { pt: 'Agrupar por', en: 'Group by' },
  groups: {
    source: { pt: 'Origem', en: 'Source' },
    campaign: { pt: 'Campanha', en: 'Campaign' },
    event: { pt: 'Feira', en: 'Fair' },
    model: { pt: 'Modelo', en: 'Model' },
    owner: { pt: 'Vendedor', en: 'Seller' },
  },
  period: { pt: 'Chegaram em', en: 'Arrived in' },
  shown: {
    week: { pt: 'Semana acima', en: 'The week above' },
    month: { pt: 'Mês acima', en: 'The month above' },
  },
  periods: {
    week: { pt: 'Últimos 7 dias', en: 'Last 7 days' },
    month: { pt: 'Últimos 30 dias', en: 'Last 30 days' },
    quarter: { pt: 'Últimos 90 dias', en: 'Last 90 days' },
    all: { pt: 'Desde o início', en: 'All time' },
    dates: { pt: 'Escolher datas', en: 'Choose dates' },
  },
  days: {
    from: { pt: 'De', en: 'From' },
    to: { pt: 'Até', en: 'Until' },
  },
  columns: {
    leads: { pt: 'Leads', en: 'Leads' },
    meeting: { pt: 'Reuniões', en: 'Meetings' },
    cof: { pt: 'COFs', en: 'COFs' },
    contract: { pt: 'Contratos', en: 'Contracts' },
  },
  wait: { pt: 'Espera', en: 'Wait' },
  waitWhy: {
    pt: 'Espera é a mediana do tempo até a primeira tentativa.',
    en: 'Wait is the median time to the first attempt.',
  },
  repeatsWhy: {
    pt: 'Quem chegou por mais de um caminho conta em cada linha, e uma vez no total. Reuniões, COFs e contratos ficam com o primeiro.',
    en: 'Someone who came more than one way counts in each row, and once in the total. Meetings, COFs and contracts go to the first.',
  },
  empty: { pt: 'Nenhum lead chegou neste período', en: 'No lead arrived in this period' },
  tooLong: (days: number) => ({
    pt: `Com tantos leads, o servidor conta até ${days} dias por vez. Escolha um período mais curto.`,
    en: `With this many leads, the server counts up to ${days} days at a time. Choose a shorter period.`,
  }),
} satisfies Messages;
