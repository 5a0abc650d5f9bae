import type { Message } from '../../language';
import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { DEFAULT_FONT } from '../fonts';

const size = (pixels: number): Message => ({
  pt: `${pixels} px`,
  en: `${pixels} px`,
});

export const colors = defineDocument({
  key: 'styles/colors',
  title: { pt: 'Cores', en: 'Colours' },
  fields: {
    primary: field.color({ label: { pt: 'Primária', en: 'Primary' }, required: true }),
    background: field.color({ label: { pt: 'Fundo', en: 'Background' }, required: true }),
    text: field.color({ label: { pt: 'Texto', en: 'Text' }, required: true }),
    accent: field.color({ label: { pt: 'Destaque', en: 'Accent' }, required: true }),
    border: field.color({ label: { pt: 'Borda', en: 'Border' }, required: true }),
  },
  defaults: {
    primary: '#0ea5e9',
    background: '#ffffff',
    text: '#333333',
    accent: '#f97316',
    border: '#e5e7eb',
  },
});

export const typography = defineDocument({
  key: 'styles/typography',
  title: { pt: 'Tipografia', en: 'Typography' },
  fields: {
    headingFont: field.font({ label: { pt: 'Fonte dos títulos', en: 'Heading font' } }),
    bodyFont: field.font({ label: { pt: 'Fonte do texto', en: 'Body font' } }),
    baseSize: field.choice({
      label: { pt: 'Tamanho base da fonte', en: 'Base font size' },
      options: {
        '14px': size(14),
        '15px': size(15),
        '16px': size(16),
        '17px': size(17),
        '18px': size(18),
        '20px': size(20),
      },
    }),
  },
  defaults: { headingFont: DEFAULT_FONT, bodyFont: DEFAULT_FONT, baseSize: '16px' },
});

export type Colors = typeof colors.defaults;
export type Typography = typeof typography.defaults;
