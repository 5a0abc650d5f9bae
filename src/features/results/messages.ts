import { en, type Messages, pt } from '@/domain/language';

/** What several parts of the results say. The figures' own names are in `domain/results/names.ts`. */
export const messages = {
  title: { pt: 'Resultados', en: 'Results' },
  seller: { pt: 'Vendedor', en: 'Seller' },
  total: { pt: 'Total', en: 'Total' },
  value: { pt: 'Valor', en: 'Value' },
  before: { pt: 'antes:', en: 'before:' },
  ofGoal: (signed: number, goal: number) => ({
    pt: `${pt(signed, '#', '#')} de ${pt(goal, '# contrato', '# contratos')} da meta`,
    en: `${en(signed, '#', '#')} of the goal's ${en(goal, '# contract', '# contracts')}`,
  }),
  unvalued: (count: number) => ({
    pt: pt(count, '# sem valor', '# sem valor'),
    en: en(count, '# with no value', '# with no value'),
  }),
  more: (count: string) => ({ pt: `Mostrar mais ${count}`, en: `Show ${count} more` }),
  loading: { pt: 'Contando os leads…', en: 'Counting the leads…' },
  notLoaded: { pt: 'Os resultados vêm do servidor', en: 'The results come from the server' },
  incomplete: {
    pt: 'Este aparelho ainda está baixando os leads, então os números vão crescer.',
    en: 'This device is still downloading leads, so the figures will grow.',
  },
} satisfies Messages;
