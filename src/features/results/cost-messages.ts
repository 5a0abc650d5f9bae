import type { Messages } from '@/domain/language';

export const costMessages = {
  columns: {
    spend: { pt: 'Gasto', en: 'Spend' },
    leads: { pt: 'Por lead', en: 'Per lead' },
    meeting: { pt: 'Por reunião', en: 'Per meeting' },
    contract: { pt: 'Por contrato', en: 'Per contract' },
  },
  notEntered: { pt: 'Gasto não lançado', en: 'Spend not entered' },
  lacking: (months: string) => ({
    pt: `Falta o gasto de ${months}`,
    en: `Spend missing for ${months}`,
  }),
  lackingFor: (parts: string, months: string) => ({
    pt: `Falta o gasto de ${parts} em ${months}`,
    en: `Spend missing for ${parts} in ${months}`,
  }),
  noCampaign: { pt: 'anúncios sem campanha', en: 'ads with no campaign' },
  others: (count: number) => ({ pt: `mais ${count}`, en: `${count} more` }),
  byFair: { pt: 'Ver os custos por feira', en: 'See the costs by fair' },
  incomplete: { pt: 'Gasto incompleto', en: 'Spend incomplete' },
  manyMonths: (count: number) => ({ pt: `${count} meses`, en: `${count} months` }),
  noLead: { pt: 'Gasto sem lead', en: 'Spend with no lead' },
  how: {
    pt: 'Cada custo é o gasto do período dividido pelos leads que chegaram nele, ou pelas reuniões e contratos deles até hoje. O total inclui quem chegou sem anúncio.',
    en: "Each cost is the period's spend over the leads who arrived in it, or over their meetings and contracts so far. The total includes those who came by no ad.",
  },
  share: {
    pt: 'O sinal ≈ marca uma estimativa: de um mês que o período cobre só em parte, entra o gasto na proporção dos dias (até hoje, no mês atual; os da feira, em uma feira).',
    en: "The sign ≈ marks an estimate: a month that the period covers in part gives spend in proportion to its days (those so far in this month, and a fair's own for a fair).",
  },
  partial: (months: string) => ({
    pt: `O gasto de ${months} está incompleto, então os custos reais podem ser maiores que os do total.`,
    en: `The spend of ${months} is incomplete, so the real costs may be higher than the total's.`,
  }),
  nothing: {
    pt: 'Nenhum gasto foi lançado para este período.',
    en: 'No spend was entered for this period.',
  },
  elsewhere: (amount: string) => ({
    pt: `O total inclui ${amount} que não estão em nenhuma destas linhas.`,
    en: `The total includes ${amount} that is in none of these rows.`,
  }),
  ofFair: {
    pt: 'Todo o gasto lançado para a feira, dividido pelos números acima.',
    en: 'All the spend entered for the fair, over the figures above.',
  },
  notLoaded: {
    pt: 'Os gastos ficam no servidor, que não respondeu.',
    en: 'Spend is kept on the server, which did not answer.',
  },
} satisfies Messages;
