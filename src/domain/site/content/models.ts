import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { iconField } from './icons';
import { pageFields, returnFields } from './site-fields';

/** Their addresses start with this. */
export const MODEL_PREFIX = '/modelo-';

/** More would not fit the comparison or the stand's poster. */
export const MOST_MODELS_SHOWN = 7;

/** The only place for prices: cards, pages, the comparison and the lead form all read them here. */
export const models = defineDocument({
  key: 'content/models/list',
  title: { pt: 'Modelos e preços', en: 'Models and prices' },
  fields: {
    items: field.list({
      label: { pt: 'Modelos', en: 'Models' },
      keepsDefaults: true,
      maxItems: 30,
      item: {
        ...pageFields(MODEL_PREFIX),
        highlight: field.toggle({ label: { pt: 'Em destaque', en: 'Highlighted' } }),
        description: field.text({ label: { pt: 'Descrição', en: 'Description' } }),
        icon: iconField,
        investment: field.money({
          label: { pt: 'Investimento inicial', en: 'Initial investment' },
        }),
        ...returnFields,
        place: field.text({ label: { pt: 'Onde funciona', en: 'Where it runs' } }),
        team: field.text({ label: { pt: 'Equipe', en: 'Team' } }),
        royalties: field.text({ label: { pt: 'Royalties', en: 'Royalties' } }),
        advertisingFee: field.text({ label: { pt: 'Taxa de publicidade', en: 'Advertising fee' } }),
      },
    }),
  },
  defaults: {
    items: [
      {
        id: 'home_franchise',
        slug: 'home',
        hidden: false,
        name: 'Home',
        description: 'Comece de casa, com computador, celular e a sua rede de contatos.',
        icon: 'house',
        highlight: false,
        investment: 14_997,
        revenueMin: 1_000_000,
        revenueMax: 1_000_000,
        paybackMin: 6,
        paybackMax: 12,
        place: 'Na sua casa',
        team: 'Só você',
        royalties: 'Não Cobra',
        advertisingFee: 'Não Cobra',
      },
      {
        id: 'office',
        slug: 'office',
        hidden: false,
        name: 'Office',
        description: 'Uma sala comercial para receber clientes com hora marcada.',
        icon: 'briefcase',
        highlight: false,
        investment: 19_997,
        revenueMin: 500_000,
        revenueMax: 1_000_000,
        paybackMin: 8,
        paybackMax: 14,
        place: 'Sala comercial',
        team: 'Equipe enxuta',
        royalties: 'Sob consulta',
        advertisingFee: 'Sob consulta',
      },
      {
        id: 'store',
        slug: 'loja',
        hidden: false,
        name: 'Loja',
        description: 'Fachada na rua, porta aberta e movimento todos os dias.',
        icon: 'store',
        highlight: true,
        investment: 44_997,
        revenueMin: 30_000,
        revenueMax: 60_000,
        paybackMin: 12,
        paybackMax: 18,
        place: 'Loja de rua',
        team: 'Equipe de vendas',
        royalties: 'Sob consulta',
        advertisingFee: 'Sob consulta',
      },
      {
        id: 'prime',
        slug: 'prime',
        hidden: false,
        name: 'Prime',
        description: 'Loja e call center na mesma operação, para vender ao Brasil inteiro.',
        icon: 'headset',
        highlight: false,
        investment: 99_997,
        revenueMin: 60_000,
        revenueMax: 120_000,
        paybackMin: 18,
        paybackMax: 24,
        place: 'Loja e call center',
        team: 'Vendas e televendas',
        royalties: 'Sob consulta',
        advertisingFee: 'Sob consulta',
      },
    ],
  },
});

export type FranchiseModel = (typeof models.defaults.items)[number];

export function modelPath({ slug }: FranchiseModel): string {
  return MODEL_PREFIX + slug;
}
