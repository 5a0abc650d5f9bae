import { defineDocument } from '../fields/document';
import { field } from '../fields/fields';
import { headingFields, numbered, siteField } from './site-fields';

const PARTNER_KINDS = ['Seguradora', 'Administradora'];

export const partners = defineDocument({
  key: 'content/home/partners',
  title: { pt: 'Parceiros', en: 'Partners' },
  fields: {
    ...headingFields,
    items: field.list({
      label: { pt: 'Parceiros', en: 'Partners' },
      item: {
        name: siteField.name,
        img: field.image({ label: { pt: 'Logo', en: 'Logo' } }),
        sample: siteField.sample,
      },
    }),
  },
  defaults: {
    eyebrow: 'Parceiros',
    title: 'Muitas opções para o cliente. Um só balcão: o seu.',
    subtitle: 'Seguradoras e administradoras com as quais você trabalha desde o primeiro dia.',
    items: numbered(
      Array.from({ length: 28 }, (_, index) => ({
        name: `${PARTNER_KINDS[index % 2]} ${Math.floor(index / 2) + 1}`,
        img: `/samples/partner-${(index % 7) + 1}.svg`,
        sample: true,
      })),
    ),
  },
});

export const awards = defineDocument({
  key: 'content/home/awards',
  title: { pt: 'Reconhecimentos e prêmios', en: 'Recognitions and awards' },
  fields: {
    ...headingFields,
    items: field.list({
      label: { pt: 'Selos', en: 'Badges' },
      item: {
        name: siteField.name,
        image: siteField.image,
        sample: siteField.sample,
      },
    }),
  },
  defaults: {
    eyebrow: '',
    title: 'Reconhecimentos e Premiações',
    subtitle:
      'Nosso compromisso com a excelência é reconhecido pelas principais instituições do setor.',
    items: numbered(
      (
        [
          ['Empresa verificada', 'verified'],
          ['Qualidade no ambiente de trabalho', 'workplace'],
          ['Membro de associação de franquias', 'member'],
          ['Excelência em franquias 2024', 'excellence'],
          ['Excelência em franquias 2025', 'trophy'],
          ['Expansão internacional 2025', 'international'],
          ['Destaque em pequenos negócios 2024', 'business'],
          ['Destaque em pequenos negócios 2025', 'business'],
        ] as const
      ).map(([name, art]) => ({ name, image: `/samples/seal-${art}.svg`, sample: true })),
    ),
  },
});
