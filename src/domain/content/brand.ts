import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';

export const logo = defineDocument({
  key: 'settings/logo',
  title: { pt: 'Logo', en: 'Logo' },
  fields: {
    text: field.text('Texto do logo', 'Logo text', { required: true, maxLength: 60 }),
    imageUrl: field.image('URL da imagem do logo', 'Logo image URL', {
      hint: {
        pt: 'O símbolo ao lado do texto. Aparece sobre fundo claro e escuro.',
        en: 'The mark beside the text. It is shown on light and dark grounds.',
      },
    }),
  },
  defaults: { text: 'Cota Clara', imageUrl: '/art/logo.svg' },
});

export const socialLinks = defineDocument({
  key: 'settings/socialLinks',
  title: { pt: 'Redes sociais', en: 'Social links' },
  fields: {
    facebook: field.link('Facebook', 'Facebook'),
    instagram: field.link('Instagram', 'Instagram'),
    twitter: field.link('Twitter', 'Twitter'),
    linkedin: field.link('LinkedIn', 'LinkedIn'),
  },
  defaults: { facebook: '', instagram: '', twitter: '', linkedin: '' },
});
