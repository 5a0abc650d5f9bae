import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';

export const logo = defineDocument({
  key: 'settings/logo',
  title: { pt: 'Logo', en: 'Logo' },
  fields: {
    text: field.text({
      label: { pt: 'Texto do logo', en: 'Logo text' },
      required: true,
      maxLength: 60,
    }),
    imageUrl: field.image({
      label: { pt: 'URL da imagem do logo', en: 'Logo image URL' },
      hint: {
        pt: 'O símbolo ao lado do texto. Aparece sobre fundo claro e escuro.',
        en: 'The mark beside the text. It is shown on light and dark grounds.',
      },
    }),
    onDark: field.image({
      label: { pt: 'Logo completo, para fundo escuro', en: 'Whole logo, for a dark ground' },
      hint: {
        pt: 'Uma imagem que já traz o nome. Substitui o símbolo e o texto no site, no painel e no estande.',
        en: 'A picture that includes the name. It replaces the mark and the text on the site, the panel and the stand.',
      },
    }),
    onLight: field.image({
      label: { pt: 'Logo completo, para fundo claro', en: 'Whole logo, for a light ground' },
      hint: {
        pt: 'O mesmo, para fundos brancos e impressos.',
        en: 'The same, for white grounds and print.',
      },
    }),
  },
  defaults: { text: 'Cota Clara', imageUrl: '/art/logo.svg', onDark: '', onLight: '' },
});

/** The editor draws all four from one upload. */
export const appIcons = defineDocument({
  key: 'settings/icons',
  title: { pt: 'Ícone', en: 'Icon' },
  fields: {
    small: field.image({ label: { pt: 'Aba do navegador', en: 'Browser tab' } }),
    large: field.image({ label: { pt: 'Aplicativo', en: 'App' } }),
    padded: field.image({ label: { pt: 'Tela de Início', en: 'Home screen' } }),
    share: field.image({ label: { pt: 'Link compartilhado', en: 'Shared link' } }),
  },
  defaults: { small: '', large: '', padded: '', share: '' },
});

export const company = defineDocument({
  key: 'settings/company',
  title: { pt: 'Dados da empresa', en: 'Company details' },
  fields: {
    legalName: field.text({
      label: { pt: 'Razão social', en: 'Legal name' },
      hint: {
        pt: 'Os três aparecem no rodapé e nas páginas legais.',
        en: 'All three show in the footer and on the legal pages.',
      },
    }),
    cnpj: field.cnpj({ label: { pt: 'CNPJ', en: 'CNPJ' } }),
    address: field.text({ label: { pt: 'Endereço da empresa', en: 'Company address' } }),
  },
  defaults: { legalName: '', cnpj: '', address: '' },
});

export const socialLinks = defineDocument({
  key: 'settings/socialLinks',
  title: { pt: 'Redes sociais', en: 'Social links' },
  fields: {
    facebook: field.link({ label: { pt: 'Facebook', en: 'Facebook' } }),
    instagram: field.link({ label: { pt: 'Instagram', en: 'Instagram' } }),
    twitter: field.link({ label: { pt: 'Twitter', en: 'Twitter' } }),
    linkedin: field.link({ label: { pt: 'LinkedIn', en: 'LinkedIn' } }),
  },
  defaults: { facebook: '', instagram: '', twitter: '', linkedin: '' },
});
