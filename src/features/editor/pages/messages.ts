import type { Messages } from '@/domain/language';

export const messages = {
  sections: { pt: 'Seções', en: 'Sections' },
  sectionsAbout: {
    pt: 'Na ordem da página. Os menus acompanham.',
    en: "In the page's order. The menus follow.",
  },
  fairsAbout: {
    pt: 'Valem para as páginas de todas as feiras.',
    en: "They apply to every fair's page.",
  },
  addSection: { pt: 'Adicionar seção', en: 'Add section' },
  show: { pt: 'Mostrar', en: 'Show' },
  hide: { pt: 'Ocultar', en: 'Hide' },
  hidden: { pt: 'Oculta', en: 'Hidden' },
  empty: { pt: 'Vazia: não aparece', en: 'Empty: not shown' },
  sharedWith: (pages: string) => ({
    pt: `Este conteúdo também aparece em: ${pages}.`,
    en: `This content also shows on: ${pages}.`,
  }),
  remove: { pt: 'Remover', en: 'Remove' },
  duplicate: { pt: 'Duplicar', en: 'Duplicate' },
  duplicating: (name: string) => ({ pt: `Duplicar “${name}”`, en: `Duplicate “${name}”` }),
  duplicateAbout: {
    pt: 'A cópia entra nos menus quando você salvar.',
    en: 'The copy joins the menus when you save.',
  },
  newCampaign: { pt: 'Criar campanha', en: 'Create campaign' },
  campaignAbout: {
    pt: 'Uma cópia da página, fora dos menus, com endereço, formulário e link próprios. Os textos são só dela. Preços e números continuam os do site.',
    en: 'A copy of the page, outside the menus, with its own address, form and link. Its texts are its own. Prices and figures are shared.',
  },
  copyOf: { pt: 'Página a copiar', en: 'Page to copy' },
  name: { pt: 'Nome', en: 'Name' },
  needsName: { pt: 'Dê um nome.', en: 'Give it a name.' },
  create: { pt: 'Criar', en: 'Create' },
  listAbout: {
    pt: 'Abra uma página para editar os textos e os números dela.',
    en: 'Open a page to edit its texts and figures.',
  },
  removeTitle: (name: string) => ({ pt: `Remover “${name}”?`, en: `Remove “${name}”?` }),
  removeEffect: {
    pt: 'Esta página ainda não foi publicada. O que você escreveu nela se perde.',
    en: 'This page has not been published. What you wrote on it will be lost.',
  },
  figuresOf: (name: string) => ({
    pt: `Os números vêm de ${name}. Mudá-los lá muda o site todo.`,
    en: `Its figures come from ${name}. Changing them there changes the whole site.`,
  }),
  open: { pt: 'Abrir', en: 'Open' },
  link: { pt: 'Divulgação', en: 'Promotion' },
  linkAbout: {
    pt: 'Os leads desta página contam para esta campanha, a não ser que o link traga outro utm_campaign.',
    en: "This page's leads count under this campaign, unless their link has another utm_campaign.",
  },
  taggedLink: { pt: 'Link da campanha', en: "The campaign's link" },
  copy: { pt: 'Copiar link', en: 'Copy link' },
  copied: { pt: 'Link copiado', en: 'Link copied' },
  code: { pt: 'Código QR da campanha', en: "The campaign's QR code" },
  print: { pt: 'Imprimir', en: 'Print' },
  download: { pt: 'Baixar SVG', en: 'Download SVG' },
  results: { pt: 'Ver resultados', en: 'See results' },
  unpublished: {
    pt: 'Este endereço só abre depois de publicado. Espere por isso antes de divulgar.',
    en: 'This address opens only once it is published. Wait for that before you share it.',
  },
} satisfies Messages;
