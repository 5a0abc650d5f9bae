import { iconField } from '../../content/icons';
import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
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
    items: field.list(
      'Modelos',
      'Models',
      {
        ...pageFields(MODEL_PREFIX),
        highlight: field.toggle('Em destaque', 'Highlighted'),
        description: field.text('Descrição', 'Description'),
        icon: iconField,
        investment: field.money('Investimento inicial', 'Initial investment'),
        ...returnFields,
        place: field.text('Onde funciona', 'Where it runs'),
        team: field.text('Equipe', 'Team'),
        royalties: field.text('Royalties', 'Royalties'),
        advertisingFee: field.text('Taxa de publicidade', 'Advertising fee'),
      },
      { keepsDefaults: true, maxItems: 30 },
    ),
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
