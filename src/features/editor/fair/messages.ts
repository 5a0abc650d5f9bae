import type { Messages } from '@/domain/language';

export const messages = {
  title: { pt: 'Feiras', en: 'Fairs' },
  fair: { pt: 'Feira', en: 'Fair' },
  unnamed: { pt: 'Feira sem nome', en: 'Unnamed fair' },
  add: { pt: 'Nova feira', en: 'New fair' },
  none: { pt: 'Nenhuma feira ainda', en: 'No fairs yet' },
  unpublished: { pt: 'Esta feira ainda não foi salva', en: 'This fair has not been saved yet' },
  unpublishedWhy: {
    pt: 'Depois de salva, os números dela aparecem aqui.',
    en: 'Once it is saved, its figures show here.',
  },
  parts: { pt: 'Partes da feira', en: 'Parts of the fair' },
  tabs: {
    overview: { pt: 'Resumo', en: 'Overview' },
    settings: { pt: 'Ajustes', en: 'Settings' },
    forms: { pt: 'Formulários', en: 'Forms' },
  },
  save: { pt: 'Salvar todas as alterações', en: 'Save All Changes' },
  saved: { pt: 'Feira salva', en: 'Fair saved' },
  facts: { pt: 'Dados da feira', en: 'About this fair' },
  duplicated: { pt: 'Cópia criada para a próxima edição', en: 'Copied for its next edition' },
  duplicatedWhy: {
    pt: 'Confira as datas, o estande e a oferta antes de salvar.',
    en: 'Check the dates, the stand and the offer before you save.',
  },
  removed: (name: string) => ({
    pt: `“${name}” sai do site quando você salvar`,
    en: `“${name}” leaves the site when you save`,
  }),
  removedWhy: { pt: 'Para mantê-la, use Descartar.', en: 'To keep it, use Discard.' },
  view: { pt: 'Ver no site', en: 'View on the site' },
  wording: { pt: 'Outros textos', en: 'Other texts' },
  shared: { pt: 'Valem para todas as feiras.', en: 'They apply to every fair.' },
  standForm: { pt: 'Formulário do estande', en: 'Stand form' },
  standFormAbout: {
    pt: 'O que o tablet pergunta, em todas as feiras. Uma escolha opcional vira botões, mostrados depois do envio. Os rótulos são os do formulário de contato.',
    en: "What the tablet asks, at every fair. An optional choice becomes buttons, shown once the lead is sent. The labels are the contact form's.",
  },
  booking: { pt: 'Agendamento e telas do tablet', en: "Bookings and the tablet's screens" },
} satisfies Messages;
