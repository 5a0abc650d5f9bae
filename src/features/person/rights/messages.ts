import type { Messages } from '@/domain/language';

export const rightsMessages = {
  record: { pt: 'Não quer mais contato', en: 'Wants no more contact' },
  recorded: { pt: 'Pedido registrado', en: 'Request recorded' },
  since: (when: string) => ({
    pt: `Desde ${when}. Não ligue nem escreva.`,
    en: `Since ${when}. Do not call or write.`,
  }),
  undo: { pt: 'Desfazer', en: 'Undo' },
  lift: { pt: 'Retomar o contato', en: 'Resume contact' },
  liftTitle: {
    pt: 'O lead pediu para retomar o contato?',
    en: 'Did the lead ask to resume contact?',
  },
  liftWhy: {
    pt: 'Confirme só se o pedido veio dele. O histórico guarda quem confirmou e quando.',
    en: 'Confirm only if they asked for it. The timeline keeps who confirmed it and when.',
  },
  liftNow: { pt: 'Sim, o lead pediu', en: 'Yes, they asked' },
  warning: { pt: 'Este lead não quer mais contato', en: 'This lead wants no more contact' },
  warningWhy: (when: string) => ({
    pt: `O pedido é de ${when}. Continue só para responder a algo que ele mesmo pediu.`,
    en: `They asked on ${when}. Go on only to answer something that they asked for.`,
  }),
  goOn: { pt: 'Continuar mesmo assim', en: 'Go on anyway' },
  stopped: {
    page: {
      pt: 'Pediu, na própria página, para não receber mais contato',
      en: 'Asked on their page for no more contact',
    },
    unsubscribe: {
      pt: 'Pediu, pelo link de um e-mail, para não receber mais contato',
      en: "Asked for no more contact by an e-mail's link",
    },
    import: {
      pt: 'Não quer mais contato, segundo uma lista importada',
      en: 'Wants no more contact, according to an imported list',
    },
    earlier: {
      pt: 'Já tinha pedido, em outro cadastro, para não receber mais contato',
      en: 'Had already asked for no more contact, under another record',
    },
    restore: {
      pt: 'O pedido de não receber mais contato foi mantido na restauração de um backup',
      en: 'Their request for no more contact was kept when a backup was restored',
    },
    team: {
      pt: 'Registrado o pedido de não receber mais contato',
      en: 'Their request for no more contact was recorded',
    },
  },
  lifted: {
    page: {
      pt: 'Pediu, na própria página, para voltar a receber contato',
      en: 'Asked on their page to be contacted again',
    },
    team: { pt: 'O contato foi retomado', en: 'Contact was resumed' },
  },
  retired: (months: number) => ({
    pt: `Foi para a lixeira pela regra de retenção: perdido e sem atividade há ${months} ${months === 1 ? 'mês' : 'meses'} ou mais`,
    en: `Moved to the trash by the retention rule: lost, and silent for ${months} ${months === 1 ? 'month' : 'months'} or more`,
  }),
} satisfies Messages;
