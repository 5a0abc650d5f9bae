import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { required } from './site-fields';

const size = (pixels: number): { pt: string; en: string } => ({
  pt: `${pixels} px`,
  en: `${pixels} px`,
});

export const colors = defineDocument({
  key: 'styles/colors',
  title: { pt: 'Cores', en: 'Colours' },
  fields: {
    primary: field.color('Primária', 'Primary', required),
    background: field.color('Fundo', 'Background', required),
    text: field.color('Texto', 'Text', required),
    accent: field.color('Destaque', 'Accent', required),
    border: field.color('Borda', 'Border', required),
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
    headingFont: field.font('Fonte dos títulos', 'Heading font'),
    bodyFont: field.font('Fonte do texto', 'Body font'),
    baseSize: field.choice('Tamanho base da fonte', 'Base font size', {
      '14px': size(14),
      '15px': size(15),
      '16px': size(16),
      '17px': size(17),
      '18px': size(18),
      '20px': size(20),
    }),
  },
  defaults: { headingFont: 'Inter', bodyFont: 'Inter', baseSize: '16px' },
});

export type Colors = typeof colors.defaults;
export type Typography = typeof typography.defaults;
