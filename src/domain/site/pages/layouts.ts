import { callCenter, modelPages } from '../content/model-pages';
import { segmentPages } from '../content/segment-pages';
import { type AnyDocument, defineDocument, type DocumentDefinition } from '../fields/document';
import { field, type ItemOf } from '../fields/fields';
import { isSectionName, SECTION_TYPES, type SectionName } from './section-types';

const item = {
  type: field.constant<string>(),
  key: field.constant<string>(),
  hidden: field.toggle({ label: { pt: 'Oculta', en: 'Hidden' } }),
};

export type LayoutItem = ItemOf<typeof item>;

const fields = {
  sections: field.list({
    label: { pt: 'Seções', en: 'Sections' },
    keepsDefaults: true,
    maxItems: 30,
    titleOf: ({ type }) => (isSectionName(type) ? SECTION_TYPES[type].label : undefined),
    item,
  }),
};

/** A type alone shows the document that is its pattern. */
type Listed = SectionName | [SectionName, AnyDocument];

function layout(page: string, listed: Listed[]): DocumentDefinition<typeof fields> {
  const sections = listed.map((one) => {
    const [type, { key }] = Array.isArray(one) ? one : [one, SECTION_TYPES[one].document];
    return { id: type, type, key, hidden: false };
  });
  const title = { pt: 'Seções', en: 'Sections' };
  return defineDocument({ key: `content/${page}/layout`, title, fields, defaults: { sections } });
}

export const emptyLayout = layout('page', []);

export const DEFAULT_LAYOUTS = [
  layout('home', [
    'products',
    'modelsCompared',
    'benefits',
    'steps',
    'segments',
    'testimonials',
    'videos',
    'about',
    'partners',
    'awards',
    'faq',
    'contact',
  ]),
  ...Object.entries(modelPages).map(([id, details]) =>
    layout(id, [
      ['advantages', details],
      ['finance', details],
      ...(callCenter.key.startsWith(`content/${id}/`) ? ['highlight' as const] : []),
      ['training', details],
      'comparison',
      'contact',
    ]),
  ),
  ...Object.entries(segmentPages).map(([id, page]) =>
    layout(`segment_${id}`, [['segmentBenefits', page], 'models', 'steps', 'faq', 'contact']),
  ),
  layout('event', ['eventDetails', 'eventStand', 'eventBenefits', 'booking']),
];
