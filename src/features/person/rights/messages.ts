import type { Messages } from '@/domain/language';
import type { SharedContact } from '@/domain/pipeline/contact-warnings';

export const rightsMessages = {
  record: { pt: 'Não quer mais contato', en: 'Wants no more contact' },
  recorded: { pt: 'Pedido registrado', en: 'Request recorded' },
  since: (when: string) => ({
    pt: `Desde ${when}. Não ligue nem escreva.`,
    en: `Since ${when}. Do not call or write.`,
  }),
  meetingStands: {
    pt: 'A reunião marcada continua na agenda. Cancele-a se o lead não vier.',
    en: 'Their meeting stays in the agenda. Cancel it if they are not coming.',
  },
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

export const warningMessages = {
  shared: ([first, second]: SharedContact[]) => ({
    pt: `${second ? 'O telefone e o e-mail são' : first === 'phone' ? 'O telefone é' : 'O e-mail é'} de alguém que não quer contato`,
    en: `${second ? 'The phone and e-mail belong' : first === 'phone' ? 'The phone belongs' : 'The e-mail belongs'} to someone who wants no contact`,
  }),
  sharedWhy: {
    pt: 'O pedido está em outro cadastro, que pode ser da mesma pessoa. Antes de seguir a conversa, confirme com quem você está falando.',
    en: 'The request is on another record, which may be the same person. Check who you are talking to before you go on.',
  },
  unverified: {
    pt: 'O pedido veio de um e-mail não verificado',
    en: 'The request came from an unverified address',
  },
  unverifiedWhy: {
    pt: 'Se o endereço foi digitado errado, quem pediu para parar foi outra pessoa.',
    en: 'If the address was mistyped, it was someone else who unsubscribed.',
  },
  notShared: {
    pt: 'Os contatos deixaram de ser os de alguém que não quer contato',
    en: 'Their contacts are no longer those of someone who wants no contact',
  },
  title: {
    stopped: { pt: 'Um endereço não recebe mais e-mails', en: 'An address takes no more e-mail' },
    wrong: { pt: 'O e-mail está errado', en: 'The e-mail address is wrong' },
  },
  why: {
    stopped: (address: string) => ({
      pt: `Quem lê ${address} pediu para não receber mais e-mails.`,
      en: `Whoever reads ${address} asked for no more e-mail.`,
    }),
    wrong: (address: string) => ({
      pt: `Quem lê ${address} avisou que não fez este cadastro. Peça ao lead o endereço certo.`,
      en: `Whoever reads ${address} said that they did not sign up. Ask the lead for the right address.`,
    }),
  },
  told: {
    stopped: (address: string) => ({
      pt: `${address} pediu para não receber mais e-mails`,
      en: `${address} asked for no more e-mail`,
    }),
    wrong: (address: string) => ({
      pt: `${address} avisou que não é o endereço deste lead`,
      en: `${address} said that it is not this lead's address`,
    }),
    open: (address: string) => ({
      pt: `${address} voltou a receber e-mails`,
      en: `${address} takes e-mail again`,
    }),
  },
  reopen: { pt: 'Liberar o endereço', en: 'Reopen the address' },
  reopenTitle: {
    pt: 'O dono do endereço pediu para voltar a receber?',
    en: "Did the address's owner ask for e-mail again?",
  },
  reopenWhy: (address: string) => ({
    pt: `Confirme só se o pedido veio de quem lê ${address}. O histórico guarda quem confirmou e quando.`,
    en: `Confirm only if whoever reads ${address} asked for it. The timeline keeps who confirmed it and when.`,
  }),
  reopenNow: { pt: 'Sim, liberar', en: 'Yes, reopen it' },
  reopened: { pt: 'Endereço liberado', en: 'Address reopened' },
} satisfies Messages;
