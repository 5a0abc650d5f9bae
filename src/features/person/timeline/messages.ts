import type { Messages } from '@/domain/language';

export const timelineMessages = {
  title: { pt: 'Histórico', en: 'Timeline' },
  older: (count: number) => ({ pt: `Ver mais antigos (${count})`, en: `Show older (${count})` }),
  channels: {
    phone: { pt: 'Ligação', en: 'Call' },
    whatsapp: { pt: 'WhatsApp', en: 'WhatsApp' },
  },
  arrived: {
    contact: { pt: 'Lead recebido', en: 'Lead received' },
    scheduling: { pt: 'Agendamento recebido', en: 'Booking received' },
  },
  postedBy: (source: string) => ({ pt: `Chegou por ${source}`, en: `Came through ${source}` }),
  sentBy: (source: string) => ({ pt: `Enviado por ${source}`, en: `Sent by ${source}` }),
  typedIn: { pt: 'Cadastrado pela equipe', en: 'Added by the team' },
  imported: { pt: 'Importado de uma lista', en: 'Imported from a list' },
  wholeLead: { pt: 'O que foi enviado', en: 'What was sent' },
  flagged: { pt: 'Suspeita de spam', en: 'Suspected spam' },
  changed: (field: string, from: string, to: string) => ({
    pt: `${field}: de “${from}” para “${to}”`,
    en: `${field}: from “${from}” to “${to}”`,
  }),
  cleared: (field: string, from: string) => ({
    pt: `${field}: em branco (era “${from}”)`,
    en: `${field}: cleared (it was “${from}”)`,
  }),
  actionEnded: (day: string) => ({
    pt: `Retorno de ${day} encerrado`,
    en: `Follow-up of ${day} ended`,
  }),
  trashed: {
    on: { pt: 'Movido para a lixeira', en: 'Moved to the trash' },
    off: { pt: 'Restaurado da lixeira', en: 'Restored from the trash' },
  },
  spam: {
    on: { pt: 'Marcado como spam', en: 'Marked as spam' },
    off: { pt: 'Não é spam', en: 'Not spam' },
  },
  meeting: {
    scheduled: (when: string) => ({
      pt: `Reunião marcada: ${when}`,
      en: `Meeting scheduled: ${when}`,
    }),
    moved: (from: string, to: string) => ({
      pt: `Reunião remarcada de ${from} para ${to}`,
      en: `Meeting moved from ${from} to ${to}`,
    }),
    ended: (when: string, state: string) => ({
      pt: `Reunião de ${when}: ${state}`,
      en: `Meeting of ${when}: ${state}`,
    }),
    removed: (when: string) => ({
      pt: `Reunião de ${when} desfeita`,
      en: `Meeting of ${when} undone`,
    }),
  },
  use: { pt: 'Usar', en: 'Use' },
  proposal: { pt: 'Não aplicado', en: 'Not applied' },
  overruledSince: { pt: 'Prevaleceu outro valor', en: 'Another value prevailed' },
  joined: (name: string) => ({
    pt: `Lead de ${name} juntado a este`,
    en: `${name}'s lead joined to this one`,
  }),
  joinedOther: { pt: 'Outro lead juntado a este', en: 'Another lead joined to this one' },
  overruled: (values: string) => ({
    pt: `Um dos leads tinha “${values}”, que não prevaleceu`,
    en: `One of the leads had “${values}”, which did not prevail`,
  }),
  splitFrom: (name: string) => ({ pt: `Separado de ${name}`, en: `Split from ${name}` }),
  split: { pt: 'Separado de outro lead', en: 'Split from another lead' },
  missing: {
    pt: 'Saiu da equipe antes de enviar o que registrou sobre este lead. Ele pode já ter sido contatado.',
    en: 'They left the team before sending what they had recorded about this lead, who may have been called already.',
  },
  automatic: { pt: 'Automático', en: 'Automatic' },
  onTheirPage: { pt: 'O lead, pela página', en: 'The lead, on their page' },
  standStaff: { pt: 'Equipe do estande', en: 'Stand staff' },
  fromList: { pt: 'Lista importada', en: 'Imported list' },
  unsent: { pt: 'Aguardando envio', en: 'Waiting to be sent' },
  undone: { pt: 'Desfeito', en: 'Undone' },
  takenBack: { pt: 'Retirado', en: 'Taken back' },
  returned: { pt: 'Recuperado de um aparelho', en: 'Recovered from a device' },
  undo: { pt: 'Desfazer', en: 'Undo' },
  joinAgain: { pt: 'Juntar os leads de novo?', en: 'Join the leads again?' },
  joinAgainWhy: {
    pt: 'Ao juntar, ficam a etapa mais adiantada e o responsável por ela.',
    en: 'A join keeps the furthest stage, with its owner.',
  },
  join: { pt: 'Juntar', en: 'Join' },
  takeBack: {
    note: { pt: 'Retirar nota', en: 'Take back note' },
    call: { pt: 'Retirar tentativa', en: 'Take back attempt' },
  },
  takeBackWhy: {
    pt: 'Fica no histórico, com um risco, e sai da busca e das exportações.',
    en: 'It stays in the timeline, struck through, and leaves search and exports.',
  },
  splitOff: { pt: 'É outra pessoa', en: 'This is someone else' },
  splitTitle: { pt: 'Separar em dois leads?', en: 'Split into two leads?' },
  splitNow: { pt: 'Separar', en: 'Split' },
  splitDone: { pt: 'Leads separados', en: 'Leads split' },
  splitHint: { pt: 'Para desfazer, veja o histórico.', en: 'To undo it, see the timeline.' },
  newNote: { pt: 'Nova nota', en: 'New note' },
  notePlaceholder: { pt: 'Nota: o que foi conversado', en: 'Note: what was discussed' },
  addNote: { pt: 'Adicionar nota', en: 'Add note' },
  noteTooLong: (limit: string) => ({
    pt: `Uma nota tem até ${limit} caracteres. Divida o texto em duas.`,
    en: `A note takes up to ${limit} characters. Split the text in two.`,
  }),
} satisfies Messages;
