import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { returnFields } from './site-fields';

/**
 * The network's own figures. Some disagree with the models', which is for the owner to settle.
 * They are numbers so that the go-live checklist can find each disagreement.
 */
export const claims = defineDocument({
  key: 'content/home/claims',
  title: { pt: 'Números da rede', en: 'Network figures' },
  fields: {
    awards: field.integer({ label: { pt: 'Prêmios', en: 'Awards' } }),
    franchisees: field.integer({ label: { pt: 'Franqueados', en: 'Franchisees' } }),
    monthlySales: field.money({ label: { pt: 'Vendas por mês', en: 'Monthly sales' } }),
    years: field.integer({ label: { pt: 'Anos de mercado', en: 'Years in the market' } }),
    properties: field.integer({ label: { pt: 'Imóveis', en: 'Properties' } }),
    investmentMin: field.money({
      label: { pt: 'Investimento: a partir de', en: 'Investment: from' },
    }),
    investmentMax: field.money({ label: { pt: 'Investimento: até', en: 'Investment: up to' } }),
    ...returnFields,
    disclaimer: field.longText({
      label: { pt: 'Aviso sobre estimativas', en: 'Notice about estimates' },
      required: true,
      maxLength: 600,
    }),
  },
  defaults: {
    awards: 10,
    franchisees: 500,
    monthlySales: 1_500_000,
    years: 7,
    properties: 20_000,
    investmentMin: 25_000,
    investmentMax: 50_000,
    revenueMin: 20_000,
    revenueMax: 30_000,
    paybackMin: 6,
    paybackMax: 12,
    disclaimer:
      'Faturamento e prazo de retorno são estimativas, não garantia de resultado. Variam conforme a região, a dedicação e a gestão de cada unidade.',
  },
});

export type Claims = typeof claims.defaults;
