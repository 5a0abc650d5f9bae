import { en, type Messages, pt } from '@/domain/language';

export const bulkMessages = {
  selected: (count: number) => ({
    pt: pt(count, '# selecionado', '# selecionados'),
    en: en(count, '# selected', '# selected'),
  }),
  unselect: { pt: 'Desfazer a seleção', en: 'Clear the selection' },
  selection: { pt: 'Leads selecionados', en: 'Selected leads' },
  assign: { pt: 'Atribuir', en: 'Assign' },
  bookingState: { pt: 'Situação', en: 'Status' },
  divide: { pt: 'Dividir entre várias pessoas…', en: 'Divide among several…' },
  divideTitle: (count: number) => ({
    pt: `Dividir ${pt(count, '# lead', '# leads')}`,
    en: `Divide ${en(count, '# lead', '# leads')}`,
  }),
  divideAmong: { pt: 'Entre quem?', en: 'Among whom?' },
  divideNow: { pt: 'Dividir', en: 'Divide' },
} satisfies Messages;
