import { en, type Messages, pt } from '@/domain/language';

export const messages = {
  title: { pt: 'Retenção de dados', en: 'Data retention' },
  description: {
    pt: 'Leads perdidos, sem nenhum envio nem atividade no prazo escolhido, vão para a lixeira, que os exclui em 30 dias. Quem tem contrato, COF entregue (com comprovante ou declarada) ou um próximo passo fica.',
    en: 'Lost leads with no submission and no activity for the chosen time go to the trash, which erases them in 30 days. Whoever has a contract, a delivered COF (with a receipt or declared) or a next step stays.',
  },
  label: { pt: 'Guardar leads perdidos', en: 'Keep lost leads' },
  choose: { pt: 'Escolha um prazo', en: 'Choose a time' },
  undecided: { pt: 'A decidir', en: 'To decide' },
  always: { pt: 'Sem prazo', en: 'With no limit' },
  months: (count: number) => ({
    pt: pt(count, 'Por # mês', 'Por # meses'),
    en: en(count, 'For # month', 'For # months'),
  }),
  keepsAll: {
    pt: 'Ninguém vai para a lixeira automaticamente.',
    en: 'Nobody goes to the trash automatically.',
  },
  counting: { pt: 'Contando…', en: 'Counting…' },
  due: (count: number) => ({
    pt:
      count === 0
        ? 'Com esse prazo, nenhum lead vai para a lixeira agora.'
        : `Com esse prazo, ${pt(count, '# lead vai', '# leads vão')} para a lixeira agora.`,
    en:
      count === 0
        ? 'With that time, no lead goes to the trash now.'
        : `With that time, ${en(count, '# lead goes', '# leads go')} to the trash now.`,
  }),
  notCounted: { pt: 'Não foi possível contar', en: 'They could not be counted' },
  save: { pt: 'Salvar prazo', en: 'Save the time' },
  question: (count: number) => ({
    pt: `Mover ${pt(count, '# lead', '# leads')} para a lixeira?`,
    en: `Move ${en(count, '# lead', '# leads')} to the trash?`,
  }),
  consequence: {
    pt: 'Eles vão aos poucos, e podem ser restaurados por 30 dias. A regra continua valendo para os próximos.',
    en: 'They go a few at a time, and can be restored for 30 days. The rule then holds for those to come.',
  },
  confirm: { pt: 'Ativar a retenção', en: 'Turn retention on' },
} satisfies Messages;
