import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { iconField } from './icons';
import { pageFields } from './site-fields';

export const SEGMENT_PREFIX = '/segmentos/';

export const segments = defineDocument({
  key: 'content/segments/list',
  title: { pt: 'Segmentos e números', en: 'Segments and figures' },
  fields: {
    items: field.list({
      label: { pt: 'Segmentos', en: 'Segments' },
      keepsDefaults: true,
      maxItems: 30,
      item: {
        ...pageFields(SEGMENT_PREFIX),
        icon: iconField,
        partners: field.integer({ label: { pt: 'Parceiros', en: 'Partners' } }),
        satisfaction: field.integer({
          label: { pt: 'Satisfação (%)', en: 'Satisfaction (%)' },
          max: 100,
        }),
        revenue: field.money({ label: { pt: 'Faturamento médio', en: 'Average revenue' } }),
        roiMonths: field.integer({ label: { pt: 'Retorno em meses', en: 'ROI in months' } }),
      },
    }),
  },
  defaults: {
    items: (
      [
        ['advogados', 'Advogados', 'scale', 500, 95, 15_000, 3],
        ['bancarios', 'Bancários', 'coins', 300, 97, 18_000, 2],
        ['contadores', 'Contadores', 'document', 200, 96, 12_000, 4],
        ['imobiliarias', 'Imobiliárias', 'key', 150, 94, 22_000, 3],
        ['eletro', 'Lojas de eletro', 'store', 250, 99, 25_000, 2],
      ] as const
    ).map(([id, name, icon, partners, satisfaction, revenue, roiMonths]) => ({
      id,
      name,
      slug: id,
      hidden: false,
      icon,
      partners,
      satisfaction,
      revenue,
      roiMonths,
    })),
  },
});

export type Segment = (typeof segments.defaults.items)[number];

export function segmentPath({ slug }: Segment): string {
  return SEGMENT_PREFIX + slug;
}
