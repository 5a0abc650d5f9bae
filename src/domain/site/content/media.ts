import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { numbered, siteField } from './site-fields';

export const media = defineDocument({
  key: 'settings/media',
  title: { pt: 'Biblioteca de mídia', en: 'Media Library' },
  fields: {
    items: field.list({
      label: { pt: 'Imagens', en: 'Images' },
      item: {
        name: siteField.name,
        url: field.image({ label: { pt: 'URL da imagem', en: 'Image URL' }, required: true }),
        alt: field.text({ label: { pt: 'Texto alternativo', en: 'Alt text' } }),
      },
    }),
    // A list of its own, so that neither a picture's field nor an earlier release takes one for a picture.
    pdfs: field.list({
      label: { pt: 'PDFs', en: 'PDFs' },
      item: {
        name: siteField.name,
        url: field.link({ label: { pt: 'URL do PDF', en: 'PDF URL' }, required: true }),
        size: field.integer({ label: { pt: 'Tamanho em bytes', en: 'Size in bytes' } }),
      },
    }),
  },
  defaults: {
    pdfs: [],
    items: numbered([
      {
        name: 'Modelo Home',
        url: '/art/model-home.svg',
        alt: 'Ilustração de um escritório em casa, com mesa, computador e sofá',
      },
      {
        name: 'Modelo Office',
        url: '/art/model-office.svg',
        alt: 'Ilustração de uma sala comercial com mesa de atendimento',
      },
      {
        name: 'Modelo Loja',
        url: '/art/model-store.svg',
        alt: 'Ilustração de uma loja de rua com toldo e vitrine',
      },
      {
        name: 'Modelo Prime',
        url: '/art/model-prime.svg',
        alt: 'Ilustração de uma loja com call center no andar de cima',
      },
    ]),
  },
});

export type MediaItem = (typeof media.defaults.items)[number];
export type PdfItem = (typeof media.defaults.pdfs)[number];
