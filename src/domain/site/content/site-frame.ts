import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';

export const siteFrame = defineDocument({
  key: 'settings/frame',
  title: { pt: 'Cabeçalho e rodapé', en: 'Header and footer' },
  fields: {
    contactButton: field.text({
      label: { pt: 'Botão do cabeçalho', en: 'Header button' },
      required: true,
      maxLength: 30,
    }),
    tagline: field.text({ label: { pt: 'Frase do rodapé', en: 'Footer tagline' } }),
    legalNotice: field.longText({
      label: { pt: 'Aviso legal do rodapé', en: 'Legal notice in the footer' },
      maxLength: 1000,
    }),
  },
  defaults: {
    contactButton: 'Fale conosco',
    tagline: 'Franquias de soluções financeiras para quem quer empreender com método e apoio.',
    legalNotice:
      'Este site apresenta uma oportunidade de franquia e não concede empréstimos. As condições válidas são as da Circular de Oferta de Franquia (Lei 13.966/2019).',
  },
});

/** Only the company's id is editable: an editable script address would run anyone's code. */
export const seal = defineDocument({
  key: 'settings/seal',
  title: { pt: 'Selo de empresa verificada', en: 'Verified-company seal' },
  fields: {
    dataId: field.text({
      label: { pt: 'Código do selo (data-id)', en: 'Seal code (data-id)' },
      adminOnly: true,
      hint: {
        pt: 'O data-id do selo RA Verificada. Aparece no primeiro prêmio e no cabeçalho, só com internet.',
        en: 'The data-id of the RA Verificada seal. It shows in the first award and the header, online only.',
      },
    }),
  },
  defaults: { dataId: '' },
});

/** Ids only, and no tag manager: the panel shares the site's origin, so a free script could read its leads. */
export const measurement = defineDocument({
  key: 'settings/measurement',
  title: { pt: 'Medição de anúncios', en: 'Ad measurement' },
  fields: {
    googleTagId: field.googleTag({
      label: { pt: 'ID da tag do Google', en: 'Google tag ID' },
      adminOnly: true,
      hint: {
        pt: 'Com um ID, o site pede permissão ao visitante. Para testar, use uma janela anônima.',
        en: "With an ID, the site asks the visitor's permission. To test it, use a private window.",
      },
    }),
    metaPixelId: field.metaPixel({
      label: { pt: 'ID do pixel da Meta', en: 'Meta pixel ID' },
      adminOnly: true,
      hint: {
        pt: 'Desligue, na Meta e no Google, a coleta automática de dados de formulário.',
        en: 'At Meta and at Google, turn off the automatic collection of form data.',
      },
    }),
  },
  defaults: { googleTagId: '', metaPixelId: '' },
});
