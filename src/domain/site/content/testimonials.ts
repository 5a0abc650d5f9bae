import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { headingFields, numbered, siteField } from './site-fields';

export const testimonials = defineDocument({
  key: 'content/home/testimonials',
  title: { pt: 'Depoimentos', en: 'Testimonials' },
  fields: {
    ...headingFields,
    items: field.list({
      label: { pt: 'Depoimentos', en: 'Testimonials' },
      item: {
        author: field.text({ label: { pt: 'Autor', en: 'Author' }, required: true }),
        role: field.text({ label: { pt: 'Modelo ou cargo', en: 'Model or role' } }),
        content: field.longText({
          label: { pt: 'Depoimento', en: 'Testimonial' },
          required: true,
          maxLength: 800,
        }),
        image: field.image({ label: { pt: 'Foto', en: 'Photo' } }),
        sample: siteField.sample,
      },
    }),
  },
  defaults: {
    eyebrow: 'Depoimentos',
    title: 'Com a palavra, os franqueados',
    subtitle: '',
    items: numbered(
      (
        [
          [
            'Modelo Loja',
            'Eu queria um negócio em que o cliente voltasse. Ele entra pelo consignado, faz o seguro do carro e depois traz a família para o consórcio.',
          ],
          [
            'Modelo Home',
            'Comecei à noite, na mesa da sala. O suporte esteve comigo em cada proposta até eu ganhar segurança.',
          ],
          [
            'Modelo Office',
            'Poder comparar várias ofertas na frente do cliente muda a conversa. Ele percebe que estou do lado dele.',
          ],
        ] as const
      ).map(([role, content], index) => ({
        author: `Pessoa de exemplo ${index + 1}`,
        role,
        content,
        image: '',
        sample: true,
      })),
    ),
  },
});

export const videoTestimonials = defineDocument({
  key: 'content/home/videos',
  title: { pt: 'Depoimentos em vídeo', en: 'Video testimonials' },
  fields: {
    ...headingFields,
    items: field.list({
      label: { pt: 'Vídeos', en: 'Videos' },
      item: {
        title: siteField.title,
        url: siteField.video,
        image: field.image({ label: { pt: 'Capa', en: 'Cover' } }),
        description: field.text({ label: { pt: 'Descrição', en: 'Description' } }),
        franchisee: field.text({ label: { pt: 'Franqueado', en: 'Franchisee' } }),
        location: field.text({ label: { pt: 'Cidade', en: 'City' } }),
        model: field.text({ label: { pt: 'Modelo', en: 'Model' } }),
        sample: siteField.sample,
      },
    }),
  },
  defaults: {
    eyebrow: 'Em vídeo',
    title: 'A rotina de uma unidade, por dentro',
    subtitle: '',
    items: numbered(
      (
        [
          [
            'Home',
            'training',
            'Os primeiros 90 dias',
            'Do treinamento ao primeiro contrato fechado.',
          ],
          [
            'Office',
            'segment-bancarios',
            'Do emprego ao escritório',
            'Como planejar a virada de carreira.',
          ],
          [
            'Loja',
            'model-store',
            'Um dia na loja',
            'Equipe, atendimento e metas, de porta aberta.',
          ],
        ] as const
      ).map(([model, art, title, description], index) => ({
        title,
        url: '',
        image: `/art/${art}.svg`,
        description,
        franchisee: `Pessoa de exemplo ${index + 4}`,
        location: 'Cidade, UF',
        model: `Modelo ${model}`,
        sample: true,
      })),
    ),
  },
});
