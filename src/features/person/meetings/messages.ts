import type { Messages } from '@/domain/language';

export const meetingMessages = {
  title: { pt: 'Reuniões', en: 'Meetings' },
  atFair: { pt: 'Reunião na feira', en: 'Meeting at the fair' },
  invite: { pt: 'Convite', en: 'Invite' },
  inviteLabel: { pt: 'Convite pelo WhatsApp', en: 'Invite on WhatsApp' },
  mail: { pt: 'Convite por e-mail', en: 'Invite by e-mail' },
  mailWhy: {
    pt: 'Ele diz o dia, a hora e o local da reunião.',
    en: "It gives the meeting's day, time and place.",
  },
  mailSubmit: { pt: 'Enviar', en: 'Send' },
  mailQueued: { pt: 'Convite na fila de envio', en: 'Invitation queued' },
  mailPrinted: {
    pt: 'O convite será só impresso: falta configurar o e-mail',
    en: 'The invitation will only be printed: e-mail is not set up',
  },
  mailNotSent: { pt: 'O convite não foi enviado', en: 'The invitation was not sent' },
  notSynced: {
    pt: 'A reunião está diferente no servidor. Espere a sincronização, confira e envie de novo.',
    en: 'The server has the meeting otherwise. Wait for the sync, check it, and send again.',
  },
  calendar: { pt: 'Calendário', en: 'Calendar' },
  calendarLabel: { pt: 'Baixar para o calendário', en: 'Download for the calendar' },
  calendarFailed: { pt: 'O arquivo não foi criado', en: 'The file was not made' },
  file: { pt: 'reuniao', en: 'meeting' },
  event: (name: string) => ({ pt: `Reunião com ${name}`, en: `Meeting with ${name}` }),
  reschedule: { pt: 'Remarcar', en: 'Reschedule' },
  outlivesLead: {
    pt: 'O lead foi encerrado, mas a reunião continua marcada. Cancele-a ou mude a etapa.',
    en: 'The lead is closed, but the meeting still stands. Cancel it or change the stage.',
  },
  didTheyCome: { pt: 'O lead compareceu?', en: 'Did they come?' },
  slot: { pt: 'Dia e horário da reunião', en: 'Day and time of the meeting' },
  slotHint: { pt: 'Se mudar, avise o lead.', en: 'If you change it, tell the lead.' },
  full: { pt: 'lotado', en: 'full' },
  repeated: { pt: 'Pedido repetido', en: 'Repeated request' },
  rebook: {
    removed: {
      pt: 'O horário pedido não existe mais. Proponha outro.',
      en: 'The slot that they asked for no longer exists. Propose another.',
    },
    passed: {
      pt: 'O horário pedido já passou. Proponha outra data.',
      en: 'The slot that they asked for has passed. Propose another date.',
    },
  },
} satisfies Messages;
