import type { Messages } from '@/domain/language';

export const messages = {
  title: { pt: 'Resultados', en: 'Results' },
  about: {
    pt: 'Até onde chegaram os leads do período, sem spam nem lixeira.',
    en: "How far the period's leads got, without spam or the trash.",
  },
  by: { pt: 'Agrupar por', en: 'Group by' },
  groups: {
    source: { pt: 'Origem', en: 'Source' },
    campaign: { pt: 'Campanha', en: 'Campaign' },
    event: { pt: 'Evento', en: 'Event' },
    model: { pt: 'Modelo', en: 'Model' },
    owner: { pt: 'Vendedor', en: 'Seller' },
  },
  none: {
    source: { pt: 'Acesso direto', en: 'Direct visit' },
    campaign: { pt: 'Sem campanha', en: 'No campaign' },
    event: { pt: 'Fora de eventos', en: 'Outside events' },
    model: { pt: 'Sem modelo', en: 'No model' },
    owner: { pt: 'Sem responsável', en: 'No owner' },
  },
  period: { pt: 'Período', en: 'Period' },
  periods: {
    week: { pt: '7 dias', en: '7 days' },
    month: { pt: '30 dias', en: '30 days' },
    quarter: { pt: '90 dias', en: '90 days' },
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
    pt: 'Espera é a mediana do tempo até o primeiro contato registrado.',
    en: 'Wait is the median time to the first logged contact.',
  },
  repeatsWhy: {
    pt: 'Quem chegou por mais de um caminho conta em cada linha, e uma vez no total. Reuniões, COFs e contratos ficam com o primeiro.',
    en: 'Someone who came more than one way counts in each row, and once in the total. Meetings, COFs and contracts go to the first.',
  },
  total: { pt: 'Total', en: 'Total' },
  more: (count: string) => ({ pt: `Mostrar mais ${count}`, en: `Show ${count} more` }),
  loading: { pt: 'Contando os leads…', en: 'Counting the leads…' },
  empty: { pt: 'Nenhum lead neste período', en: 'No leads in this period' },
  notLoaded: { pt: 'Os resultados vêm do servidor', en: 'The results come from the server' },
  incomplete: {
    pt: 'Este aparelho ainda está baixando os leads, então os números vão crescer.',
    en: 'This device is still downloading leads, so the figures will grow.',
  },
} satisfies Messages;
