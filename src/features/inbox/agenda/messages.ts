import { en, type Messages, pt } from '@/domain/language';

export const agendaMessages = {
  days: { pt: 'Dias da feira', en: 'Days of the fair' },
  allDays: { pt: 'Todos os dias', en: 'All days' },
  planned: { pt: 'Fora da feira', en: 'Outside the fair' },
  past: { pt: 'Já passou', en: 'Past' },
  followUp: { pt: 'Retomar contato', en: 'Follow up' },
  repeated: { pt: 'Repetido', en: 'Repeated' },
  bookings: (count: number) => ({
    pt: pt(count, '# agendamento', '# agendamentos'),
    en: en(count, '# booking', '# bookings'),
  }),
  meetings: (count: number) => ({
    pt: pt(count, '# reunião', '# reuniões'),
    en: en(count, '# meeting', '# meetings'),
  }),
  followUps: (count: number) => ({
    pt: pt(count, '# contato a retomar', '# contatos a retomar'),
    en: en(count, '# follow-up', '# follow-ups'),
  }),
  waitlisted: (count: number) => ({ pt: `${count} na lista de espera`, en: `${count} waitlisted` }),
  freePlaces: (count: number) => ({
    pt: pt(count, '# vaga livre', '# vagas livres'),
    en: en(count, '# free place', '# free places'),
  }),
  toRebook: (count: number) => ({ pt: `${count} para remarcar`, en: `${count} to rebook` }),
  open: { pt: 'Abrir a agenda', en: 'Open the agenda' },
  noBookings: {
    pt: 'Ninguém agendou uma reunião nesta feira ainda.',
    en: 'Nobody has booked a meeting at this fair yet.',
  },
} satisfies Messages;
